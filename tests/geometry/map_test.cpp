#include <cmath>
#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/support/random.hpp"
#include "geometry/map/polygon_map.hpp"
#include "geometry/map/stretches.hpp"
#include "tests/support/catch.hpp"

namespace argmap {
namespace {

using MapWalls = std::vector<CurvedWall>;

const Polynomial map_x = Polynomial::variable(0);
const Polynomial map_y = Polynomial::variable(1);

CurvedWall not_below(const Polynomial& value, const RootSum& bound) {
  return {value - bound, false};
}

CurvedWall not_above(const Polynomial& value, const RootSum& bound) {
  return not_below(-value, -bound);
}

CurvedWall strictly(CurvedWall wall, bool is_strict = true) {
  wall.is_strict = is_strict;
  return wall;
}

MapWalls map_square(int least, int most, bool is_open = false) {
  MapWalls walls = {not_below(map_x, least), not_above(map_x, most), not_below(map_y, least),
                    not_above(map_y, most)};
  for (CurvedWall& wall : walls) wall.is_strict = is_open;
  return walls;
}

/// Region 0 is all but the square from 1 to 3, in four pieces.
void add_surround(PolygonMap& map, bool has_rim) {
  const CurvedWall left = strictly(not_below(map_x, 1), has_rim);
  const CurvedWall right = strictly(not_above(map_x, 3), has_rim);
  map.add(0, {strictly(not_above(map_x, 1), !has_rim)});
  map.add(0, {strictly(not_below(map_x, 3), !has_rim)});
  map.add(0, {left, right, strictly(not_above(map_y, 1), !has_rim)});
  map.add(0, {left, right, strictly(not_below(map_y, 3), !has_rim)});
}

double ring_area(const Path& ring) {
  double area = 0;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Spot next = ring[(index + 1) % ring.size()];
    area += (ring[index].x * next.y - ring[index].y * next.x) / 2;
  }
  return area;
}

double shape_area(const Shape& shape) {
  double area = 0;
  for (const Path& ring : shape.rings) area += ring_area(ring);
  return area;
}

bool is_about(double value, double expected) {
  return std::abs(value - expected) < 1e-9;
}

/// Gives each cell of the lines' arrangement, of whatever dimension, to one of three regions.
void add_sign_cells(PolygonMap& map, std::span<const Polynomial> lines, const MapWalls& walls,
                    Random& random) {
  if (lines.empty()) {
    map.add(random.below(3), walls);
    return;
  }
  for (const MapWalls& side : {MapWalls{{lines[0], true}}, MapWalls{{-lines[0], true}},
                               MapWalls{{lines[0], false}, {-lines[0], false}}}) {
    MapWalls part = walls;
    part.insert(part.end(), side.begin(), side.end());
    add_sign_cells(map, lines.subspan(1), part, random);
  }
}

TEST_CASE("a tiling joins pieces, and runs clockwise around a hole") {
  const bool has_rim = GENERATE(false, true);
  PolygonMap map(map_square(0, 4));
  add_surround(map, has_rim);
  map.add(1, map_square(1, 3, has_rim));
  map.add(2, {not_below(map_x, 5)});
  const std::vector<Shape> shapes = map.tiling(3);
  REQUIRE(shapes[0].rings.size() == 2);
  CHECK(is_about(std::abs(ring_area(shapes[0].rings[0]) - ring_area(shapes[0].rings[1])), 20));
  CHECK(is_about(shape_area(shapes[0]), 12));
  CHECK(shapes[1].rings.size() == 1);
  CHECK(is_about(shape_area(shapes[1]), 4));
  CHECK(is_about(shapes[1].anchor.value().x, 2));
  CHECK(is_about(shapes[1].anchor.value().y, 2));
  CHECK(shapes[2].rings.empty());
  CHECK(!shapes[2].anchor);
  for (const Shape& shape : shapes) CHECK(shape.lines.size() + shape.points.size() == 0);
  CHECK(map.patchwork(3)[0].rings.size() == 4);
}

TEST_CASE("a tiling keeps a slit and a point within another region") {
  const RootSum root = RootSum::square_root(2);
  const CurvedWall left = not_above(map_x, root);
  const CurvedWall right = not_below(map_x * root, 2);  // the same line
  PolygonMap map(map_square(0, 4));
  map.add(0, {strictly(left)});
  map.add(0, {strictly(right)});
  map.add(0, {left, right, strictly(not_below(map_y, 3))});
  map.add(1, {left, right, strictly(not_above(map_y, 3))});
  map.add(2, {left, right, not_above(map_y, 3), not_below(map_y, 3)});
  const std::vector<Shape> shapes = map.tiling(3);
  CHECK(shapes[0].rings.size() == 1);
  CHECK(is_about(shape_area(shapes[0]), 16));
  CHECK(shapes[0].lines.empty());
  CHECK(shapes[1].rings.empty());
  REQUIRE(shapes[1].lines.size() == 1);
  CHECK(is_about(std::abs(shapes[1].lines[0].front().y - shapes[1].lines[0].back().y), 3));
  REQUIRE(shapes[2].points.size() == 1);
  CHECK(is_about(shapes[2].points[0].x, std::sqrt(2)));
  CHECK(is_about(shapes[2].points[0].y, 3));
}

TEST_CASE("a tiling refuses a gap or an overlap") {
  PolygonMap map(map_square(0, 4));
  SECTION("a missing face") {
    add_surround(map, true);
  }
  SECTION("a missing face at the window's edge") {
    map.add(0, {not_above(map_x, 2)});
  }
  SECTION("a missing wall") {
    map.add(0, {strictly(not_above(map_x, 2))});
    map.add(1, {strictly(not_below(map_x, 2))});
  }
  SECTION("a shared wall") {
    map.add(0, {not_above(map_x, 2)});
    map.add(1, {not_below(map_x, 2)});
  }
  SECTION("a shared strip") {
    map.add(0, {not_above(map_x, 3)});
    map.add(1, {not_below(map_x, 1)});
  }
  SECTION("one region within another") {
    map.add(0, {});
    map.add(1, map_square(1, 3));
  }
  CHECK_THROWS_AS(map.tiling(2), std::logic_error);
  CHECK(!map.patchwork(2)[0].rings.empty());
}

TEST_CASE("joining the cells of an arrangement keeps each region's area") {
  std::size_t joined = 0;
  std::size_t lines = 0;
  std::size_t points = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const RootSum unit = seed % 2 == 0 ? RootSum(1) : RootSum::square_root(2);
    std::vector<Polynomial> cuts(4);
    for (Polynomial& cut : cuts) {
      cut = map_x * (unit * random.between(-1, 1));
      cut += map_y * RootSum(random.between(-1, 1));
      cut += RootSum(random.between(-1, 1));
    }
    PolygonMap map(map_square(-2, 2));
    add_sign_cells(map, cuts, {}, random);
    const std::vector<Shape> faces = map.tiling(3);
    const std::vector<Shape> pieces = map.patchwork(3);
    double total = 0;
    for (std::size_t region = 0; region < 3; ++region) {
      CHECK(is_about(shape_area(faces[region]), shape_area(pieces[region])));
      total += shape_area(faces[region]);
      joined += faces[region].rings.size() < pieces[region].rings.size() ? 1 : 0;
      lines += faces[region].lines.size();
      points += faces[region].points.size();
    }
    CHECK(is_about(total, 16));
  }
  CHECK(joined > 10);
  CHECK(lines > 10);
  CHECK(points > 0);
}

TEST_CASE("stretches join only where a point between them is included") {
  const RootSum root = RootSum::square_root(2);
  const std::vector<Stretch> parts = stretches_of({
      {strictly(not_below(map_x, root)), strictly(not_above(map_x, 3))},
      {not_below(map_x, 5), not_above(map_x, 5)},
      {not_below(map_x, 3), strictly(not_below(map_x, 3)), not_above(map_x, 4)},
      {not_below(map_x * root, 2), not_above(map_x, root)},
      {not_below(map_x, 7), strictly(not_above(map_x, 7))},
      {not_below(map_x, 8), strictly(not_below(Polynomial(), 0))},
      {strictly(not_above(map_x, root))},
  });
  REQUIRE(parts.size() == 3);
  const auto is = [](const Stretch& part, const Stretch& expected) {
    return part.lower == expected.lower && part.upper == expected.upper &&
           part.has_lower == expected.has_lower && part.has_upper == expected.has_upper &&
           part.is_point == expected.is_point;
  };
  CHECK(is(parts[0], {-std::numeric_limits<double>::infinity(), 3, false, false, false}));
  CHECK(is(parts[1], {3, 4, false, true, false}));
  CHECK(is(parts[2], {5, 5, true, true, true}));
}

}  // namespace
}  // namespace argmap
