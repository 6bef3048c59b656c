#include "enumerate/region_record.hpp"

#include <algorithm>

namespace argmap {

RegionRecord record_region(const Overlay& overlay, const Overlay::Region& region) {
  RegionRecord record;
  record.costs = overlay.costs(region);
  record.capped = std::ranges::count_if(region.outcomes, &Outcome::is_capped);
  for (const Cell* cell : region.cells) {
    RegionRecord::Factor& factor = record.factors.emplace_back();
    if (cell != nullptr) factor = {cell->witness(), cell->walls(), cell->pieces(most_listed_pieces)};
  }
  record.dimension = region.dimension();
  return record;
}

}  // namespace argmap
