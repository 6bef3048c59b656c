argmap_add_library(api .)
add_library(argmap::argmap ALIAS argmap_api)
target_link_libraries(argmap_api PUBLIC argmap::gmpxx Boost::boost PRIVATE argmap::render fmt::fmt)
# Little time is spent in this code.
target_compile_options(argmap_api PRIVATE $<$<CONFIG:Release>:-O1>)

# Each of these is a promise to users, as docs/library.md says.
include(${PROJECT_SOURCE_DIR}/cmake/PublicHeaders.cmake)
argmap_stage_headers(${PROJECT_BINARY_DIR}/include
  core/mip/branch_and_cut.hpp
  core/mip/candidates.hpp
  core/mip/cut.hpp
  core/mip/cuts/options.hpp
  core/mip/features.hpp
  core/mip/model.hpp
  core/mip/side.hpp
  core/number/rational.hpp
  core/number/root_sum.hpp
  core/policy/domain.hpp
  core/policy/policy.hpp
  core/process/execution.hpp
  core/process/process.hpp
  core/process/run.hpp
  core/support/input_error.hpp
  enumerate/execution_graph.hpp
  geometry/wall.hpp
  tools/api/argmap.hpp
  tools/api/count.hpp
  tools/api/graph.hpp
  tools/api/problem.hpp)

# In place of the source tree, which only the library's own sources see.
set_target_properties(argmap_api PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
