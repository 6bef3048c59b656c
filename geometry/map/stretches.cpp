#include "geometry/map/stretches.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace argmap {
namespace {

constexpr double infinite_end = std::numeric_limits<double>::infinity();

/// numerator / denominator, where the denominator is positive, or 0 for an infinite end.
struct ExactEnd {
  RootSum numerator;
  RootSum denominator;
  bool is_closed = false;

  double rounded() const {
    if (denominator.is_zero()) return numerator.sign() * infinite_end;
    return Rational(numerator.approximate(80) / denominator.approximate(80)).get_d();
  }
};

int compare_ends(const ExactEnd& left, const ExactEnd& right) {
  if (left.denominator.is_zero() && right.denominator.is_zero())
    return left.numerator.sign() - right.numerator.sign();
  return (left.numerator * right.denominator - right.numerator * left.denominator).sign();
}

struct ExactStretch {
  ExactEnd lower = {-1, 0};
  ExactEnd upper = {1, 0};
};

std::optional<ExactStretch> within_walls(const std::vector<CurvedWall>& walls) {
  ExactStretch stretch;
  for (const auto& [polynomial, is_strict] : walls) {
    const RootSum constant = polynomial.constant_term();
    if (polynomial.degree() == 0) {
      if (constant.sign() < (is_strict ? 1 : 0)) return std::nullopt;
      continue;
    }
    const RootSum& slope = polynomial.terms().back().coefficient;
    const int side = slope.sign();
    const ExactEnd root{constant * -side, slope * side, !is_strict};
    ExactEnd& end = side > 0 ? stretch.lower : stretch.upper;
    const int tighter = side * compare_ends(root, end);
    if (tighter > 0 || (tighter == 0 && is_strict)) end = root;
  }
  const int order = compare_ends(stretch.lower, stretch.upper);
  if (order > 0 || (order == 0 && !(stretch.lower.is_closed && stretch.upper.is_closed))) return std::nullopt;
  return stretch;
}

}  // namespace

std::vector<Stretch> stretches_of(const std::vector<std::vector<CurvedWall>>& pieces) {
  std::vector<ExactStretch> parts;
  for (const std::vector<CurvedWall>& walls : pieces) {
    if (std::optional<ExactStretch> part = within_walls(walls)) parts.push_back(std::move(*part));
  }
  std::ranges::sort(parts, [](const ExactStretch& left, const ExactStretch& right) {
    const int order = compare_ends(left.lower, right.lower);
    return order != 0 ? order < 0 : left.lower.is_closed && !right.lower.is_closed;
  });
  std::vector<Stretch> joined;
  for (auto part = parts.begin(); part != parts.end();) {
    auto [lower, upper] = *part;
    while (++part != parts.end() && (upper.is_closed || part->lower.is_closed) &&
           compare_ends(upper, part->lower) == 0) {
      upper = part->upper;
    }
    joined.push_back({lower.rounded(), upper.rounded(), lower.is_closed, upper.is_closed,
                      compare_ends(lower, upper) == 0});
  }
  return joined;
}

Stretch stretch_of(const LineInterval& interval) {
  return {interval.lower ? interval.lower->double_below() : -infinite_end,
          interval.upper ? interval.upper->double_below() : infinite_end, interval.has_lower,
          interval.has_upper, interval.is_point()};
}

Shape rectangles_of(const std::vector<Stretch>& across, const std::vector<Stretch>& up) {
  Shape shape;
  for (const Stretch& x : across) {
    for (const Stretch& y : up) {
      const Spot first{x.lower, y.lower};
      const Spot last{x.upper, y.upper};
      if (x.is_point && y.is_point) {
        shape.points.push_back(first);
      } else if (x.is_point || y.is_point) {
        shape.lines.push_back({first, last});
      } else {
        shape.rings.push_back({first, {last.x, first.y}, last, {first.x, last.y}});
      }
      shape.offer_anchor({(first.x + last.x) / 2, (first.y + last.y) / 2},
                         (last.x - first.x) * (last.y - first.y));
    }
  }
  return shape;
}

}  // namespace argmap
