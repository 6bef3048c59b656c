#pragma once

// Sets as a picture shows them. They are found exactly, and only these coordinates are rounded.

#include <optional>
#include <vector>

#include "core/number/rational.hpp"

namespace argmap {

struct Spot {
  double x = 0;
  double y = 0;

  friend bool operator==(const Spot&, const Spot&) = default;
};

using Path = std::vector<Spot>;

/// Of a closed path; positive if it runs counterclockwise.
double signed_area(const Path& ring);

/// A set in the plane.
struct Shape {
  /// Closed paths with the set on their left, so that holes run clockwise.
  std::vector<Path> rings = {};
  /// The parts that border on none of its own area.
  std::vector<Path> lines = {};
  std::vector<Spot> points = {};
  /// A point well inside; empty only for the empty set.
  std::optional<Spot> anchor = {};
  /// The area of the part around the anchor.
  double anchor_area = 0;

  /// Moves the anchor there if that part is the largest so far.
  void offer_anchor(Spot spot, double area);
  /// For a set that came in cells: drops the lines and points within `reach` of its own larger parts.
  void drop_rims(double reach);
};

/// The end of an interval: itself if it is rational, and else far closer than a double.
struct FineEnd {
  Rational value;
  bool is_exact = true;
};

/// An interval, whose ends may be infinite, or a point.
struct Stretch {
  double lower = 0;
  double upper = 0;
  bool has_lower = false;
  bool has_upper = false;
  /// Not so for an interval whose ends round to one double.
  bool is_point = false;
  /// Empty where infinite.
  std::optional<FineEnd> fine_lower = {};
  std::optional<FineEnd> fine_upper = {};
};

}  // namespace argmap
