#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/support/input_error.hpp"
#include "enumerate/landscape/adjacency.hpp"
#include "enumerate/reached_states.hpp"
#include "tools/cli/study_graphs.hpp"
#include "tools/io/file_name.hpp"
#include "tools/io/process_writer.hpp"
#include "tools/render/census_view.hpp"
#include "tools/render/landscape_view.hpp"

namespace argmap {
namespace {

std::vector<std::string> export_kinds() {
  return {"process", "dot", "graphml", "plateaus"};
}

std::string export_kind(const Invocation& invocation) {
  const std::string ending = file_ending(invocation.output);
  std::string by_ending = invocation.has("--graph") ? "dot" : "process";
  if (ending == ".dot" || ending == ".gv") by_ending = "dot";
  if (ending == ".graphml") by_ending = "graphml";
  const bool names_other_format =
      std::ranges::count(std::array{".json", ".csv", ".svg", ".png", ".pdf"}, ending) > 0;
  if (invocation.has("--graph") && !invocation.has("--as") &&
      (names_other_format || invocation.has("--format")))
    throw InputError({"--graph"},
                     "a graph is written as .dot or .graphml; Graphviz's 'dot -Tsvg' draws the first");
  std::string kind = invocation.value("--as").value_or(by_ending);
  if (std::ranges::count(export_kinds(), kind) == 0)
    throw InputError({"--as"}, unknown_name("kind of file", kind, export_kinds()));
  if (kind != "dot" && kind != "graphml")
    invocation.refuse(graph_flags(), "this needs --as dot or --as graphml");
  return kind;
}

ExitCode export_graph(Context& context, const std::string& kind) {
  StudyGraph made;
  const std::string reason = run_until_stopped([&] { made = make_study_graph(context); });
  if (!reason.empty()) return context.write_nothing(reason);
  return context.publish(kind == "dot" ? to_dot(made.graph) : to_graphml(made.graph), made.stop_reason);
}

ExitCode export_plateaus(Context& context) {
  const Study study = context.load_study();
  AdjacencyBuilder builder(study.sample, study.policies);
  const Census census = context.visit_regions(study.sample, study.policies, builder);
  context.progress().stage = "finding neighbours";
  const std::vector<Landscape> landscapes = {builder.build(Contact::touch, census.stop_reason),
                                             builder.build(Contact::facet, census.stop_reason)};
  const auto json = [&] {
    Json whole = census_json(study, census);
    whole["landscape"] = landscape_json(landscapes);
    return whole;
  };
  const auto report = [&] {
    Report whole = landscape_report(landscapes);
    whole.insert(whole.begin(), census_summary(census));
    whole.emplace_back(census_notes(study, census));
    return whole;
  };
  return context.publish(
      {landscapes.back().stop_reason, json, report, [&] { return plateau_rows(landscapes); }});
}

// Part of a process would pass for a whole one with other counts, so a stopped run writes nothing.
ExitCode export_process(Context& context) {
  if (context.invocation().max_regions)
    throw InputError({"--max-regions"}, "a process file is written whole or not at all");
  std::string content;
  const std::string reason = run_until_stopped([&] {
    const Study study = context.load_study();
    context.progress().stage = "finding the reached states";
    content = write_process(tabulate_reached_states(study.sample, study.policies), study.policies);
  });
  if (!reason.empty()) {
    context.complain("stopped (" + reason + "); a process file is written whole or not at all");
    return ExitCode::partial;
  }
  if (content.size() > file_size_limit)
    context.warn({"the process file is beyond the 256 MiB that argmap reads"});
  return context.publish(content, "");
}

ExitCode execute_export(Context& context) {
  const std::string kind = export_kind(context.invocation());
  if (kind == "plateaus") return export_plateaus(context);
  return kind == "process" ? export_process(context) : export_graph(context, kind);
}

}  // namespace

Command export_command() {
  std::vector<Flag> flags = graph_flags();
  flags.insert(flags.begin(),
               {"--as", "process, dot, graphml or plateaus; by default from the ending of --output", "KIND",
                export_kinds()});
  return {
      "export",         "Write a study as a process file or a graph, or count its plateaus and local minima",
      study_input_help, "argmap export examples/knapsack/study.toml --graph adjacency --output regions.dot",
      std::move(flags), execute_export};
}

}  // namespace argmap
