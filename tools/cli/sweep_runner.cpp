#include "tools/cli/sweep_runner.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "enumerate/prefix_census.hpp"
#include "tools/io/document.hpp"
#include "tools/render/values.hpp"
#include "tools/render/verification_view.hpp"

namespace argmap {
namespace {

constexpr std::size_t replays_of_a_row = 20;

std::vector<std::string> assignments_of(const Sweep& sweep, const SweepSeries& series) {
  std::vector<std::string> assignments;
  assignments.reserve(sweep.axes.size());
  for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
    assignments.push_back(sweep.axes[axis].key + "=" + series.values[axis]);
  }
  return assignments;
}

/// Every piece of work runs under a `Watch` of its own, so that the time limit is a row's.
class SweepRunner {
 public:
  SweepRunner(Context& context, Sweep sweep) : context_(&context), result_{std::move(sweep)} {}

  SweepResult run() {
    // All studies are read first, so that a fault in the last does not cost the work on the others.
    std::vector<std::optional<Study>> studies;
    for (std::vector<std::string>& values : result_.sweep.combinations()) {
      studies.push_back(prepare(result_.series.emplace_back(SweepSeries{std::move(values)})));
    }
    context_->refuse_if_input("--output", invocation().output);
    for (std::size_t index = 0; index < studies.size(); ++index) {
      const std::optional<Study> study = std::exchange(studies[index], std::nullopt);
      if (study) measure(*study, result_.series[index].rows);
    }
    return std::move(result_);
  }

 private:
  const Invocation& invocation() const { return context_->invocation(); }

  Study load(std::vector<std::string> overrides) {
    overrides.insert(overrides.begin(), invocation().overrides.begin(), invocation().overrides.end());
    Warnings warnings;
    Study study = load_study(invocation().inputs, overrides, warnings);
    const std::vector<std::size_t>& sizes = result_.sweep.sizes;
    if (const std::size_t size = study.sample.instances.size(); !sizes.empty() && sizes.back() > size) {
      if (!study.keys.contains("generate")) {
        throw InputError({"--sweep"}, fmt::format("N reaches {}, but the study has {}", sizes.back(),
                                                  counted(size, "instance")));
      }
      overrides.push_back(fmt::format("generate.count={}", sizes.back()));
      study = load_study(invocation().inputs, overrides, warnings);
    }
    make_engines(study.sample, study.policies, Counting::never);  // refuses a policy that no engine suits
    for (const std::string& warning : warnings) {
      if (warned_.insert(warning).second) context_->warn({warning});
    }
    return study;
  }

  // Reads the study of a series, and lays out its rows, all unfinished.
  std::optional<Study> prepare(SweepSeries& series) {
    std::optional<Study> study;
    const std::vector<std::string> assignments = assignments_of(result_.sweep, series);
    const std::string reason = run_until_stopped([&] {
      Watch watch = context_->fresh_watch();
      watch.progress().stage = "reading";
      watch.check();
      try {
        study = load(assignments);
      } catch (const InputError& error) {
        if (assignments.empty()) throw;
        throw InputError({"the row with " + join(assignments, ", ")}, error.what());
      }
    });
    const std::size_t size = study ? study->sample.instances.size() : 0;
    std::vector<std::size_t>& sizes = result_.sweep.sizes;
    if (sizes.empty() && assignments.empty()) {
      sizes.resize(size);
      std::iota(sizes.begin(), sizes.end(), 1);
    }
    for (const std::size_t instances : sizes.empty() ? std::vector{size} : sizes) {
      series.rows.push_back({instances, std::nullopt, study ? "interrupted" : reason});
    }
    if (study && result_.series.size() == 1) result_.study = study->keys;
    return study;
  }

  // One walk serves every N. Proof cells are counted for each row, and so is all else if that walk is cut
  // short.
  void measure(const Study& study, std::span<SweepRow> rows) {
    if (!invocation().has("--proof-cells")) measure_together(study, rows);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (!rows[row].measurement) measure_together(study, rows.subspan(row, 1));
    }
  }

  void measure_together(const Study& study, std::span<SweepRow> rows) {
    if (is_interrupted_) return;
    std::vector<std::size_t> sizes(rows.size());
    std::ranges::transform(rows, sizes.begin(), &SweepRow::instances);
    Watch watch = context_->fresh_watch();
    CensusOptions options = context_->census_options();
    options.progress = &watch.progress();
    options.replays = replays_of_a_row;
    if (invocation().has("--proof-cells")) options.proof_cells = Counting::always;
    std::vector<Census> censuses = take_prefix_censuses(study.sample, study.policies, sizes, options);
    is_interrupted_ = run_until_stopped([&] { watch.check(); }) == "interrupted";
    rows = rows.last(censuses.size());
    for (std::size_t row = 0; row < rows.size(); ++row) record(study, std::move(censuses[row]), rows[row]);
  }

  void record(const Study& study, Census census, SweepRow& row) const {
    census.engines.clear();  // a prefix has no survey of engines and features, so no row shows one
    Verification verification = verify(census);
    Json json = Json::object();
    if (invocation().format == Format::json) json = verification_json(study, census, verification);
    json.erase("instances");
    census.instances = std::vector<InstanceCounts>();
    row.stop_reason = census.stop_reason;
    row.measurement = Measurement{std::move(census), std::move(verification), std::move(json)};
  }

  Context* context_;
  SweepResult result_;
  std::set<std::string> warned_;
  bool is_interrupted_ = false;
};

}  // namespace

std::vector<SweepColumn> read_columns_option(const Invocation& invocation) {
  std::vector<std::string> ids;
  for (const std::string& text : invocation.values("--columns")) {
    const Value list = parse_option_value(text, "--columns");
    for (const Value& id : list.items()) ids.push_back(id.text());
  }
  for (const std::string& id : ids) {
    if (id.ends_with("proof_cells") && !invocation.has("--proof-cells")) {
      throw InputError({"--columns"}, fmt::format("'{}' needs --proof-cells", id));
    }
  }
  return sweep_columns(ids);
}

bool complain_of_violated_rows(Context& context, const SweepResult& result) {
  bool has_any = false;
  for (const SweepSeries& series : result.series) {
    for (const SweepRow& row : series.rows) {
      if (!row.measurement) continue;
      std::vector<std::string> place = assignments_of(result.sweep, series);
      place.push_back(fmt::format("N={}", row.instances));
      has_any |=
          context.complain_of_violations(row.measurement->verification.chain.checks, join(place, ", "));
    }
  }
  return has_any;
}

SweepResult run_sweep(Context& context) {
  std::vector<std::string> texts = context.invocation().values("--sweep");
  for (const std::string& seeds : context.invocation().values("--seeds")) texts.push_back("seed=" + seeds);
  return SweepRunner(context, parse_sweep(texts)).run();
}

std::vector<Flag> sweep_flags() {
  return {{"--sweep",
           "Vary N, M, kappa, R or a study key over 1..10, 10..50:10, a,b or [a],[a,b]; may be repeated",
           "KEY=VALUES"},
          {"--seeds", "Repeat the rows for these seeds of the study's [generate] table", "VALUES"},
          {"--columns", "The figures to show, as in regions,lemma_b2,slack", "LIST"},
          {"--proof-cells", "Count the cells of the proof's arrangement in each row"}};
}

}  // namespace argmap
