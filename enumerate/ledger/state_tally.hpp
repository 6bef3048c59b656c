#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "core/process/execution.hpp"
#include "core/support/shared_interner.hpp"
#include "enumerate/ledger/state_counts.hpp"

namespace argmap {

/// The distinct states of one instance at which a decision of one type is taken. Threads may add to it at
/// once.
class StateTally {
 public:
  struct Entry {
    std::string key;
    std::size_t actions = 0;

    bool operator==(const Entry& other) const { return key == other.key; }
  };

  struct EntryHash {
    std::size_t operator()(const Entry& entry) const { return std::hash<std::string>{}(entry.key); }
  };

  /// Counts the decision at which `execution` stands. Returns whether its state is new.
  bool add(const Execution& execution);
  bool add(Entry entry) { return states_.intern(std::move(entry)).is_new; }
  void reach(std::size_t rounds);

  const SharedInterner<Entry, EntryHash>& states() const { return states_; }
  std::size_t rounds() const { return rounds_; }
  StateCounts counts() const;

 private:
  SharedInterner<Entry, EntryHash> states_;
  std::atomic<std::size_t> rounds_ = 0;
};

}  // namespace argmap
