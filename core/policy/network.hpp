#pragma once

// Definition 3.6 of Cheng and Basu: a multilayer perceptron with a piecewise polynomial activation.

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/number/polynomial.hpp"
#include "core/policy/policy.hpp"
#include "core/theory/structure.hpp"

namespace argmap {

struct Activation {
  std::string name;
  /// Rising. A breakpoint belongs to the piece on its left.
  std::vector<Rational> breakpoints;
  /// One more than the breakpoints, each a rational polynomial in variable 0.
  std::vector<Polynomial> pieces;

  /// α, the greatest degree of a piece.
  std::size_t degree() const;
  /// Whether σ(s·z) = s·σ(z) for all s >= 0, as for ReLU, leaky ReLU and abs.
  bool is_homogeneous() const;
  RootSum operator()(const RootSum& value) const;
};

/// The widths of the inputs, of each hidden layer, and 1 for the output. There is at least one hidden layer.
/// Weights are ordered layer by layer: the matrix by rows, one row a unit, then the biases.
class NetworkShape {
 public:
  explicit NetworkShape(std::vector<std::size_t> widths);

  /// The affine layers, numbered from 0: the hidden ones and the output.
  std::size_t layers() const { return widths_.size() - 1; }
  std::size_t inputs(std::size_t layer) const { return widths_[layer]; }
  std::size_t units(std::size_t layer) const { return widths_[layer + 1]; }
  std::size_t weight_count() const { return starts_.back(); }

  std::size_t weight_index(std::size_t layer, std::size_t unit, std::size_t input) const {
    return starts_[layer] + unit * inputs(layer) + input;
  }
  std::size_t bias_index(std::size_t layer, std::size_t unit) const {
    return starts_[layer] + units(layer) * inputs(layer) + unit;
  }
  std::size_t layer_of(std::size_t index) const;

  /// "2-10-10-1".
  std::string describe() const;

 private:
  std::vector<std::size_t> widths_;
  std::vector<std::size_t> starts_;  // of each layer's weights, and their end
};

/// How a study wants a network's regions found.
struct EngineChoice {
  enum class Kind { automatic, cones, line, plane, z3 };

  Kind kind = Kind::automatic;
  /// Z3's `rlimit` for one query.
  unsigned resource_limit = 100'000;
};

/// What users call the engines, in the order of `EngineChoice::Kind`.
inline std::vector<std::string> engine_names() {
  return {"auto", "cones", "line", "plane", "z3"};
}

/// A network whose weights are affine functions of the free coordinates.
class NetworkPolicy final : public Policy {
 public:
  /// `weights` has one rational polynomial of degree at most 1 for each weight, in `coordinates` variables.
  NetworkPolicy(NetworkShape shape, Activation activation, std::vector<Polynomial> weights,
                std::size_t coordinates, Domain domain, EngineChoice engine = {});

  const NetworkShape& shape() const { return shape_; }
  const Activation& activation() const { return activation_; }
  const std::vector<Polynomial>& weights() const { return weights_; }
  const EngineChoice& engine() const { return engine_; }
  /// Whether the coordinates are the weights themselves, in order. If not, the policy is a slice.
  bool frees_every_weight() const;
  /// The same network in new coordinates, of which `point` gives the present ones as affine functions. Its
  /// engine is chosen afresh.
  std::shared_ptr<const NetworkPolicy> reparametrised(std::span<const Polynomial> point,
                                                      std::size_t coordinates, Domain domain) const;

  std::size_t coordinates() const override { return coordinates_; }
  std::size_t weight_count() const override { return shape_.weight_count(); }
  /// Lemma 3.7 for the whole network, with the repaired degree.
  Structure structure() const override;
  /// Lemma 3.7's degree as printed.
  Integer printed_degree() const;

  RootSum score(std::span<const RootSum> features, std::span<const RootSum> point) const override;

 private:
  NetworkShape shape_;
  Activation activation_;
  std::vector<Polynomial> weights_;
  std::size_t coordinates_;
  EngineChoice engine_;
};

/// Null unless there is a policy, and it is a network.
inline const NetworkPolicy* as_network(const Policy* policy) {
  return dynamic_cast<const NetworkPolicy*>(policy);
}

}  // namespace argmap
