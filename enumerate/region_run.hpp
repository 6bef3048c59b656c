#pragma once

#include <cstddef>

#include "core/process/run.hpp"
#include "enumerate/overlay.hpp"

namespace argmap {

/// Runs one instance as all the weights of a certain region do, to see the decisions that its tree leaves
/// out. The observer gets no features and no scores.
Execution run_in_region(const Overlay& overlay, const Overlay::Region& region, std::size_t instance,
                        const DecisionObserver& observe);

}  // namespace argmap
