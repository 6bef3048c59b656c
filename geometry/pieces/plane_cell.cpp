// Boxes around a cylindrical cell, and points in it.

#include "geometry/pieces/plane_cell.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace argmap {
namespace {

bool curve_avoids_level(const Bivariate& curve, const PlaneCell& cell, double level) {
  const Univariate on_level = at_y(curve, Rational(level));
  return !on_level.empty() && std::ranges::none_of(sign_table(on_level).roots, [&](const RealAlgebraic& x) {
    return compare(x, cell.left->x()) > 0 && compare(x, cell.right->x()) < 0;
  });
}

/// A level below (-1) or above (1) a branch over a bounded interval. Samples suggest it, and it holds if the
/// curve never meets it there.
double level_beyond(Projection& projection, const PlaneCell& cell, CurveBranch branch, int direction) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const double first = cell.left->x().double_above();
  const double last = cell.right->x().double_below();
  if (!std::isfinite(first) || !std::isfinite(last) || first >= last) return direction * infinity;
  const Rational step = (Rational(last) - first) / 128;
  DoubleRange seen{infinity, -infinity};
  for (const int steps : {1, 63, 125}) {
    const Rational start = first + steps * step;
    seen.include(projection.fibre_at(simplest_within(start, start + 2 * step)).range(branch));
  }
  const double extreme = direction < 0 ? seen.least : seen.most;
  const double margin = seen.most - seen.least + 0x1p-20 * (last - first + std::abs(extreme));
  for (const double share : {0.0625, 0.5, 4.0}) {
    const double level = extreme + direction * share * margin;
    if (!std::isfinite(level) || level == extreme) continue;
    if (curve_avoids_level(projection.curves()[branch.curve], cell, level)) return level;
  }
  return direction * infinity;
}

RealAlgebraic height_in(Fibre& fibre, const Band& band) {
  if (band.is_graph()) return fibre.height(*band.lower);
  const auto end = [&](const std::optional<CurveBranch>& branch) {
    return branch ? IntervalEnd(fibre.height(*branch)) : std::nullopt;
  };
  return RealAlgebraic(simplest_between(end(band.lower), end(band.upper)));
}

}  // namespace

DoubleRange range_between(const VerticalPointer& left, const VerticalPointer& right) {
  DoubleRange range;
  if (left) range.least = left->x().double_below();
  if (right) range.most = right->x().double_above();
  return range;
}

DoubleRange height_range(Projection& projection, const PlaneCell& cell) {
  DoubleRange range;
  const auto& [lower, upper] = cell.band;
  if (cell.is_vertical()) {
    if (lower) range.least = cell.left->fibre().range(*lower).least;
    if (upper) range.most = cell.left->fibre().range(*upper).most;
  } else if (cell.left && cell.right) {
    if (lower) range.least = level_beyond(projection, cell, *lower, -1);
    if (upper) range.most = level_beyond(projection, cell, *upper, 1);
  }
  return range;
}

std::optional<std::array<Rational, 2>> rational_point(Projection& projection, const PlaneCell& cell) {
  if (cell.is_vertical()) {
    const std::optional<Rational> x = cell.left->x().rational();
    const std::optional<Rational> y = x ? height_in(cell.left->fibre(), cell.band).rational() : std::nullopt;
    return y ? std::optional(std::array{*x, *y}) : std::nullopt;
  }
  // The first levels of the Stern-Brocot tree inside the interval.
  constexpr std::size_t most_tries = 15;
  std::vector<std::pair<IntervalEnd, IntervalEnd>> gaps = {{end_at(cell.left), end_at(cell.right)}};
  for (std::size_t index = 0; index < most_tries; ++index) {
    const auto [lower, upper] = gaps[index];
    const Rational x = simplest_between(lower, upper);
    if (const auto y = height_in(projection.fibre_at(x), cell.band).rational()) return std::array{x, *y};
    gaps.emplace_back(lower, RealAlgebraic(x));
    gaps.emplace_back(RealAlgebraic(x), upper);
  }
  return std::nullopt;
}

PlanePoint any_point(Projection& projection, const PlaneCell& cell) {
  if (cell.is_vertical()) return {cell.left->x(), height_in(cell.left->fibre(), cell.band)};
  const Rational x = simplest_between(end_at(cell.left), end_at(cell.right));
  return {RealAlgebraic(x), height_in(projection.fibre_at(x), cell.band)};
}

}  // namespace argmap
