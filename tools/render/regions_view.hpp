#pragma once

#include <string>
#include <vector>

#include "enumerate/region_record.hpp"
#include "tools/render/census_view.hpp"

namespace argmap {

/// "2", or "1 to 2" where a solver cannot tell.
std::string dimension_text(const DimensionRange& dimension);

Json region_json(const Study& study, const RegionRecord& region);

/// For a person: dimension, costs, witnesses and walls.
Table regions_table(const Study& study, const std::vector<RegionRecord>& regions);

/// A region's own cells of `regions_report` and of `regions_rows`, packed for `Census::descriptions`.
std::string region_report_cells(const Study& study, const RegionRecord& region);
std::string region_row_cells(const Study& study, const RegionRecord& region);

Report regions_report(const Study& study, const Census& census);

/// One row a region, with a column for each instance's cost and each weight.
Table regions_rows(const Study& study, const Census& census);

}  // namespace argmap
