// Cut features with exact square roots, against the same features rounded to doubles.

#include <fmt/format.h>

#include "tools/bench/bench.hpp"

namespace argmap {
namespace {

// Rounding makes a different policy: it may break a tie, or part walls that coincide. So the counts are shown
// side by side, and need not be equal.
BenchCase roots_case(const std::string& name, const std::string& keys) {
  const std::string study = "policy.branch.rule = \"most-fractional\"\n" + keys;
  return {"roots/" + name, [study](const BenchSettings& settings) {
            BenchRow result = measure_verify(settings, study);
            const BenchRow rounded = measure_verify(settings, study, {"--set=policy.cut.feature_bits=53"});
            result.peer = "53 bits";
            result.peer_seconds = rounded.seconds;
            result.is_sound = result.is_sound && rounded.is_sound;
            result.note += fmt::format("; rounded, {} regions", rounded.count);
            return result;
          }};
}

}  // namespace

std::vector<BenchCase> root_cases() {
  return {roots_case("two-features", R"(generate.family = "packing"
generate.m = 5
generate.n = 10
generate.count = 100
policy.cut.rounds = 2
policy.cut.per_round = 2
policy.cut.features = ["efficacy", "objective-parallelism"]
)"),
          roots_case("four-features", R"(generate.family = "knapsack"
generate.m = 3
generate.n = 6
generate.continuous = 2
generate.count = 120
incumbent = "zero"
policy.cut.per_round = 2
policy.cut.domain = "all"
)")};
}

}  // namespace argmap
