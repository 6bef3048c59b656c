// What a map and a page of 10,000 regions cost beside the counts.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/bench/bench.hpp"

namespace argmap {
namespace {

BenchRow measure_picture(const BenchSettings& settings, const std::string& command,
                         const std::string& format) {
  const std::vector<std::string> keys = {"generate.family=random-process",
                                         "generate.count=90",
                                         "generate.features=3",
                                         "generate.actions=4",
                                         "generate.range=30",
                                         "policy.t1.domain=simplex"};
  std::vector<std::string> words = argmap_words(settings, {command}, keys);
  words.push_back("--format=" + format);
  const auto [drawn, seconds] = time_program(settings, words);
  const auto [counted, peer_seconds] = time_program(settings, argmap_words(settings, {"verify"}, keys));
  const std::string count = nlohmann::json::parse(counted.output)["counts"]["regions"].dump();
  return {count,
          seconds,
          "verify",
          peer_seconds,
          drawn.exit_code == 0 &&
              drawn.output.find(fmt::format("Exactly {} regions", count)) != std::string::npos,
          fmt::format("{:.2g} MB", static_cast<double>(drawn.output.size()) / 1e6)};
}

}  // namespace

std::vector<BenchCase> picture_cases() {
  return {{"pictures/plot",
           [](const BenchSettings& settings) { return measure_picture(settings, "plot", "svg"); }},
          {"pictures/report",
           [](const BenchSettings& settings) { return measure_picture(settings, "report", "html"); }}};
}

}  // namespace argmap
