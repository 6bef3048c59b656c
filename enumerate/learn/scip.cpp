#include "enumerate/learn/scip.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/number/rounding.hpp"

namespace argmap {
namespace {

struct ScipFeature {
  std::string_view feature;
  std::string_view parameter;
  long default_tenths;
};

constexpr auto scip_features = std::to_array<ScipFeature>({{"efficacy", "efficacyweight", 10},
                                                           {"directed-cutoff", "dircutoffdistweight", 0},
                                                           {"objective-parallelism", "objparalweight", 1},
                                                           {"integral-support", "intsupportweight", 1}});

std::size_t scip_index(std::string_view feature) {
  return static_cast<std::size_t>(std::ranges::find(scip_features, feature, &ScipFeature::feature) -
                                  scip_features.begin());
}

/// Whole numbers over a power of two, so that a short rational witness loses nothing, even on a wall.
std::vector<double> as_scaled_doubles(const std::vector<RootSum>& weights) {
  std::vector<Rational> close;
  close.reserve(weights.size());
  for (const RootSum& weight : weights) close.push_back(weight.approximate(128));
  const std::vector<Integer> whole = primitive_multiple(close);
  Integer scale = 1;
  for (const Integer& entry : whole) {
    while (scale < abs(entry)) scale *= 2;
  }
  std::vector<double> result;
  result.reserve(whole.size());
  for (const Integer& entry : whole) result.push_back(round_to_bits(fraction(entry, scale), 53).get_d());
  return result;
}

}  // namespace

std::optional<std::size_t> scip_cut_type(const Sample& sample, const Policies& policies) {
  const auto is_scips = [](const std::string& name) { return scip_index(name) < scip_features.size(); };
  for (const std::size_t type : scored_types(sample)) {
    if (sample.types[type].name == "cut" && std::ranges::all_of(sample.types[type].features, is_scips) &&
        policies[type]->is_linear())
      return type;
  }
  return std::nullopt;
}

std::vector<RootSum> scip_default_weights(const ActionType& type, const Domain& domain) {
  long sum = 0;
  for (const std::string& feature : type.features)
    sum += scip_features.at(scip_index(feature)).default_tenths;
  const long scale = domain.kind == Domain::Kind::simplex && sum > 0 ? sum : 10;
  std::vector<RootSum> weights;
  weights.reserve(type.features.size());
  for (const std::string& feature : type.features)
    weights.emplace_back(fraction(scip_features.at(scip_index(feature)).default_tenths, scale));
  return weights;
}

ScipSettings scip_settings(const Sample& sample, const Policies& policies, const KeptRegion& region,
                           Witnesses witnesses) {
  const std::size_t type = scip_cut_type(sample, policies).value();
  const std::vector<double> values =
      as_scaled_doubles(runnable_weights(*policies[type], witnesses[type]).value());
  ScipSettings settings;
  settings.parameters.reserve(scip_features.size());
  for (const ScipFeature& feature : scip_features)
    settings.parameters.push_back({"cutselection/hybrid/" + std::string(feature.parameter)});
  witnesses[type] = {std::vector<RootSum>(values.size())};
  for (std::size_t j = 0; j < values.size(); ++j) {
    settings.parameters[scip_index(sample.types[type].features[j])].value = values[j];
    settings.has_negative_weight = settings.has_negative_weight || values[j] < 0;
    witnesses[type].numerators[j] = Rational(values[j]);
  }
  if (const std::optional<Weights> weights = runnable_weights(policies, witnesses))
    settings.stays_in_region = region.holds(policies, *weights);
  return settings;
}

}  // namespace argmap
