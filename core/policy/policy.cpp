#include "core/policy/policy.hpp"

#include "core/theory/structure.hpp"

namespace argmap {

Structure Policy::structure() const {
  return {};
}

}  // namespace argmap
