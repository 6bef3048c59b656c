#pragma once

#include <vector>

#include "core/policy/slice.hpp"
#include "enumerate/engine/linear_engine.hpp"

namespace argmap {

/// A slice of a linear policy is a linear policy of the scores at its corners.
class SliceEngine final : public LinearEngine {
 public:
  SliceEngine(const LinearSlice& slice, Counting proof_cells)
      : LinearEngine(slice, proof_cells), slice_(&slice) {}

  std::vector<Branch> split(const Cell& cell, const FeatureMatrix& features) override {
    return LinearEngine::split(cell, project(features));
  }
  bool note_state(const FeatureMatrix& features) override {
    return LinearEngine::note_state(project(features));
  }

 private:
  FeatureMatrix project(const FeatureMatrix& features) const {
    FeatureMatrix scores;
    scores.reserve(features.size());
    for (const std::vector<RootSum>& row : features) scores.push_back(slice_->project(row));
    return scores;
  }

  const LinearSlice* slice_;
};

}  // namespace argmap
