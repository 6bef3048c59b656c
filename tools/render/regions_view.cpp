#include "tools/render/regions_view.hpp"

#include <fmt/format.h>

#include "core/support/bytes.hpp"
#include "tools/render/values.hpp"

namespace argmap {
namespace {

std::string extent_text(const RegionRecord::Factor& factor) {
  constexpr std::size_t most_shown = 3;
  if (factor.pieces.listed.empty()) return to_string(factor.walls);
  std::vector<std::string> parts = to_strings(factor.pieces.listed);
  if (parts.size() > most_shown) {
    parts.resize(most_shown);
    parts.emplace_back("more pieces");
  }
  return join(parts, "; or ");
}

void add_extent(const RegionRecord::Factor& factor, const std::string& type, Json& json) {
  if (factor.pieces.listed.empty()) {
    Json& list = json["walls"][type] = Json::array();
    for (const Wall& wall : factor.walls) list.push_back(wall_json(wall));
    return;
  }
  json["has_more_pieces"][type] = factor.pieces.has_more;
  for (const CellPiece& piece : factor.pieces.listed) {
    json["pieces"][type].push_back(piece.description.empty() ? Json{{"walls", to_strings(piece.walls)}}
                                                             : Json{{"set", piece.description}});
  }
}

/// Appends a row that starts with its number and `lead`.
void add_region_row(Table& table, const std::string& packed_cells,
                    const std::vector<std::string>& lead = {}) {
  std::vector<std::string> row = {std::to_string(table.rows.size())};
  row.insert(row.end(), lead.begin(), lead.end());
  for (ByteReader cells(packed_cells); !cells.is_done();) row.emplace_back(cells.text());
  table.rows.push_back(std::move(row));
}

}  // namespace

std::string dimension_text(const DimensionRange& dimension) {
  return dimension.is_exact() ? std::to_string(dimension.least)
                              : fmt::format("{} to {}", dimension.least, dimension.most);
}

Json region_json(const Study& study, const RegionRecord& region) {
  Json json = {{"costs", to_strings(region.costs)},
               {"dimension", region.dimension.is_exact() ? Json(region.dimension.least) : Json()},
               {"capped", region.capped},
               {"witness", Json::object()},
               {"walls", Json::object()}};
  if (!region.dimension.is_exact())
    json["dimension_range"] = Json::array({region.dimension.least, region.dimension.most});
  for (const std::size_t type : scored_types(study.sample)) {
    const std::string& name = study.sample.types[type].name;
    const Witness& witness = region.factors[type].witness;
    json["witness"][name] = exact_coordinates(witness);
    if (!is_rational(witness)) {
      json["witness_decimal"][name] = decimal_coordinates(witness);
      if (const auto weights = runnable_weights(*study.policies[type], witness))
        json["witness_multiple"][name] = to_strings(*weights);
    }
    add_extent(region.factors[type], name, json);
  }
  return json;
}

Table regions_table(const Study& study, const std::vector<RegionRecord>& regions) {
  const std::vector<std::size_t> types = scored_types(study.sample);
  Table table{{number_column("region"), number_column("dimension"), {"costs"}}};
  for (const char* heading : {" witness", " walls"}) {
    for (const std::size_t type : types) table.columns.push_back({study.sample.types[type].name + heading});
  }
  for (const RegionRecord& region : regions) add_region_row(table, region_report_cells(study, region));
  return table;
}

std::string region_report_cells(const Study& study, const RegionRecord& region) {
  const std::vector<std::size_t> types = scored_types(study.sample);
  ByteWriter cells;
  cells.text(dimension_text(region.dimension));
  cells.text(join(to_strings(region.costs), " ") + (region.capped > 0 ? " (capped)" : ""));
  for (const std::size_t type : types) cells.text(to_string(region.factors[type].witness));
  for (const std::size_t type : types) cells.text(extent_text(region.factors[type]));
  return cells.take();
}

Report regions_report(const Study& study, const Census& census) {
  Table table = regions_table(study, {});
  for (const std::string& cells : census.descriptions) add_region_row(table, cells);
  Paragraph notes = census_notes(study, census);
  notes.emplace_back(
      "A region is the part of the domain within its walls; w1, w2, ... are a type's weights, in order.");
  return {census_summary(census), types_table(study, census), std::move(table), notes};
}

std::string region_row_cells(const Study& study, const RegionRecord& region) {
  ByteWriter cells;
  cells.text(dimension_text(region.dimension));
  cells.text(std::to_string(region.capped));
  for (const Rational& cost : region.costs) cells.text(to_string(cost));
  for (const std::size_t type : scored_types(study.sample)) {
    for (const std::string& weight : exact_coordinates(region.factors[type].witness)) cells.text(weight);
    // In brackets, since a wall may start with a minus sign.
    cells.text("[" + extent_text(region.factors[type]) + "]");
  }
  return cells.take();
}

Table regions_rows(const Study& study, const Census& census) {
  const std::vector<std::size_t> types = scored_types(study.sample);
  Table table{{number_column("region"), {"complete"}, number_column("dimension"), number_column("capped")}};
  for (const auto& instance : study.sample.instances)
    table.columns.push_back(number_column("cost." + instance->name()));
  for (const std::size_t type : types) {
    const std::string& name = study.sample.types[type].name;
    for (std::size_t j = 0; j < study.policies[type]->coordinates(); ++j) {
      table.columns.push_back(number_column(fmt::format("witness.{}.w{}", name, j + 1)));
    }
    table.columns.push_back({"walls." + name});
  }
  for (const std::string& cells : census.descriptions)
    add_region_row(table, cells, {census.counts.complete ? "true" : "false"});
  return table;
}

}  // namespace argmap
