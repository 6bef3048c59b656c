#pragma once

// The graphs that `export` writes.

#include <string>
#include <vector>

#include "tools/cli/context.hpp"
#include "tools/render/graph_files.hpp"

namespace argmap {

struct StudyGraph {
  LabelledGraph graph;
  /// Empty if it is complete.
  std::string stop_reason = {};
};

std::vector<Flag> graph_flags();

/// Reads the study, and builds the graph that the flags ask for. Throws `Stopped` where no part of it is
/// ready.
StudyGraph make_study_graph(Context& context);

}  // namespace argmap
