#include "core/mip/search_cache.hpp"

namespace argmap {

std::size_t SearchCache::NodeHistoryHash::operator()(const NodeHistory& history) const {
  const Id estimate = key_number_of(history.estimate);
  return hash_combine(hash_combine(hash_of(history.distance), history.column), estimate);
}

const NodeHistory* SearchCache::intern_history(NodeHistory history) {
  const auto number = [](NodeHistory& stored, Id id) { stored.id = id; };
  return &histories_[histories_.intern(std::move(history), number).id];
}

std::shared_ptr<const CutPool> SearchCache::pool(const CutOptions& options, Id subproblem,
                                                 std::size_t round) {
  const PoolPlace place{pack(subproblem, options.given.empty() ? 0 : static_cast<Id>(round))};
  return pools_[pools_.intern(place).id].pool.find_or_make(
      lps_.pools().solutions, [&] { return separate(*model_, options, lps_, subproblem, round); });
}

}  // namespace argmap
