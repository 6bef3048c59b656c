// How whole studies scale: with threads, and with their size.

#include <future>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/bench/bench.hpp"

namespace argmap {
namespace {

/// `--set` keys.
using Keys = std::vector<std::string>;

struct TimedStudy {
  ProgramRun run;
  double seconds = 0;
  nlohmann::json result = {};

  std::string regions() const { return result["counts"]["regions"].dump(); }

  /// N·regions + Q, where Q stands for the states.
  double work() const {
    double sum = result["parameters"]["N"].get<double>() * result["counts"]["regions"].get<double>();
    for (const auto& type : result["parameters"]["types"]) sum += type["Q"].get<double>();
    return sum;
  }
};

TimedStudy time_study(const BenchSettings& settings, const Keys& keys, std::size_t threads) {
  const auto [run, seconds] = time_program(settings, argmap_words(settings, {"verify"}, keys, threads));
  return {run, seconds, nlohmann::json::parse(run.output)};
}

// Cores share caches and memory, so this is the most that threads can be expected to gain on the machine.
double seconds_for_two_runs_at_once(const BenchSettings& settings, const Keys& keys) {
  BenchSettings beside = settings;
  beside.scratch /= "beside";
  std::filesystem::create_directory(beside.scratch);
  auto other = std::async(std::launch::async, [&] { return time_study(beside, keys, 1).seconds; });
  const double seconds = time_study(settings, keys, 1).seconds;
  return (seconds + other.get()) / 2;
}

BenchCase two_threads_case(const std::string& name, const Keys& keys) {
  return {"threads/" + name, [=](const BenchSettings& settings) {
            const TimedStudy one = time_study(settings, keys, 1);
            const TimedStudy two = time_study(settings, keys, 2);
            const double gain_apart = 2 * one.seconds / seconds_for_two_runs_at_once(settings, keys);
            return BenchRow{
                two.regions(),
                two.seconds,
                "one thread",
                one.seconds,
                two.run.exit_code == 0 && two.run.output == one.run.output,
                fmt::format("{:.0f} MiB; two separate runs gain {:.1f}", two.run.peak_mebibytes, gain_apart)};
          }};
}

BenchCase tenfold_case(const std::string& name, const Keys& keys, const std::string& key, int size) {
  return {"growth/" + name, [=](const BenchSettings& settings) {
            const auto time_at = [&](int value) {
              Keys sized = keys;
              sized.push_back(fmt::format("{}={}", key, value));
              return time_study(settings, sized, 1);
            };
            const TimedStudy small = time_at(size);
            const TimedStudy large = time_at(10 * size);
            return BenchRow{.count = large.regions(),
                            .seconds = large.seconds,
                            .is_sound = small.run.exit_code == 0 && large.run.exit_code == 0,
                            .note = fmt::format("work ×{:.1f}, time ×{:.1f}, memory ×{:.1f} to {:.0f} MiB",
                                                large.work() / small.work(), large.seconds / small.seconds,
                                                large.run.peak_mebibytes / small.run.peak_mebibytes,
                                                large.run.peak_mebibytes)};
          }};
}

}  // namespace

std::vector<BenchCase> scale_cases() {
  const std::string packing = "generate.family=packing";
  return {
      two_threads_case(
          "million-regions",
          {"generate.family=knapsack", "generate.n=8", "generate.count=12", "policy.branch.domain=all",
           R"(policy.branch.features=["min-gain","max-gain","fractionality","objective"])"}),
      two_threads_case("one-instance", {packing, "generate.n=48", "generate.count=1"}),
      two_threads_case("instances", {packing, "generate.count=30"}),
      two_threads_case("cuts", {packing, "generate.count=40", "policy.branch.rule=most-fractional",
                                "policy.cut.rounds=2", "policy.cut.per_round=2", "policy.cut.domain=simplex",
                                R"(policy.cut.features=["efficacy","objective-parallelism"])"}),
      tenfold_case("instances", {packing, "generate.m=5", "generate.n=10"}, "generate.count", 50),
      tenfold_case("rounds", {"generate.family=jeroslow", "generate.n=41", "generate.count=1"}, "rounds",
                   30'000)};
}

}  // namespace argmap
