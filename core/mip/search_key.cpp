#include "core/mip/search_key.hpp"

#include <cstdint>
#include <initializer_list>

#include "core/mip/search_cache.hpp"
#include "core/support/bytes.hpp"

namespace argmap {
namespace {

/// The terms of the ids of one table, as far as they have been asked for.
class TermMemo {
 public:
  template <class Make>
  Id find_or_make(Id id, const Make& make) {
    if (id >= terms_.size()) terms_.resize(std::size_t{id} + 1, no_id);
    if (terms_[id] == no_id) {
      const Id term = make();  // which may resize `terms_`
      terms_[id] = term;
    }
    return terms_[id];
  }

 private:
  std::vector<Id> terms_;
};

/// Checkpoints hold these terms, so a change here needs a new version of that format. A part's place tells
/// what kind of thing it is, so terms of different kinds may coincide.
class SearchTranslator final : public KeyTranslator {
 public:
  SearchTranslator(SearchCache& cache, TermSink& sink)
      : cache_(&cache), lps_(&cache.lps()), sink_(&sink), tally_trees_(cache.pseudocosts().height() + 1) {}

  Id state(std::string_view bytes) override {
    const SearchKey key = SearchKey::read(bytes);
    std::string round;
    append_key_number(round, key.round);
    return record(round, {list(key.open), point(key.incumbent),
                          tally_tree(key.pseudocosts, cache_->pseudocosts().height()),
                          key.selected ? node(*key.selected) : no_id,
                          key.picked.empty() ? no_id : sink_->set(cuts(key.picked))});
  }

  Id tree_node(std::uint32_t subproblem) override {
    return subproblems_.find_or_make(subproblem, [&] {
      const std::string& bounds = lps_->bounds_of(subproblem).bytes();
      const Id set = lps_->cut_set_of(subproblem);
      if (set == CutTable::no_cuts) return sink_->term(bounds, {});
      const Id part =
          cut_sets_.find_or_make(set, [&] { return sink_->term({}, cuts(lps_->cuts_of(subproblem))); });
      return sink_->term(bounds, {&part, 1});
    });
  }

 private:
  /// Leaves out the fields that are `no_id`. One more byte has a bit for each field that is there.
  Id record(std::string bytes, std::span<const Id> fields) {
    Pseudocosts::Block parts{};  // no record has more fields
    std::size_t count = 0;
    unsigned present = 0;
    for (std::size_t field = 0; field < fields.size(); ++field) {
      if (fields[field] == no_id) continue;
      parts[count++] = fields[field];
      present |= 1U << field;
    }
    bytes.push_back(static_cast<char>(present));
    return sink_->term(bytes, {parts.data(), count});
  }

  // A braced list is evaluated in order, so every compiler gives the sink the same calls.
  Id record(std::string bytes, std::initializer_list<Id> fields) {
    return record(std::move(bytes), std::span(fields.begin(), fields.size()));
  }

  /// For a number that is 0 for none, or else one more than the id that `make` takes.
  template <class Make>
  static Id optional_term(TermMemo& memo, Id number, const Make& make) {
    return number == 0 ? no_id : memo.find_or_make(number, [&] { return make(number - 1); });
  }

  Id list(Id number) {
    return optional_term(lists_, number, [&](Id id) {
      const OpenList::Shapes& shapes = cache_->shapes();
      const auto [top, left, right] = shapes.trees[id];
      const Id top_term = nodes_.find_or_make(top, [&, index = top] { return node(shapes.nodes[index]); });
      return record({}, {top_term, list(left), list(right)});
    });
  }

  Id node(const Node::Identity& identity) {
    const auto [subproblem, bound, depth, rounds_and_side, past] = identity;
    std::string bytes;
    append_key_number(bytes, depth);
    append_key_number(bytes, rounds_and_side);
    return record(std::move(bytes), {tree_node(subproblem), value(bound), history(past)});
  }

  Id value(Id number) {
    return optional_term(values_, number, [&](Id id) {
      return sink_->term(bytes_of_rationals({&lps_->value(id).exact, 1}), {});
    });
  }

  Id point(Id number) {
    return optional_term(points_, number, [&](Id id) { return sink_->term(lps_->point_bytes(id), {}); });
  }

  Id history(Id number) {
    return optional_term(histories_, number, [&](Id id) {
      const NodeHistory& stored = cache_->history(id);
      std::string bytes;
      append_key_number(bytes, stored.column);
      append_rational(bytes, stored.distance);
      return record(std::move(bytes), {value(key_number_of(stored.estimate))});
    });
  }

  Id tally_tree(Id tree, std::size_t height) {
    if (tree == Pseudocosts::no_history) return no_id;
    return tally_trees_[height].find_or_make(tree, [&] {
      const Pseudocosts& costs = cache_->pseudocosts();
      if (height == 0) {
        std::string bytes;
        append_key_number(bytes, costs.tally(tree).count);
        append_rational(bytes, costs.tally(tree).mean);
        return sink_->term(bytes, {});
      }
      Pseudocosts::Block parts = costs.block(tree);
      for (Id& part : parts) part = tally_tree(part, height - 1);
      return record({}, parts);
    });
  }

  std::vector<Id> cuts(std::vector<Id> ids) {
    for (Id& id : ids) id = cuts_.find_or_make(id, [&] { return sink_->term(lps_->cut_bytes(id), {}); });
    return ids;
  }

  SearchCache* cache_;
  const LpCache* lps_;
  TermSink* sink_;
  TermMemo lists_;
  TermMemo nodes_;
  TermMemo subproblems_;
  TermMemo values_;
  TermMemo points_;
  TermMemo histories_;
  TermMemo cuts_;
  TermMemo cut_sets_;
  std::vector<TermMemo> tally_trees_;  // by height
};

}  // namespace

SearchKey SearchKey::read(std::string_view bytes) {
  ByteReader reader(bytes);
  const auto id = [&] { return static_cast<Id>(reader.index(no_id)); };
  SearchKey key{reader.number(), id(), id(), id()};
  if (reader.is_done()) return key;
  for (Id& part : key.selected.emplace()) part = id();
  while (!reader.is_done()) key.picked.push_back(id());
  return key;
}

std::string SearchKey::bytes() const {
  std::string result;
  append_key_number(result, round);
  for (const Id id : {open, incumbent, pseudocosts}) append_key_number(result, id);
  if (!selected) return result;
  for (const Id part : *selected) append_key_number(result, part);
  for (const Id cut : picked) append_key_number(result, cut);
  return result;
}

std::unique_ptr<KeyTranslator> make_search_translator(SearchCache& cache, TermSink& sink) {
  return std::make_unique<SearchTranslator>(cache, sink);
}

}  // namespace argmap
