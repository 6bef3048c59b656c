#pragma once

// What `verify` and `report` count beside the regions.

#include <vector>

#include "tools/cli/context.hpp"

namespace argmap {

std::vector<Flag> verify_flags();
CensusOptions verify_options(Context& context);

}  // namespace argmap
