#pragma once

#include <optional>
#include <string>
#include <vector>

#include "enumerate/landscape/landscape.hpp"
#include "enumerate/verification.hpp"
#include "tools/page/page_regions.hpp"
#include "tools/plot/figure.hpp"

namespace argmap {

struct PageParts {
  std::string version;
  /// Each, or else why there is none.
  std::optional<Figure> picture = {};
  std::string no_picture = {};
  std::vector<Landscape> landscapes = {};
  std::string no_landscape = {};
  /// Empty if every part is complete.
  std::string stop_reason = {};
};

/// One HTML file that loads nothing else.
std::string write_page(const Study& study, const Census& census, const Verification& verification,
                       const PageRegions& regions, const PageParts& parts);

}  // namespace argmap
