#pragma once

#include <string>
#include <vector>

#include "core/process/run.hpp"
#include "core/support/input_error.hpp"

namespace argmap {

/// Throws an InputError without a location.
std::size_t scored_type_named(const Sample& sample, const std::string& name);

struct TypedWeights {
  std::size_t type = 0;
  std::vector<RootSum> weights;
  Location where;
};

/// Reads one value TYPE=w1,w2,... of a flag. Throws InputError.
TypedWeights parse_typed_weights(const Sample& sample, const Policies& policies, const std::string& flag,
                                 const std::string& value);

/// Reads each `--weights TYPE=w1,w2,...`; with one scored type, "TYPE=" may be left out. A type that is not
/// named gets its domain's centre. Throws InputError.
Weights parse_weights(const Sample& sample, const Policies& policies,
                      const std::vector<std::string>& options);

}  // namespace argmap
