#include "geometry/map/faces.hpp"

#include <stdexcept>
#include <utility>

#include <CGAL/Arr_tags.h>
#include <CGAL/Arrangement_2.h>

namespace argmap {
namespace {

struct TraitsPoint {
  const MapVertex* vertex = nullptr;
};

struct TraitsCurve {
  const Border* border = nullptr;
  TraitsPoint low = {};
  TraitsPoint high = {};

  bool is_vertical() const { return border->line->sign_at(1) == 0; }
  /// LARGER on the left, which is above unless the curve is vertical.
  CGAL::Comparison_result side_of(TraitsPoint point) const {
    if (point.vertex == low.vertex || point.vertex == high.vertex) return CGAL::EQUAL;
    return static_cast<CGAL::Comparison_result>(border->left_sign *
                                                dot_sign(*border->line, point.vertex->ray()));
  }
};

CGAL::Comparison_result order_of(TraitsPoint first, TraitsPoint second) {
  if (first.vertex == second.vertex) return CGAL::EQUAL;
  return *first.vertex < *second.vertex ? CGAL::SMALLER : CGAL::LARGER;
}

// NOLINTBEGIN(readability-identifier-naming): the names are CGAL's
/// A model of ArrangementBasicTraits_2. It only compares and never constructs, so square roots need no field,
/// and every sign goes through the cone kernel's filter.
struct BorderTraits {
  using Point_2 = TraitsPoint;
  using X_monotone_curve_2 = TraitsCurve;
  using Multiplicity = unsigned;
  using Has_left_category = CGAL::Tag_true;
  using Has_do_intersect_category = CGAL::Tag_false;
  using Left_side_category = CGAL::Arr_oblivious_side_tag;
  using Right_side_category = CGAL::Arr_oblivious_side_tag;
  using Bottom_side_category = CGAL::Arr_oblivious_side_tag;
  using Top_side_category = CGAL::Arr_oblivious_side_tag;

  struct Compare_x_2 {
    CGAL::Comparison_result operator()(Point_2 first, Point_2 second) const {
      if (first.vertex == second.vertex) return CGAL::EQUAL;
      return static_cast<CGAL::Comparison_result>(first.vertex->compare_x(*second.vertex));
    }
  };
  struct Compare_xy_2 {
    CGAL::Comparison_result operator()(Point_2 first, Point_2 second) const {
      return order_of(first, second);
    }
  };
  struct Construct_min_vertex_2 {
    const Point_2& operator()(const TraitsCurve& curve) const { return curve.low; }
  };
  struct Construct_max_vertex_2 {
    const Point_2& operator()(const TraitsCurve& curve) const { return curve.high; }
  };
  struct Is_vertical_2 {
    bool operator()(const TraitsCurve& curve) const { return curve.is_vertical(); }
  };
  struct Compare_y_at_x_2 {
    CGAL::Comparison_result operator()(Point_2 point, const TraitsCurve& curve) const {
      if (!curve.is_vertical()) return curve.side_of(point);
      const CGAL::Comparison_result from_low = order_of(point, curve.low);
      return from_low == order_of(point, curve.high) ? from_low : CGAL::EQUAL;
    }
  };
  struct Compare_y_at_x_left_2 {
    CGAL::Comparison_result operator()(const TraitsCurve& first, const TraitsCurve& second,
                                       Point_2 /*at*/) const {
      return second.side_of(first.low);
    }
  };
  struct Compare_y_at_x_right_2 {
    CGAL::Comparison_result operator()(const TraitsCurve& first, const TraitsCurve& second,
                                       Point_2 /*at*/) const {
      return second.side_of(first.high);
    }
  };
  struct Equal_2 {
    bool operator()(Point_2 first, Point_2 second) const { return first.vertex == second.vertex; }
    bool operator()(const TraitsCurve& first, const TraitsCurve& second) const {
      return first.border == second.border;
    }
  };

  Compare_x_2 compare_x_2_object() const { return {}; }
  Compare_xy_2 compare_xy_2_object() const { return {}; }
  Construct_min_vertex_2 construct_min_vertex_2_object() const { return {}; }
  Construct_max_vertex_2 construct_max_vertex_2_object() const { return {}; }
  Is_vertical_2 is_vertical_2_object() const { return {}; }
  Compare_y_at_x_2 compare_y_at_x_2_object() const { return {}; }
  Compare_y_at_x_left_2 compare_y_at_x_left_2_object() const { return {}; }
  Compare_y_at_x_right_2 compare_y_at_x_right_2_object() const { return {}; }
  Equal_2 equal_2_object() const { return {}; }
};
// NOLINTEND(readability-identifier-naming)

using BorderArrangement = CGAL::Arrangement_2<BorderTraits>;

std::size_t region_on_left(const BorderArrangement::Halfedge& edge) {
  const Border& border = *edge.curve().border;
  return edge.direction() == CGAL::ARR_LEFT_TO_RIGHT ? border.left : border.right;
}

Cycle follow_cycle(BorderArrangement::Ccb_halfedge_const_circulator start, std::size_t region) {
  Cycle cycle{region};
  auto edge = start;
  do {
    if (region_on_left(*edge) != region) throw std::logic_error("two regions claim one face of the map");
    cycle.vertices.push_back(edge->source()->point().vertex);
  } while (++edge != start);
  return cycle;
}

}  // namespace

MapVertex::MapVertex(const Direction& ray)
    : ray_(ray),
      column_(std::vector<RootSum>{ray[2], 0, -ray[0]}),
      row_(std::vector<RootSum>{0, ray[2], -ray[1]}) {}

bool MapVertex::operator<(const MapVertex& other) const {
  const int across = compare_x(other);
  return across != 0 ? across < 0 : dot_sign(row_, other.ray_) > 0;
}

std::vector<Cycle> find_faces(std::span<const Border> borders) {
  std::vector<TraitsCurve> curves;
  curves.reserve(borders.size());
  for (const Border& border : borders) curves.push_back({&border, {border.low}, {border.high}});
  BorderArrangement arrangement;
  CGAL::insert_non_intersecting_curves(arrangement, curves.begin(), curves.end());

  std::vector<Cycle> cycles;
  for (auto face = std::as_const(arrangement).faces_begin(); face != std::as_const(arrangement).faces_end();
       ++face) {
    const std::size_t region = face->is_unbounded() ? no_region : region_on_left(*face->outer_ccb());
    if (!face->is_unbounded()) {
      if (region == no_region) throw std::logic_error("no region covers one face of the map");
      cycles.push_back(follow_cycle(face->outer_ccb(), region));
    }
    for (auto hole = face->inner_ccbs_begin(); hole != face->inner_ccbs_end(); ++hole) {
      Cycle cycle = follow_cycle(*hole, region);
      if (region != no_region) cycles.push_back(std::move(cycle));
    }
  }
  return cycles;
}

}  // namespace argmap
