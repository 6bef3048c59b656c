#pragma once

#include "geometry/algebraic/short_rational.hpp"

namespace argmap {

/// An interval or a point, with real algebraic ends.
struct LineInterval {
  IntervalEnd lower;
  IntervalEnd upper;
  bool has_lower = false;
  bool has_upper = false;

  bool is_point() const { return has_lower && has_upper && compare(*lower, *upper) == 0; }
};

}  // namespace argmap
