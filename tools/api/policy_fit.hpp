#pragma once

#include "core/policy/policy.hpp"
#include "core/process/process.hpp"

namespace argmap {

/// Throws an InputError unless the enumerator can take these. It trusts its callers, as a study's reader has
/// checked everything. This is not installed.
void require_fit(const Sample& sample, const Policies& policies);

}  // namespace argmap
