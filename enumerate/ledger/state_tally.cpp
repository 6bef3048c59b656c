#include "enumerate/ledger/state_tally.hpp"

#include <algorithm>

namespace argmap {

bool StateTally::add(const Execution& execution) {
  reach(execution.round() + 1);
  return add(Entry{execution.state().key(), execution.action_count()});
}

void StateTally::reach(std::size_t rounds) {
  for (std::size_t known = rounds_.load(std::memory_order_relaxed); known < rounds;) {
    if (rounds_.compare_exchange_weak(known, rounds)) return;
  }
}

StateCounts StateTally::counts() const {
  StateCounts counts{.rounds = rounds_};
  for (Id id = 0; id < states_.size(); ++id) {
    const std::size_t actions = states_[id].actions;
    counts.pairs += actions;
    counts.comparisons += actions * (actions - 1) / 2;
    counts.most_actions = std::max(counts.most_actions, actions);
  }
  return counts;
}

}  // namespace argmap
