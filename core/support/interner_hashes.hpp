#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/support/interner.hpp"

namespace argmap {

/// For keys that carry their own `hash`.
struct StoredHash {
  template <class Key>
  std::size_t operator()(const Key& key) const {
    return key.hash;
  }
};

/// The last two ids are only added, so a table must scramble the result, as the interners do.
struct IdArrayHash {
  template <std::size_t size>
  std::size_t operator()(const std::array<Id, size>& ids) const {
    const auto pair_at = [&](std::size_t i) { return pack(ids[i], i + 1 < size ? ids[i + 1] : 0); };
    std::uint64_t hash = pair_at(0);
    for (std::size_t i = 2; i < size; i += 2) hash = scramble(hash) + pair_at(i);
    return hash;
  }
};

}  // namespace argmap
