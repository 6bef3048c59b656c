// The library through its public headers alone.

#include <algorithm>
#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <argmap/argmap.hpp>
#include <argmap/graph.hpp>

#include "tests/support/catch.hpp"

namespace argmap {
namespace {

Problem example_problem(const std::string& name, const std::vector<std::string>& overrides = {}) {
  return load_problem({ARGMAP_SOURCE_DIR "/examples/" + name}, overrides);
}

Problem tie_problem() {
  return example_problem("process/tie.json", {"policy.pick.domain=simplex"});
}

TEST_CASE("the library counts the regions of a study, and checks the bounds") {
  const Problem problem = tie_problem();
  const RegionCounts counts = count_regions(problem.sample, problem.policies, {.threads = 0});
  CHECK(counts.is_complete());
  CHECK(counts.regions == 3);
  CHECK(counts.full_dimensional == 2);
  CHECK(counts.cost_vectors == 3);
  CHECK(counts.rounds == 1);
  REQUIRE(counts.types.size() == 1);
  CHECK(counts.types[0].most_actions == 2);
  CHECK(counts.types[0].pairs == 4);
  CHECK_FALSE(counts.is_violated);
  const auto replay = std::ranges::find(counts.checks, "replay", &CheckResult::id);
  REQUIRE(replay != counts.checks.end());
  CHECK(replay->verdict == "holds");
  CHECK_THAT(counts.report, mentions("Exactly 3 regions"));
}

TEST_CASE("a region's weights give its costs") {
  const Problem problem =
      example_problem(GENERATE("process/tie.json", "process/roots.json", "knapsack/knapsack-1.lp"));
  std::vector<FoundRegion> regions;
  const RegionCounts counts =
      count_regions(problem.sample, problem.policies,
                    {.on_region = [&](const FoundRegion& region) { regions.push_back(region); }});
  CHECK(regions.size() == counts.regions);
  for (const FoundRegion& region : regions) {
    CHECK(region.dimension.has_value());
    CHECK(region.walls.size() == problem.sample.types.size());
    for (std::size_t index = 0; index < region.costs.size(); ++index) {
      const Instance& instance = *problem.sample.instances[index];
      CHECK(run(problem.sample, instance, problem.policies, region.weights.value()).cost() ==
            region.costs[index]);
    }
  }
}

TEST_CASE("a limit gives counts that say they are partial") {
  const Problem problem = tie_problem();
  const RegionCounts few = count_regions(problem.sample, problem.policies, {.max_regions = 1});
  CHECK_FALSE(few.is_complete());
  CHECK(few.regions == 1);
  const RegionCounts brief =
      count_regions(problem.sample, problem.policies, {.time_limit = std::chrono::nanoseconds(1)});
  CHECK(brief.stop_reason == "time limit");
  CHECK_THAT(brief.report, mentions("PARTIAL"));
  CHECK_THROWS_AS(count_regions(problem.sample, problem.policies, {.max_regions = 0}), InputError);
  CHECK_THROWS_AS(count_regions(problem.sample, problem.policies, {.time_limit = std::chrono::seconds(0)}),
                  InputError);
}

TEST_CASE("a callback's exception reaches the caller") {
  const Problem problem = tie_problem();
  const CountOptions options{.on_region = [](const FoundRegion&) { throw std::domain_error("mine"); }};
  CHECK_THROWS_AS(count_regions(problem.sample, problem.policies, options), std::domain_error);
}

TEST_CASE("policies that do not fit the sample are refused") {
  const Sample sample = tie_problem().sample;
  CHECK_THROWS_WITH(count_regions({}, {}), mentions("no instances"));
  CHECK_THROWS_WITH(count_regions(sample, {}), mentions("one for each action type"));
  CHECK_THROWS_WITH(count_regions(sample, Policies(1)), mentions("'pick': the type has features"));
  CHECK_THROWS_WITH(count_regions(sample, {std::make_shared<LinearPolicy>(3, Domain{})}),
                    mentions("takes 3 features"));
  const auto count_in = [&](const Domain& box) {
    return count_regions(sample, linear_policies(sample, box));
  };
  CHECK_THROWS_WITH(count_in({Domain::Kind::box}), mentions("needs 2 lower and upper"));
  CHECK_THROWS_WITH(count_in({Domain::Kind::box, {0, 1}, {1, 0}}), mentions("the box is empty"));
}

TEST_CASE("bad files, names and models are input errors") {
  CHECK_THROWS_AS(load_problem({}), InputError);
  CHECK_THROWS_AS(load_model("no-such-file.lp"), InputError);
  CHECK_THROWS_WITH(feature_named(branch_features(), "min-gian"), mentions("min-gain"));
  Model model;
  model.rows.push_back({"stray", {{0, 1}}});
  CHECK_THROWS_WITH(branch_and_cut_sample({model}, {}), mentions("row 'stray'"));
}

TEST_CASE("the execution graph is a tree with a leaf for each region") {
  const Problem problem = tie_problem();
  const auto [counts, graph] = map_executions(problem.sample, problem.policies);
  CHECK(boost::num_edges(graph) + 1 == boost::num_vertices(graph));
  std::size_t leaves = 0;
  for (std::size_t vertex = 0; vertex < boost::num_vertices(graph); ++vertex)
    leaves += graph[vertex].region ? 1 : 0;
  CHECK(leaves == counts.regions);
}

}  // namespace
}  // namespace argmap
