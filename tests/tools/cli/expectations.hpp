#pragma once

#include <string>

#include "tests/support/catch.hpp"
#include "tests/tools/cli/program.hpp"

namespace argmap {

inline void require_failure(const Shell::Result& result, int exit_code, const std::string& message) {
  CAPTURE(result.err, message);
  CHECK(result.exit_code == exit_code);
  CHECK(result.err.find(message) != std::string::npos);
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto place = text.find(part); place != std::string::npos; place = text.find(part, place + 1)) ++count;
  return count;
}

inline const std::string many_optima = "tests/data/known/branching/many-optima/study.toml";

/// It would end a string, an element, a script or a comment in any format that failed to escape it.
inline const std::string awkward_name = R"(</script><!--<b id="x">&amp;\N"]]>'$%_)";

/// One decision on three features, with that name for everything.
inline void write_awkward_process(const Shell& shell) {
  const nlohmann::json actions = nlohmann::json::parse(R"([{"features": [1, 0, 0], "next": "end"},
      {"features": [0, 1, 0], "penalty": 1, "next": "end"}, {"features": [0, 0, 1], "penalty": 2, "next": "end"}])");
  nlohmann::json process = {{"format", "argmap-process/1"}, {"rounds", 1}};
  process["types"][0] = {
      {"name", awkward_name}, {"features", {awkward_name, "b", "c"}}, {"domain", "simplex"}};
  nlohmann::json& instance = process["instances"][0] = {{"name", awkward_name}, {"start", awkward_name}};
  instance["states"][awkward_name][awkward_name] = actions;
  instance["states"]["end"] = nlohmann::json::object();
  shell.write("awkward.json", process.dump());
}

}  // namespace argmap
