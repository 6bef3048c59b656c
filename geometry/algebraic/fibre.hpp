#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "geometry/algebraic/curve_table.hpp"
#include "geometry/algebraic/real_algebraic.hpp"
#include "geometry/algebraic/sign_filter.hpp"

namespace argmap {

/// One of the distinct real roots in y of a curve, counted from below.
struct CurveBranch {
  Id curve;
  std::size_t index;

  friend bool operator==(const CurveBranch&, const CurveBranch&) = default;
};

/// How curves meet one vertical line.
class Fibre {
 public:
  virtual ~Fibre() = default;

  /// The curve's sign just below each branch, and then above the last; a lone 0 if it contains the line.
  virtual const std::vector<int>& signs(Id curve) = 0;
  /// The sign of the height of `first` less that of `second`.
  virtual int order(CurveBranch first, CurveBranch second) = 0;
  virtual DoubleRange range(CurveBranch branch) = 0;
  /// Costly over an irrational x.
  virtual RealAlgebraic height(CurveBranch branch) = 0;
};

std::unique_ptr<Fibre> make_fibre(CurveTable& curves, const RealAlgebraic& x);

/// A vertical line, whose fibre is set up on first use.
class Vertical {
 public:
  Vertical(CurveTable& curves, RealAlgebraic x) : curves_(curves), x_(std::move(x)) {}

  const RealAlgebraic& x() const { return x_; }

  Fibre& fibre() {
    if (!fibre_) fibre_ = make_fibre(curves_, x_);
    return *fibre_;
  }

 private:
  CurveTable& curves_;
  RealAlgebraic x_;
  std::unique_ptr<Fibre> fibre_;
};

}  // namespace argmap
