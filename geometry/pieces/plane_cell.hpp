#pragma once

#include <array>
#include <optional>
#include <vector>

#include "geometry/algebraic/projection.hpp"
#include "geometry/algebraic/short_rational.hpp"
#include "geometry/map/shape.hpp"

namespace argmap {

/// The graph of one branch, or the open band between two; none stands for infinity.
struct Band {
  std::optional<CurveBranch> lower = {};
  std::optional<CurveBranch> upper = {};

  bool is_graph() const { return lower && lower == upper; }
  friend bool operator==(const Band&, const Band&) = default;
};

/// A cylindrical cell: a band on one vertical line, or over the open interval between two. In that interval
/// the band's curves have no event and its two branches do not meet. A null line stands for infinity.
struct PlaneCell {
  VerticalPointer left = {};
  VerticalPointer right = {};
  Band band = {};

  bool is_vertical() const { return left && left == right; }
  std::size_t dimension() const { return (is_vertical() ? 0U : 1U) + (band.is_graph() ? 0U : 1U); }
};

inline IntervalEnd end_at(const VerticalPointer& vertical) {
  return vertical ? IntervalEnd(vertical->x()) : std::nullopt;
}

/// The test orientation · curve > 0. Opposite tests share their curve.
struct PlaneTest {
  Id curve;
  int orientation;
  /// For the product.
  SignFilter filter;
};

/// Cells that partition `cell`: those where the test fails, and those where it holds. `heights` must contain
/// the cell's y.
std::array<std::vector<PlaneCell>, 2> cut_cell(Projection& projection, const PlaneCell& cell,
                                               const DoubleRange& heights, const PlaneTest& test);

/// A range that contains every x strictly between two lines, or that of a line given twice.
DoubleRange range_between(const VerticalPointer& left, const VerticalPointer& right);
/// A range that contains the cell's y. It is infinite where no bound is easily proved.
DoubleRange height_range(Projection& projection, const PlaneCell& cell);

using PlanePoint = std::array<RealAlgebraic, 2>;

/// Always found in a cell of dimension 2 and on a rational vertical segment; on a curve, a few x are tried.
std::optional<std::array<Rational, 2>> rational_point(Projection& projection, const PlaneCell& cell);
PlanePoint any_point(Projection& projection, const PlaneCell& cell);

/// Adds a cell within the unit square to a picture. Its curves are sampled at rational x.
void trace_cell(Projection& projection, const PlaneCell& cell, Shape& shape);

}  // namespace argmap
