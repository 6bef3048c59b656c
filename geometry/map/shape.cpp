#include "geometry/map/shape.hpp"

#include <algorithm>
#include <cmath>

namespace argmap {
namespace {

double distance_to_segment(Spot spot, Spot from, Spot to) {
  const Spot along{to.x - from.x, to.y - from.y};
  const double squared = along.x * along.x + along.y * along.y;
  const double ahead = (spot.x - from.x) * along.x + (spot.y - from.y) * along.y;
  const double share = squared > 0 ? std::clamp(ahead / squared, 0.0, 1.0) : 0;
  return std::hypot(from.x + share * along.x - spot.x, from.y + share * along.y - spot.y);
}

bool is_near(Spot spot, const std::vector<Path>& paths, bool are_closed, double reach) {
  return std::ranges::any_of(paths, [&](const Path& path) {
    for (std::size_t next = 1; next < path.size() + (are_closed ? 1 : 0); ++next) {
      if (distance_to_segment(spot, path[next - 1], path[next % path.size()]) <= reach) return true;
    }
    return false;
  });
}

}  // namespace

double signed_area(const Path& ring) {
  double area = 0;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Spot next = ring[(index + 1) % ring.size()];
    area += (ring[index].x * next.y - ring[index].y * next.x) / 2;
  }
  return area;
}

void Shape::offer_anchor(Spot spot, double area) {
  if (anchor && area <= anchor_area) return;
  anchor = spot;
  anchor_area = area;
}

void Shape::drop_rims(double reach) {
  std::erase_if(points, [&](Spot spot) {
    return is_near(spot, rings, true, reach) || is_near(spot, lines, false, reach);
  });
  std::erase_if(lines, [&](const Path& line) {
    const Spot middle{(line[0].x + line.back().x) / 2, (line[0].y + line.back().y) / 2};
    const auto is_on_rim = [&](Spot spot) { return is_near(spot, rings, true, reach); };
    return std::ranges::all_of(line, is_on_rim) && (line.size() > 2 || is_on_rim(middle));
  });
}

}  // namespace argmap
