#include "enumerate/replay.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <ranges>

#include <fmt/format.h>

#include "core/process/run.hpp"
#include "core/support/bytes.hpp"
#include "core/support/threads.hpp"
#include "enumerate/ledger/ledger.hpp"
#include "enumerate/walk/walk.hpp"
#include "enumerate/weights_text.hpp"

namespace argmap {
namespace {

Replayer::Pick pick_of(const Overlay::Region& region) {
  Replayer::Pick pick{{region.outcomes.begin(), region.outcomes.end()}, {}};
  for (const Cell* cell : region.cells) pick.cells.push_back(cell != nullptr ? cell->clone() : nullptr);
  return pick;
}

struct Claim {
  Weights weights;
  std::vector<Outcome> outcomes;
};

/// Empty if the plain run cannot take the witness.
std::optional<Claim> claim_of(const Policies& policies, const Replayer::Pick& pick) {
  Claim claim{Weights(policies.size()), pick.outcomes};
  for (std::size_t type = 0; type < policies.size(); ++type) {
    if (!policies[type]) continue;
    std::optional<std::vector<RootSum>> point =
        runnable_weights(*policies[type], pick.cells[type]->witness());
    if (!point) return std::nullopt;
    claim.weights[type] = std::move(*point);
  }
  return claim;
}

/// Empty where a solver leaves open what it settled when the region was picked.
std::optional<Claim> claim_found_again(Overlay& overlay, const Job& name) {
  Walk walk(overlay);
  try {
    if (!walk.enter(to_subtree(name)))
      throw MalformedBytes("it names a region that this study does not have");
  } catch (const MalformedBytes&) {
    if (overlay.sharing() == Sharing::none) return std::nullopt;
    throw;
  }
  const Overlay::Region region = walk.descend();
  return region.is_certain() ? claim_of(overlay.policies(), pick_of(region)) : std::nullopt;
}

/// Empty where every run is as claimed.
std::string first_difference(const Overlay& overlay, const Claim& claim) {
  const Sample& sample = overlay.sample();
  for (std::size_t instance = 0; instance < claim.outcomes.size(); ++instance) {
    const Outcome& expected = claim.outcomes[instance];
    const ExecutionTree& tree = overlay.trees()[instance];
    const std::unique_lock turn = overlay.ledger()->turn_at(*sample.instances[instance]);
    const Execution found = run(sample, *sample.instances[instance], overlay.policies(), claim.weights);
    if (tree.agrees(found, expected)) continue;
    return fmt::format("instance '{}' under {}: the run costs {} and its region {}, with {} actions",
                       sample.instances[instance]->name(), weights_text(sample, claim.weights),
                       to_string(found.cost()), to_string(tree.cost(expected)),
                       found.digest() == expected.digest ? "the same" : "different");
  }
  return {};
}

}  // namespace

// A linear policy chooses alike under any positive multiple, so its denominator can be left out.
std::optional<std::vector<RootSum>> runnable_weights(const Policy& policy, Witness witness) {
  const bool is_linear = policy.is_linear();
  if (!witness.algebraic.empty() || (!is_linear && witness.denominator != 1)) return std::nullopt;
  return std::move(witness.numerators);
}

void Replayer::offer(const Overlay::Region& region, bool has_interior) {
  if (places_ == 0) return;
  prefix_hashes_.resize(region.outcomes.size() + 1);
  for (std::size_t instance = region.first_changed(); instance < region.outcomes.size(); ++instance) {
    prefix_hashes_[instance + 1] = hash_combine(prefix_hashes_[instance], region.outcomes[instance].digest);
  }
  const Picks& rivals = picks(has_interior);
  if (rivals.size() == places_ && rivals.rbegin()->first.first < prefix_hashes_.back()) return;
  if (region.is_certain())
    add(has_interior, {prefix_hashes_.back(), to_job(subtree_below(region.path))}, pick_of(region));
}

void Replayer::add(bool has_interior, Name name, Pick pick) {
  Picks& picks = picks_[has_interior ? 1 : 0];
  picks.emplace(std::move(name), std::move(pick));
  if (picks.size() > places_) picks.erase(std::prev(picks.end()));
}

void Replayer::absorb(Replayer other) {
  for (const bool has_interior : {false, true}) {
    for (auto& [name, pick] : other.picks_[has_interior ? 1 : 0]) add(has_interior, name, std::move(pick));
  }
}

void Replayer::replay(Overlay& overlay, ReplayReport& report) const {
  const std::size_t thick = std::min(picks_[1].size(), places_ - std::min(picks_[0].size(), places_ / 2));
  const std::array<std::size_t, 2> quotas = {std::min(picks_[0].size(), places_ - thick), thick};
  std::vector<const Picks::value_type*> chosen;
  for (std::size_t kind = 0; kind < 2; ++kind) {
    for (const auto& pick : picks_[kind] | std::views::take(quotas[kind])) chosen.push_back(&pick);
  }
  // Cells that an engine cannot share are read in order, on one thread.
  const bool is_shared = overlay.sharing() == Sharing::one_for_all;
  const auto find_claim = [&](std::size_t index) {
    const auto& [name, pick] = *chosen[index];
    return pick.cells.empty() ? claim_found_again(overlay, name.second) : claim_of(overlay.policies(), pick);
  };
  std::vector<std::optional<Claim>> claims;
  while (!is_shared && claims.size() < chosen.size()) claims.push_back(find_claim(claims.size()));

  std::mutex mutex;
  for_each_index(chosen.size(), [&](std::size_t index) {
    const std::optional<Claim> claim = is_shared ? find_claim(index) : std::move(claims[index]);
    if (!claim) return;
    std::string difference = first_difference(overlay, *claim);
    const std::lock_guard lock(mutex);
    ++report.regions;
    if (!difference.empty())
      report.differences.insert(std::ranges::upper_bound(report.differences, difference), difference);
  });
}

}  // namespace argmap
