#include "core/policy/network.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/policy/network_size.hpp"

namespace argmap {

std::size_t Activation::degree() const {
  return std::ranges::max_element(pieces, {}, &Polynomial::degree)->degree();
}

bool Activation::is_homogeneous() const {
  const auto is_linear = [](const Polynomial& piece) {
    return piece.degree() <= 1 && piece.constant_term().is_zero();
  };
  for (std::size_t i = 0; i < breakpoints.size(); ++i) {
    if (breakpoints[i] != 0 && pieces[i] != pieces[i + 1]) return false;
  }
  return std::ranges::all_of(pieces, is_linear);
}

RootSum Activation::operator()(const RootSum& value) const {
  std::size_t piece = 0;
  while (piece < breakpoints.size() && value > RootSum(breakpoints[piece])) ++piece;
  return pieces[piece](std::array{value});
}

NetworkShape::NetworkShape(std::vector<std::size_t> widths) : widths_(std::move(widths)), starts_{0} {
  for (std::size_t layer = 0; layer < layers(); ++layer) {
    starts_.push_back(starts_.back() + units(layer) * (inputs(layer) + 1));
  }
}

std::size_t NetworkShape::layer_of(std::size_t index) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin()) - 1;
}

std::string NetworkShape::describe() const {
  return fmt::format("{}", fmt::join(widths_, "-"));
}

NetworkPolicy::NetworkPolicy(NetworkShape shape, Activation activation, std::vector<Polynomial> weights,
                             std::size_t coordinates, Domain domain, EngineChoice engine)
    : Policy(std::move(domain)),
      shape_(std::move(shape)),
      activation_(std::move(activation)),
      weights_(std::move(weights)),
      coordinates_(coordinates),
      engine_(engine) {}

bool NetworkPolicy::frees_every_weight() const {
  for (std::size_t index = 0; index < weights_.size(); ++index) {
    if (weights_[index] != Polynomial::variable(index)) return false;
  }
  return coordinates_ == weights_.size();
}

std::shared_ptr<const NetworkPolicy> NetworkPolicy::reparametrised(std::span<const Polynomial> point,
                                                                   std::size_t coordinates,
                                                                   Domain domain) const {
  std::vector<Polynomial> weights;
  weights.reserve(weights_.size());
  for (const Polynomial& weight : weights_) weights.push_back(weight.substitute(point));
  return std::make_shared<NetworkPolicy>(shape_, activation_, std::move(weights), coordinates,
                                         std::move(domain));
}

NetworkSize size_of(const NetworkShape& shape, const Activation& activation) {
  const std::size_t hidden = shape.layers() - 1;
  std::size_t units = 0;
  for (std::size_t layer = 0; layer < hidden; ++layer) units += shape.units(layer);
  return {hidden, shape.weight_count(), units, activation.pieces.size(),
          std::max<std::size_t>(activation.degree(), 1)};
}

Structure NetworkPolicy::structure() const {
  return lemma_3_7_structure(size_of(shape_, activation_));
}

Integer NetworkPolicy::printed_degree() const {
  return lemma_3_7_printed_degree(size_of(shape_, activation_));
}

RootSum NetworkPolicy::score(std::span<const RootSum> features, std::span<const RootSum> point) const {
  std::vector<RootSum> inputs(features.begin(), features.end());
  for (std::size_t layer = 0; layer < shape_.layers(); ++layer) {
    std::vector<RootSum> outputs;
    outputs.reserve(shape_.units(layer));
    for (std::size_t unit = 0; unit < shape_.units(layer); ++unit) {
      RootSum sum = weights_[shape_.bias_index(layer, unit)](point);
      for (std::size_t input = 0; input < inputs.size(); ++input) {
        if (!inputs[input].is_zero())
          sum.add_product(weights_[shape_.weight_index(layer, unit, input)](point), inputs[input]);
      }
      outputs.push_back(layer + 1 < shape_.layers() ? activation_(sum) : std::move(sum));
    }
    inputs = std::move(outputs);
  }
  return inputs[0];
}

}  // namespace argmap
