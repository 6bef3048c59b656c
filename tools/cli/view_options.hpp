#pragma once

// What the command line asks a picture to show, for `plot` and `report`.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tools/cli/context.hpp"
#include "tools/cli/weights_option.hpp"
#include "tools/plot/picture_figure.hpp"

namespace argmap {

std::vector<Flag> view_flags();

/// Reads `--instance`.
std::optional<std::size_t> chosen_instance(const Invocation& invocation, const Sample& sample);

class ViewRequest {
 public:
  /// Throws an InputError where the flags do not fit the study, which must outlive this.
  ViewRequest(const Invocation& invocation, const Study& study);

  /// Empty where the domain cannot be drawn; `advice` then says how to slice it.
  const std::optional<View>& view() const { return view_; }
  std::string advice() const;

  /// `census` is that of the view's policies, whose regions `builder` has had. `number` names a region.
  Figure draw(PictureBuilder& builder, const Census& census,
              const std::function<std::optional<std::size_t>(const PicturedRegion&)>& number = {}) const;

 private:
  void read_corners(const Invocation& invocation);
  void hold_other_types(const Invocation& invocation);
  void check_marks() const;
  std::vector<MarkedWeights> marks_in(const View& fitted) const;
  std::string scope() const;
  Paragraph notes(const Census& census) const;

  const Study* study_;
  std::optional<std::size_t> instance_;
  std::vector<Corners> corners_;                  // by type
  std::vector<std::vector<TypedWeights>> given_;  // by type
  std::optional<View> view_;
};

}  // namespace argmap
