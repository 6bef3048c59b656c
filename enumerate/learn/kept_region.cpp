#include "enumerate/learn/kept_region.hpp"

#include <fmt/format.h>

#include "enumerate/learn/cost_vectors.hpp"

namespace argmap {

std::optional<Weights> runnable_weights(const Policies& policies, const Witnesses& witnesses) {
  Weights weights(policies.size());
  for (std::size_t type = 0; type < policies.size(); ++type) {
    if (!policies[type]) continue;
    std::optional<std::vector<RootSum>> point = runnable_weights(*policies[type], witnesses[type]);
    if (!point) return std::nullopt;
    weights[type] = std::move(*point);
  }
  return weights;
}

KeptRegion::Merit KeptRegion::merit_of(const Overlay::Region& region) {
  return {region.dimension().least, !region.is_capped()};
}

KeptRegion::KeptRegion(const Overlay& overlay, const Overlay::Region& region)
    : overlay_(&overlay),
      outcomes_(region.outcomes.begin(), region.outcomes.end()),
      merit_(merit_of(region)) {
  cells_.reserve(region.cells.size());
  for (const Cell* cell : region.cells) cells_.push_back(cell != nullptr ? cell->clone() : nullptr);
}

std::vector<Rational> KeptRegion::costs() const {
  std::vector<Rational> costs;
  costs.reserve(outcomes_.size());
  for (const Outcome& outcome : outcomes_) costs.push_back(overlay_->trees()[costs.size()].cost(outcome));
  return costs;
}

Witnesses KeptRegion::witnesses() const {
  Witnesses witnesses;
  witnesses.reserve(cells_.size());
  for (const auto& cell : cells_) witnesses.push_back(cell ? cell->witness() : Witness());
  return witnesses;
}

RegionRecord KeptRegion::record() const {
  std::vector<const Cell*> cells;
  cells.reserve(cells_.size());
  for (const auto& cell : cells_) cells.push_back(cell.get());
  return record_region(*overlay_, {outcomes_, cells, {}});
}

bool KeptRegion::holds(const Policies& policies, const Weights& weights) const {
  const Sample& sample = overlay_->sample();
  for (std::size_t instance = 0; instance < outcomes_.size(); ++instance) {
    const Execution found = run(sample, *sample.instances[instance], policies, weights);
    if (!overlay_->trees()[instance].agrees(found, outcomes_[instance])) return false;
  }
  return true;
}

void KeptRegion::replay(const Policies& policies, const Witnesses& witnesses, ReplayReport& report) const {
  const std::optional<Weights> weights = runnable_weights(policies, witnesses);
  if (!weights) return;
  if (!holds(policies, *weights)) {
    report.differences.push_back(
        fmt::format("the witness of a region of mean cost {} runs otherwise", to_string(mean_cost(costs()))));
  }
  ++report.regions;
}

}  // namespace argmap
