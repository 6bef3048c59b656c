#include "tools/cli/verify_options.hpp"

#include <limits>

#include <fmt/format.h>

namespace argmap {
namespace {

constexpr std::size_t default_replays = 100;

}  // namespace

std::vector<Flag> verify_flags() {
  return {
      {"--proof-cells", "Count the cells of the proof's arrangement, however many they may be"},
      {"--activation-patterns", "Count a network's activation patterns, however many they may be"},
      {"--all-actions", "Also check Lemma B.1 on the pairs under every action sequence"},
      {"--replays", fmt::format("Replay this many witnesses, or 'all' (default {})", default_replays), "N"}};
}

CensusOptions verify_options(Context& context) {
  const Invocation& invocation = context.invocation();
  CensusOptions options = context.census_options();
  options.proof_cells = invocation.has("--proof-cells") ? Counting::always : Counting::if_small;
  options.all_actions = invocation.has("--all-actions");
  options.activation_patterns =
      invocation.has("--activation-patterns") ? Counting::always : Counting::if_small;
  options.replays = default_replays;
  if (const auto replays = invocation.value("--replays")) {
    options.replays =
        *replays == "all" ? std::numeric_limits<std::size_t>::max() : parse_count("--replays", *replays, 0);
  }
  return options;
}

}  // namespace argmap
