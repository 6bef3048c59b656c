// What a certificate costs to write and to check, through the program as a user would start it.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/bench/bench.hpp"

namespace argmap {
namespace {

BenchRow measure_certificate(const BenchSettings& settings, const std::vector<std::string>& keys) {
  const std::filesystem::path file = settings.scratch / "certificate";
  bool has_worked = true;
  const auto time_command = [&](const std::vector<std::string>& arguments, nlohmann::json& counts) {
    const auto [run, seconds] = time_program(settings, argmap_words(settings, arguments, keys));
    has_worked = has_worked && run.exit_code == 0;
    counts = nlohmann::json::parse(run.output)["counts"];
    return seconds;
  };
  nlohmann::json found;
  nlohmann::json proved;
  BenchRow result;
  result.seconds = time_command({"verify", "--certificate", file}, found);
  result.peer = "a plain run";
  result.peer_seconds = time_command({"verify"}, found);
  const double checking = time_command({"check", file}, proved);
  result.count = found["regions"].dump();
  result.is_sound =
      has_worked && proved["regions"] == found["regions"] && proved["cost_vectors"] == found["cost_vectors"];
  const double megabytes = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
  result.note = fmt::format("{:.1f} times as long; {:.3g} MB, checked in {:.3g} s at {:.2g} MB/s",
                            result.seconds / result.peer_seconds, megabytes, checking, megabytes / checking);
  return result;
}

BenchCase certificate_case(const std::string& name, const std::vector<std::string>& keys) {
  return {"certificate/" + name,
          [=](const BenchSettings& settings) { return measure_certificate(settings, keys); }};
}

}  // namespace

std::vector<BenchCase> certificate_cases() {
  std::vector<BenchCase> cases;
  // The trees are small, so all the time goes into the overlay, where the plain run is at its quickest.
  for (const int count : {7, 10, 14}) {
    cases.push_back(
        certificate_case(fmt::format("process-{}", count),
                         {"generate.family=random-process", fmt::format("generate.count={}", count),
                          "generate.features=4", "generate.actions=4", "generate.range=100"}));
  }
  const auto add_packing = [&](const std::string& name, int rows, int count, std::vector<std::string> keys) {
    keys.insert(keys.end(),
                {"generate.family=packing", fmt::format("generate.m={}", rows),
                 fmt::format("generate.n={}", 2 * rows), fmt::format("generate.count={}", count)});
    cases.push_back(certificate_case(name, keys));
  };
  const std::string fixed_branching = "policy.branch.rule=most-fractional";
  add_packing("branching", 10, 4, {});
  add_packing("nodes", 5, 4,
              {fixed_branching, "policy.node.domain=simplex", R"(policy.node.features=["bound", "depth"])"});
  add_packing("cuts", 10, 10,
              {fixed_branching, "policy.cut.rounds=2", "policy.cut.domain=simplex",
               R"(policy.cut.features=["efficacy", "objective-parallelism", "integral-support"])"});
  add_packing("network", 4, 3,
              {fixed_branching, "generate.seed=2", "policy.cut.model=mlp", "policy.cut.hidden=[2]",
               "policy.cut.feature_bits=53", R"(policy.cut.features=["efficacy", "objective-parallelism"])"});
  return cases;
}

}  // namespace argmap
