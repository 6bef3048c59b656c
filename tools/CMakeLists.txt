argmap_add_library(io io)
target_link_libraries(argmap_io
  PUBLIC argmap::core $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB OpenSSL::Crypto)

argmap_add_library(cluster cluster)
target_link_libraries(argmap_cluster PUBLIC argmap::io PRIVATE fmt::fmt Threads::Threads)
if(ARGMAP_WITH_MPI)
  target_compile_definitions(argmap_cluster PRIVATE ARGMAP_WITH_MPI)
  target_link_libraries(argmap_cluster PRIVATE MPI::MPI_CXX)
endif()

argmap_add_library(check check)
target_link_libraries(argmap_check PUBLIC argmap::io PRIVATE fmt::fmt)

add_executable(argmap_checker standalone/check_main.cpp)
argmap_configure(argmap_checker)
set_target_properties(argmap_checker PROPERTIES OUTPUT_NAME argmap-check)
target_link_libraries(argmap_checker PRIVATE argmap::check)
include(${PROJECT_SOURCE_DIR}/cmake/CheckerIsolation.cmake)
argmap_require_isolated(argmap_checker)

argmap_add_library(certify certify)
target_link_libraries(argmap_certify PUBLIC argmap::check argmap::enumerate PRIVATE fmt::fmt)

argmap_add_library(render render)
target_link_libraries(argmap_render PUBLIC argmap::enumerate argmap::io PRIVATE fmt::fmt)

argmap_add_library(plot plot)
target_link_libraries(argmap_plot PUBLIC argmap::render PRIVATE fmt::fmt)

# The page's style and script become string literals.
argmap_add_library(page page)
target_link_libraries(argmap_page PUBLIC argmap::plot PRIVATE fmt::fmt)
target_include_directories(argmap_page PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
function(argmap_embed name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(literals "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} content)
    string(APPEND literals "R\"embedded(${content})embedded\"\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "@literals@" @ONLY)
endfunction()
argmap_embed(page.css page/page.css)
argmap_embed(page.js page/script/common.js page/script/map.js page/script/list.js page/script/tree.js
  page/script/details.js)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(argmap ${cli_sources})
argmap_configure(argmap)
target_compile_definitions(argmap PRIVATE ARGMAP_VERSION="${PROJECT_VERSION}")
if(ARGMAP_SANITIZE)
  target_compile_definitions(argmap PRIVATE ARGMAP_CHECKS_LEAKS)
  target_compile_options(argmap_io PRIVATE -O0)
endif()
target_link_libraries(argmap PRIVATE argmap::certify argmap::cluster argmap::page CLI11::CLI11 fmt::fmt)
# The link of the lone checker is part of what keeps it apart, so every build of the program makes it.
add_dependencies(argmap argmap_checker)

# Little time is spent in this code, and optimising it further doubles the time of a first build.
foreach(target argmap_cluster argmap_render argmap_plot argmap_page argmap)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  if(ARGMAP_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endforeach()

if(ARGMAP_TESTS)
  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(argmap_bench ${bench_sources})
  argmap_configure(argmap_bench)
  add_dependencies(argmap_bench argmap)
  if(ARGMAP_SANITIZE)
    set_target_properties(argmap_bench PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  set_target_properties(argmap_bench PROPERTIES OUTPUT_NAME argmap-bench)
  target_compile_definitions(argmap_bench PRIVATE ARGMAP_PROGRAM="$<TARGET_FILE:argmap>")
  target_link_libraries(argmap_bench PRIVATE argmap::render argmap::ppl CGAL::CGAL fmt::fmt)
endif()
