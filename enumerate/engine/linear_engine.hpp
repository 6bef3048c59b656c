#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "enumerate/engine/engine.hpp"
#include "enumerate/engine/proof_arrangement.hpp"
#include "enumerate/engine/score_differences.hpp"

namespace argmap {

/// The domain as a cone in `coordinates` weights.
ConeSpace make_cone_space(const Domain& domain, std::size_t coordinates);

/// Under a linear score, an action wins on a convex cone: it beats each earlier action strictly, and each
/// later one weakly.
class LinearEngine : public Engine {
 public:
  LinearEngine(const Policy& policy, Counting proof_cells);
  LinearEngine(const LinearEngine&) = delete;
  LinearEngine& operator=(const LinearEngine&) = delete;
  ~LinearEngine() override;

  std::string name() const override { return "cones"; }
  std::unique_ptr<const Cell> domain() const override;
  std::size_t dimension() const override { return space_.dimension(); }
  std::vector<Branch> split(const Cell& cell, const FeatureMatrix& features) override;
  Sharing sharing() const override { return Sharing::one_for_all; }
  std::size_t degree_met() const override { return 1; }

  bool note_state(const FeatureMatrix& features) override;
  bool has_proof_cells(const Integer& comparisons) const override { return proof_.is_wanted(comparisons); }
  ProofCellCount count_proof_cells() override { return proof_.count(); }

 private:
  class Splitter;
  struct Splitters;

  ConeSpace space_;
  std::mutex walls_mutex_;
  std::unique_ptr<Splitters> splitters_;
  ProofArrangement proof_;
};

}  // namespace argmap
