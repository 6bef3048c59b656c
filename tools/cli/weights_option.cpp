#include "tools/cli/weights_option.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "core/support/input_error.hpp"
#include "tools/io/text/typed_number.hpp"
#include "tools/io/text/words.hpp"
#include "tools/render/values.hpp"

namespace argmap {
namespace {

std::size_t weighted_type(const Sample& sample, const std::string& option) {
  const std::vector<std::size_t> scored = scored_types(sample);
  const std::size_t equals = option.rfind('=');
  if (equals == std::string::npos) {
    if (scored.size() == 1) return scored[0];
    throw InputError(
        fmt::format("the study has {}; write TYPE=w1,w2,...", counted(scored.size(), "scored type")));
  }
  return scored_type_named(sample, option.substr(0, equals));
}

std::vector<RootSum> parse_weight_list(std::string_view text) {
  std::vector<RootSum> values;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    values.push_back(parse_typed_root_sum(trim_blanks(text.substr(start, end - start))));
    start = end + 1;
  }
  return values;
}

}  // namespace

std::size_t scored_type_named(const Sample& sample, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(sample.types.size());
  for (const ActionType& type : sample.types) names.push_back(type.name);
  const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  if (index == names.size()) throw InputError(unknown_name("type", name, names));
  if (!sample.types[index].is_scored()) {
    throw InputError(
        fmt::format("'{}' follows the fixed rule '{}' and has no weights", name, sample.types[index].rule));
  }
  return index;
}

TypedWeights parse_typed_weights(const Sample& sample, const Policies& policies, const std::string& flag,
                                 const std::string& value) {
  const Location where{fmt::format("{} {:.200}", flag, value)};
  try {
    const std::size_t type = weighted_type(sample, value);
    std::vector<RootSum> weights = parse_weight_list(std::string_view(value).substr(value.rfind('=') + 1));
    if (weights.size() != policies[type]->coordinates()) {
      throw InputError(fmt::format("'{}' takes {}, not {}", sample.types[type].name,
                                   counted(policies[type]->coordinates(), "weight"), weights.size()));
    }
    return {type, std::move(weights), where};
  } catch (const InputError& error) {
    throw InputError(where, error.what());
  }
}

Weights parse_weights(const Sample& sample, const Policies& policies,
                      const std::vector<std::string>& options) {
  Weights weights(sample.types.size());
  for (const std::string& option : options) {
    TypedWeights given = parse_typed_weights(sample, policies, "--weights", option);
    if (!weights[given.type].empty())
      throw InputError(given.where, fmt::format("'{}' has weights already", sample.types[given.type].name));
    weights[given.type] = std::move(given.weights);
  }
  for (const std::size_t type : scored_types(sample)) {
    if (!weights[type].empty()) continue;
    const std::vector<Rational> centre = policies[type]->domain().centre(policies[type]->coordinates());
    weights[type].assign(centre.begin(), centre.end());
  }
  return weights;
}

}  // namespace argmap
