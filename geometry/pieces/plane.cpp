// Pieces of a plane: lists of cylindrical cells, each refined only by the tests that cut it.

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "geometry/pieces/piece.hpp"
#include "geometry/pieces/plane_cell.hpp"

namespace argmap {
namespace {

/// A cell with what has been learned about it. Pieces share those that a test leaves whole.
class LearningCell {
 public:
  using Pointer = std::shared_ptr<LearningCell>;

  LearningCell(PlaneCell shape, Pointer parent)
      : shape_(std::move(shape)),
        parent_(std::move(parent)),
        across_(range_between(shape_.left, shape_.right)) {
    if (parent_) heights_ = parent_->heights_;
  }

  const PlaneCell& shape() const { return shape_; }
  const DoubleRange& heights() const { return heights_; }
  void learn(Id id, bool is_high) { answers_[id] = is_high; }

  /// The answer on the whole cell, if its box or an earlier cut gives it.
  std::optional<bool> quick_answer(Projection& projection, Id id, const PlaneTest& test) {
    if (const int sign = test.filter.sign_on(across_, heights_)) return sign > 0;
    for (const LearningCell* cell = this; cell != nullptr; cell = cell->parent_.get()) {
      if (const auto found = cell->answers_.find(id); found != cell->answers_.end()) return found->second;
    }
    if (has_own_heights_) return std::nullopt;
    const DoubleRange own = height_range(projection, shape_);
    heights_ = {std::max(heights_.least, own.least), std::min(heights_.most, own.most)};
    has_own_heights_ = true;
    return quick_answer(projection, id, test);
  }

 private:
  PlaneCell shape_;
  Pointer parent_;
  DoubleRange across_;
  DoubleRange heights_;
  bool has_own_heights_ = false;
  std::unordered_map<Id, bool> answers_;
};

class PlaneSpace : public PieceSpace {
 public:
  std::shared_ptr<const Piece> whole() override;
  Projection& projection() { return projection_; }

  const PlaneTest& prepared(Id test) {
    if (const auto found = prepared_.find(test); found != prepared_.end()) return found->second;
    const Bivariate given = to_bivariate(polynomial(test), 2);
    const int orientation = sgn(given.back().back());
    const Id curve =
        projection_.curves().intern(orientation > 0 ? given : to_bivariate(-polynomial(test), 2));
    return prepared_.emplace(test, PlaneTest{curve, orientation, SignFilter(given)}).first->second;
  }

 private:
  Projection projection_;
  std::unordered_map<Id, PlaneTest> prepared_;
};

class PlanePiece : public Piece {
 public:
  using Cells = std::vector<LearningCell::Pointer>;

  PlanePiece(PlaneSpace& space, Cells cells) : space_(space), cells_(std::move(cells)) {}

  Halves split(Id test) const override {
    space_.projection().trim();
    std::array<Cells, 2> sides;
    const PlaneTest& prepared = space_.prepared(test);
    for (const LearningCell::Pointer& cell : cells_) distribute(cell, test, prepared, sides);
    if (sides[0].empty() || sides[1].empty()) return {sides[0].empty()};
    return {std::nullopt, std::make_shared<PlanePiece>(space_, std::move(sides[0])),
            std::make_shared<PlanePiece>(space_, std::move(sides[1]))};
  }

  DimensionRange dimension() const override { return DimensionRange::exactly(widest().dimension()); }

  Witness witness() const override {
    const auto size = [](const std::array<Rational, 2>& point) {
      return Integer(point[0].get_den() * point[1].get_den());
    };
    for (std::size_t rank = widest().dimension() + 1; rank-- > 0;) {
      std::optional<std::array<Rational, 2>> best;
      for (const LearningCell::Pointer& cell : cells_) {
        if (cell->shape().dimension() != rank) continue;
        const auto point = rational_point(space_.projection(), cell->shape());
        if (point && (!best || size(*point) < size(*best))) best = point;
      }
      if (best) return {{(*best)[0], (*best)[1]}};
    }
    return witness_at(any_point(space_.projection(), widest()));
  }

  void trace(Shape& shape) const override {
    space_.projection().trim();
    for (const LearningCell::Pointer& cell : cells_) trace_cell(space_.projection(), cell->shape(), shape);
  }

 private:
  const PlaneCell& widest() const {
    return (*std::ranges::max_element(cells_, {}, [](const auto& cell) { return cell->shape().dimension(); }))
        ->shape();
  }

  void distribute(const LearningCell::Pointer& cell, Id id, const PlaneTest& test,
                  std::array<Cells, 2>& sides) const {
    if (const std::optional<bool> is_high = cell->quick_answer(space_.projection(), id, test)) {
      sides[*is_high ? 1 : 0].push_back(cell);
      return;
    }
    auto parts = cut_cell(space_.projection(), cell->shape(), cell->heights(), test);
    for (const std::size_t side : {0U, 1U}) {
      if (parts[1 - side].empty()) {
        sides[side].push_back(cell);
        cell->learn(id, side == 1);
        continue;
      }
      for (const PlaneCell& part : parts[side]) {
        sides[side].emplace_back(std::make_shared<LearningCell>(part, cell))->learn(id, side == 1);
      }
    }
  }

  PlaneSpace& space_;
  Cells cells_;
};

std::shared_ptr<const Piece> PlaneSpace::whole() {
  return std::make_shared<PlanePiece>(
      *this, PlanePiece::Cells{std::make_shared<LearningCell>(PlaneCell{}, nullptr)});
}

}  // namespace

std::unique_ptr<PieceSpace> make_plane_space() {
  return std::make_unique<PlaneSpace>();
}

}  // namespace argmap
