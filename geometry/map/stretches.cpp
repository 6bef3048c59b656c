#include "geometry/map/stretches.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace argmap {
namespace {

constexpr double infinite_end = std::numeric_limits<double>::infinity();
constexpr unsigned long fine_bits = 256;

/// numerator / denominator, where the denominator is positive, or 0 for an infinite end.
struct ExactEnd {
  RootSum numerator;
  RootSum denominator;
  bool is_closed = false;

  std::optional<FineEnd> fine() const {
    if (denominator.is_zero()) return std::nullopt;
    const RootSum quotient = divided_out({{numerator}, denominator}).numerators[0];
    const bool is_exact = quotient.is_rational() && quotient * denominator == numerator;
    if (is_exact) return FineEnd{quotient.rational_part()};
    return FineEnd{numerator.approximate(fine_bits) / denominator.approximate(fine_bits), false};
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

std::optional<FineEnd> fine_end(const IntervalEnd& end) {
  if (!end) return std::nullopt;
  if (const std::optional<Rational> value = end->rational()) return FineEnd{*value};
  while (end->upper() - end->lower() > (abs(end->lower()) >> fine_bits)) end->refine();
  return FineEnd{end->lower(), false};
}

Stretch stretch_between(const std::optional<FineEnd>& lower, const std::optional<FineEnd>& upper,
                        bool has_lower, bool has_upper, bool is_point) {
  return {lower ? lower->value.get_d() : -infinite_end,
          upper ? upper->value.get_d() : infinite_end,
          has_lower,
          has_upper,
          is_point,
          lower,
          upper};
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
    joined.push_back(stretch_between(lower.fine(), upper.fine(), lower.is_closed, upper.is_closed,
                                     compare_ends(lower, upper) == 0));
  }
  return joined;
}

Stretch stretch_of(const LineInterval& interval) {
  return stretch_between(fine_end(interval.lower), fine_end(interval.upper), interval.has_lower,
                         interval.has_upper, interval.is_point());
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
