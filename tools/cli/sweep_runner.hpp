#pragma once

// A sweep as the command line asks for it, for `table` and `plot`.

#include <vector>

#include "tools/cli/context.hpp"
#include "tools/render/sweep_columns.hpp"

namespace argmap {

std::vector<Flag> sweep_flags();
/// Empty unless the user chose some.
std::vector<SweepColumn> read_columns_option(const Invocation& invocation);

SweepResult run_sweep(Context& context);
/// Returns whether there was any.
bool complain_of_violated_rows(Context& context, const SweepResult& result);

}  // namespace argmap
