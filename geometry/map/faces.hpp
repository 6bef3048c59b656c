#pragma once

// All that a map asks of CGAL's Arrangement_2, whose headers stay in faces.cpp.

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "geometry/cone/direction.hpp"

namespace argmap {

inline constexpr std::size_t no_region = std::numeric_limits<std::size_t>::max();

/// The point (x/t, y/t) of a ray (x, y, t) with t > 0.
class MapVertex {
 public:
  explicit MapVertex(const Direction& ray);

  const Direction& ray() const { return ray_; }
  /// The sign of this point's x less the other's.
  int compare_x(const MapVertex& other) const { return -dot_sign(column_, other.ray_); }
  /// By x, and then by y.
  bool operator<(const MapVertex& other) const;

 private:
  Direction ray_;
  Direction column_;  // the lines through the point, with their normals to the right and up
  Direction row_;
};

/// A segment from the lesser of two vertices to the greater, and the regions on its two sides.
struct Border {
  const MapVertex* low = nullptr;
  const MapVertex* high = nullptr;
  const Direction* line = nullptr;
  /// The sign that `line` has on the left.
  int left_sign = 1;
  std::size_t left = no_region;
  std::size_t right = no_region;
};

/// One boundary of a face, which is on its left.
struct Cycle {
  std::size_t region = no_region;
  std::vector<const MapVertex*> vertices = {};
};

/// Borders may meet only at their ends, and equal vertices must be one object. Throws std::logic_error unless
/// all the borders of each bounded face name one region for it, and those of the unbounded face name none.
std::vector<Cycle> find_faces(std::span<const Border> borders);

}  // namespace argmap
