#include "tools/page/decision_log.hpp"

#include "enumerate/region_run.hpp"

namespace argmap {
namespace {

// About 25 MB of page.
constexpr std::size_t most_steps = 400'000;

}  // namespace

long DecisionLog::add(const Overlay& overlay, const Overlay::Region& region, std::size_t instance) {
  const std::pair key(instance, region.outcomes[instance].digest);
  if (const auto known = known_ends_.find(key); known != known_ends_.end()) return known->second;
  if (steps_.size() >= most_steps) return not_listed;
  long last = no_step;
  bool is_whole = true;
  run_in_region(overlay, region, instance, [&](const Decision& decision) {
    const Execution& execution = decision.execution;
    if (!execution.is_scored() || execution.action_count() < 2) return;
    is_whole = steps_.size() < most_steps;
    if (!is_whole) return;
    const auto [step, is_new] = known_steps_.try_emplace({instance, last, decision.chosen}, steps_.size());
    if (is_new) {
      const State& state = execution.state();
      steps_.push_back({last, execution.round(), execution.type(), decision.chosen, execution.action_count(),
                        texts_.intern(state.describe()).id,
                        texts_.intern(state.describe_action(execution.type(), decision.chosen)).id});
    }
    last = step->second;
  });
  return known_ends_[key] = is_whole ? last : not_listed;
}

Json DecisionLog::json() const {
  return {{"steps", steps_}, {"texts", std::vector<std::string>(texts_.begin(), texts_.end())}};
}

}  // namespace argmap
