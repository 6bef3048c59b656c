#include "geometry/map/contacts.hpp"

#include <algorithm>
#include <limits>
#include <mutex>

#include "core/support/interrupt.hpp"
#include "core/support/threads.hpp"

namespace argmap {
namespace {

constexpr std::size_t any_dimensions = std::numeric_limits<std::size_t>::max();

Halfspace closed(Halfspace halfspace) {
  halfspace.strict = false;
  return halfspace;
}

}  // namespace

PieceTrie::Node PieceTrie::descend(Node node, std::size_t factor, std::span<const Halfspace> halfspaces) {
  for (const Halfspace& halfspace : halfspaces) {
    const auto& children = steps_[node].children;
    const auto known = std::ranges::find_if(children, [&](Node child) {
      return steps_[child].factor == factor && steps_[child].halfspace == halfspace;
    });
    if (known != children.end()) {
      node = *known;
      continue;
    }
    steps_[node].children.push_back(steps_.size());
    steps_.push_back({node, factor, halfspace});
    node = steps_.size() - 1;
  }
  return node;
}

void PieceTrie::add_piece(Node node) {
  pieces_.push_back(node);
  steps_[node].is_piece = true;
  for (; node != root; node = steps_[node].parent) steps_[node].pieces_end = pieces_.size();
}

// The closure of a nonempty convex set is what its walls cut out once none is strict.
PieceTrie::Product PieceTrie::closure_of(std::size_t piece) const {
  std::vector<std::vector<Halfspace>> walls(factors_.size());
  for (Node node = pieces_[piece]; node != root; node = steps_[node].parent)
    walls[steps_[node].factor].push_back(closed(steps_[node].halfspace));
  Product cells;
  for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
    const ConeSpace& space = *factors_[factor].space;
    auto whole = std::make_shared<ConeCell>(space, ConeCell::best_method(space));
    auto part = std::make_shared<ConeCell>(space);
    cells.push_back(whole->intersect(walls[factor], *part) == Overlap::some ? part : whole);
  }
  return cells;
}

bool PieceTrie::is_large_enough(const Product& cells, std::size_t most_lost) const {
  std::size_t lost = 0;
  for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
    const std::size_t dimension = cells[factor]->dimension().least;
    if (dimension == 0 && factors_[factor].ignores_apex) return false;
    lost += factors_[factor].space->dimension() - dimension;
  }
  return lost <= most_lost;
}

bool PieceTrie::is_eligible(std::size_t piece, Contact contact) const {
  return is_large_enough(closure_of(piece), contact == Contact::facet ? 0 : any_dimensions);
}

// Sharing a facet is symmetric, so only later pieces are sought. Some of those may have no interior.
std::vector<std::size_t> PieceTrie::neighbours_of(std::size_t piece, Contact contact) const {
  const bool by_facet = contact == Contact::facet;
  std::vector<std::size_t> found;
  std::vector<std::pair<Node, Product>> pending = {{root, closure_of(piece)}};
  if (!is_large_enough(pending[0].second, by_facet ? 0 : any_dimensions)) return found;
  std::vector<std::shared_ptr<ConeCell>> spares(factors_.size());
  while (!pending.empty()) {
    auto [node, cells] = std::move(pending.back());
    pending.pop_back();
    const Step& step = steps_[node];
    if (node != root) {
      if (step.pieces_end <= (by_facet ? piece + 1 : 0)) continue;
      const Halfspace wall = by_facet ? closed(step.halfspace) : step.halfspace;
      std::shared_ptr<ConeCell>& part = spares[step.factor];
      if (!part) part = std::make_shared<ConeCell>(*factors_[step.factor].space);
      const Overlap overlap = cells[step.factor]->intersect({&wall, 1}, *part);
      if (overlap == Overlap::none) continue;
      if (overlap == Overlap::some) {
        cells[step.factor] = std::move(part);
        if (!is_large_enough(cells, by_facet ? 1 : any_dimensions)) continue;
      }
      if (step.is_piece && node != pieces_[piece]) found.push_back(step.pieces_end - 1);
    }
    for (const Node child : step.children) pending.emplace_back(child, cells);
  }
  return found;
}

void PieceTrie::find_contacts(Contact contact, std::vector<Pair>& pairs) const {
  std::mutex mutex;
  for_each_index(pieces_.size(), [&](std::size_t piece) {
    poll_interrupt();
    const std::vector<std::size_t> found = neighbours_of(piece, contact);
    const std::lock_guard lock(mutex);
    for (const std::size_t other : found) pairs.emplace_back(piece, other);
  });
}

}  // namespace argmap
