#include <algorithm>

#include <fmt/ranges.h>

#include "tests/tools/cli/expectations.hpp"

namespace argmap {
namespace {

using Words = std::vector<std::string>;

/// What report_driver.js sees in headless Chromium, on the page of these arguments.
nlohmann::json browse(const Shell& shell, const std::string& arguments, const nlohmann::json& task,
                      int exit_code = 0) {
  REQUIRE(shell("argmap report --output $T/report.html " + arguments).exit_code == exit_code);
  shell.write("driven.html",
              fmt::format("{}<script>const task = {};\n{}</script>", shell.read("report.html"), task.dump(),
                          slurp(ARGMAP_SOURCE_DIR "/tests/tools/cli/report_driver.js")));
  const Shell::Result result = shell(
      fmt::format("${{ARGMAP_CHROMIUM:-chromium}} --headless {} --disable-gpu --disable-quic --no-first-run "
                  "--disable-sync "
                  "--disable-background-networking --disable-component-update --user-data-dir=$T/profile "
                  "--window-size=1800,1400 --dump-dom file://$T/driven.html",
                  geteuid() == 0 ? "--no-sandbox" : ""));
  CAPTURE(result.err);
  REQUIRE(occurrences(result.out, "seen:") == 1);
  std::string text;
  for (std::size_t place = result.out.find("seen:") + 5; result.out[place] != ':'; ++place) {
    const bool is_escape = result.out[place] == '%';
    text += is_escape ? static_cast<char>(std::stoi(result.out.substr(place + 1, 2), nullptr, 16))
                      : result.out[place];
    place += is_escape ? 2 : 0;
  }
  nlohmann::json seen = nlohmann::json::parse(text);
  REQUIRE(seen.at("errors") == nlohmann::json::array());
  CHECK(seen.at("loaded") == 0);
  return seen;
}

std::string witness_of(const nlohmann::json& region) {
  return fmt::format("{}", fmt::join(region.at("witness").at("branch").get<Words>(), ","));
}

nlohmann::json traced_runs(const Shell& shell, const nlohmann::json& region) {
  return shell(
             fmt::format("argmap run {} --trace --format json --weights {}", many_optima, witness_of(region)))
      .json()
      .at("instances");
}

std::string chosen_label(const nlohmann::json& step) {
  return step.at("actions").at(step.at("chosen").get<std::size_t>()).at("label");
}

void check_details(const Shell& shell, const nlohmann::json& region, const nlohmann::json& shown) {
  CHECK(shown.at("outlined") == true);
  CHECK(shown.at("witness") == "Witness: " + witness_of(region));
  Words walls;
  for (const nlohmann::json& wall : region.at("walls").at("branch")) walls.push_back(wall.at("text"));
  CHECK(shown.at("walls") == walls);
  const nlohmann::json runs = traced_runs(shell, region);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    CHECK(shown.at("costs").at(i) ==
          fmt::format("i{}: cost {}", i + 1, runs[i].at("cost").get<std::string>()));
    Words chosen;
    for (const nlohmann::json& step : runs[i].at("trace")) {
      if (step.at("actions").size() > 1) chosen.push_back(chosen_label(step));
    }
    CHECK(shown.at("chosen").at(i) == chosen);
  }
}

void check_parting(const nlohmann::json& first, const nlohmann::json& second, const Words& shown) {
  const auto same_choice = [](const nlohmann::json& left, const nlohmann::json& right) {
    return left.at("chosen") == right.at("chosen");
  };
  for (std::size_t i = 0; i < first.size(); ++i) {
    const nlohmann::json& trace = first[i].at("trace");
    const auto [own, other] =
        std::mismatch(trace.begin(), trace.end(), second[i].at("trace").begin(), same_choice);
    if (own == trace.end()) continue;
    CHECK(shown.at(0) == fmt::format("First at i{}, round {}, branch.", i + 1, own->at("round").get<int>()));
    CHECK_THAT(shown.at(2), mentions(chosen_label(*own)));
    CHECK_THAT(shown.at(3), mentions(chosen_label(*other)));
    return;
  }
  FAIL("the two runs are the same");
}

}  // namespace

TEST_CASE("A click on the map shows the region that is there, and a second pick where two part",
          "[.browser]") {
  const Shell shell;
  const nlohmann::json regions = shell("argmap regions --format json " + many_optima).json().at("regions");
  const std::vector<std::size_t> clicked = {1, 4, 5, 6, 9, 16, 21};
  nlohmann::json task = {{"pairs", {{0, 47}, {5, 6}, {21, 20}, {30, 4}}}};
  for (const std::size_t region : clicked)
    task["clicks"].push_back(nlohmann::json::parse(fmt::format("[{}]", witness_of(regions[region]))));
  const nlohmann::json seen = browse(shell, many_optima, task);
  CHECK(seen.at("drawn") == 48);
  for (std::size_t index = 0; index < clicked.size(); ++index) {
    REQUIRE(seen["clicks"].at(index).at("heading") == fmt::format("Region {}", clicked[index]));
    check_details(shell, regions[clicked[index]], seen["clicks"][index]);
  }
  for (std::size_t index = 0; index < task["pairs"].size(); ++index) {
    const auto [first, second] = task["pairs"][index].get<std::array<std::size_t, 2>>();
    check_parting(traced_runs(shell, regions[first]), traced_runs(shell, regions[second]),
                  seen["pairs"].at(index).at("parting").get<Words>());
    CHECK(seen["pairs"][index].at("inTree") == Words{fmt::format("region {}", first)});
  }
}

TEST_CASE("A slice's regions keep the study's numbers", "[.browser]") {
  const Shell shell;
  const nlohmann::json task = {{"clicks", {{1, 1, 1}}}, {"pairs", nlohmann::json::array()}};
  // The centre of this triangle is 4,1,2, the witness of region 5.
  const nlohmann::json seen =
      browse(shell, many_optima + " --through 3,0,0 --through 1,1,1 --through 0,0,1", task);
  CHECK(seen["clicks"].at(0).at("heading") == "Region 5");
}

TEST_CASE("Names stay text on a page", "[.browser]") {
  const Shell shell;
  write_awkward_process(shell);
  const nlohmann::json seen = browse(shell, "$T/awkward.json",
                                     nlohmann::json::parse(R"({"clicks": [[1, 1, 5]], "pairs": [[0, 1]]})"));
  CHECK(seen.at("injected") == 0);
  CHECK(seen["clicks"].at(0).at("costs") == Words{awkward_name + ": cost 2"});
  CHECK(seen["pairs"].at(0).at("parting").at(0) == fmt::format("First at {0}, round 0, {0}.", awkward_name));
  CHECK(std::ranges::count(seen.at("labels").get<Words>(), "w1: " + awkward_name) == 1);
}

TEST_CASE("A page of 10,000 regions draws them all, and lists only a few at a time", "[.browser]") {
  const Shell shell;
  const nlohmann::json seen =
      browse(shell, "tests/data/large-map.toml",
             nlohmann::json::parse(R"({"clicks": [[5, 6, 7]], "pairs": [[9999, 17]]})"));
  CHECK(seen.at("drawn") >= 10'000);
  CHECK(seen.at("range") == fmt::format("21 to 40 of {}", seen.at("drawn").get<int>()));
  CHECK(seen.at("elements") < 3'000);
  CHECK(seen["pairs"].at(0).at("inTree") == Words{"region 9999"});
}

TEST_CASE("A page says what it lacks") {
  const Shell shell;
  const Shell::Result partial = shell("argmap report --max-regions 5 " + many_optima);
  CHECK(partial.exit_code == 3);
  for (const char* words :
       {"This page is partial (region limit)", "At least 5 regions", "no plateau is counted", "not reached"})
    CHECK_THAT(partial.out, mentions(words));
  const Shell::Result wide = shell("argmap report tests/data/known/process/box/study.toml");
  CHECK(wide.exit_code == 0);
  CHECK_THAT(wide.out, mentions("There is no map: a picture has 1 or 2 dimensions"));
}

}  // namespace argmap
