// What ranks gain and checkpoints cost, through the program as a user would start it.

#include <utility>

#include <nlohmann/json.hpp>

#include "tools/bench/bench.hpp"

namespace argmap {
namespace {

// A million regions or so, of a process whose trees are small. `words` are those of a launcher, if any.
TimedRun time_long_run(const BenchSettings& settings, std::vector<std::string> words, bool has_checkpoint) {
  const std::filesystem::path checkpoint = settings.scratch / "checkpoint";
  const std::vector<std::string> verify = argmap_words(
      settings, {"verify"},
      {"generate.family=random-process", "generate.count=16", "generate.features=5", "generate.actions=4"});
  words.insert(words.end(), verify.begin(), verify.end());
  if (has_checkpoint) words.insert(words.end(), {"--checkpoint", checkpoint});
  TimedRun result;
  result.seconds = time_work([&] {
    std::filesystem::remove(checkpoint);
    result.run = run_program(settings, words);
  });
  return result;
}

BenchRow against_plain_run(const BenchSettings& settings, const TimedRun& result) {
  const TimedRun plain = time_long_run(settings, {}, false);
  return {.count = nlohmann::json::parse(plain.run.output)["counts"]["regions"].dump(),
          .seconds = result.seconds,
          .peer = "a plain run",
          .peer_seconds = plain.seconds,
          .is_sound = result.run.exit_code == 0 && result.run.output == plain.run.output};
}

BenchRow measure_two_ranks(const BenchSettings& settings) {
  const std::filesystem::path launcher = settings.program.parent_path() / "local-ranks";
  if (!std::filesystem::exists(launcher)) return BenchRow::skipped("the build has no Open MPI");
  return against_plain_run(settings, time_long_run(settings, {launcher, "2"}, false));
}

BenchRow measure_checkpoints(const BenchSettings& settings) {
  return against_plain_run(settings, time_long_run(settings, {}, true));
}

}  // namespace

std::vector<BenchCase> long_run_cases() {
  return {{"long-runs/two-ranks", measure_two_ranks}, {"long-runs/checkpoint", measure_checkpoints}};
}

}  // namespace argmap
