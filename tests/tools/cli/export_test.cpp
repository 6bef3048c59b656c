#include "tests/support/catch.hpp"
#include "tests/tools/cli/program.hpp"

namespace argmap {

TEST_CASE("An exported process file verifies to the same counts and bounds", "[slow]") {
  const std::string study =
      GENERATE(as<std::string>(), "branching/knapsack/study.toml", "branching/round-limit/study.toml",
               "branching/node-and-branch/study.toml --set rounds=14", "process/box/study.toml",
               "networks/line-relu-squared/study.toml", "networks/one-unit-all-free/study.toml",
               "networks/first-layer/study.toml", "process/three-types/study.toml",
               "cuts/scip-features/study.toml", "cuts/two-per-round/study.toml --set rounds=20",
               "cuts/two-features/study.toml --set policy.cut.feature_bits=8");
  const Shell shell;
  CAPTURE(study);
  REQUIRE(shell("argmap export tests/data/known/" + study + " --output $T/process.json").exit_code == 0);
  nlohmann::json original = shell("argmap verify tests/data/known/" + study + " --format json").json();
  nlohmann::json exported = shell("argmap verify $T/process.json --format json").json();
  original["counts"]["search_trees"] = nullptr;
  for (nlohmann::json& type : original["parameters"]["types"]) {
    type.erase("rounding");
    if (type.contains("network")) type["network"]["activation"] = "custom";
  }
  for (const char* part : {"counts", "parameters", "bounds", "instances"})
    CHECK(exported[part] == original[part]);
}

TEST_CASE("A stopped export writes no process file") {
  const Shell shell;
  const Shell::Result result =
      shell("argmap export examples/knapsack/study.toml --time-limit 1e-6 --output $T/p.json");
  CHECK(result.exit_code == 3);
  CHECK(shell("test -e $T/p.json").exit_code == 1);
}

}  // namespace argmap
