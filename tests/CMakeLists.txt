if(Catch2_VERSION VERSION_LESS 3)
  add_library(argmap_catch STATIC support/catch_main.cpp)
  target_compile_options(argmap_catch PRIVATE -O0)
  target_compile_features(argmap_catch PUBLIC cxx_std_20)
  target_link_libraries(argmap_catch PUBLIC Catch2::Catch2)
else()
  add_library(argmap_catch INTERFACE)
  target_link_libraries(argmap_catch INTERFACE Catch2::Catch2WithMain)
endif()

# One program for the tests below a folder. Those tagged [slow] are not quick, and are added at the end.
function(argmap_add_tests folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  argmap_configure(test_${name})
  # Optimising Catch2's macros costs more time than the tests take.
  target_compile_options(test_${name} PRIVATE -O0)
  target_compile_definitions(test_${name} PRIVATE ARGMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE argmap_catch fmt::fmt ${ARGN})
  add_test(NAME ${name} COMMAND test_${name} "~[slow]~[.]")
  set_tests_properties(${name} PROPERTIES LABELS quick)
endfunction()

argmap_add_tests(core argmap::core)
argmap_add_tests(tools/io argmap::io ZLIB::ZLIB)
add_subdirectory(fuzz)

argmap_add_tests(tools/cluster argmap::cluster)
if(EXISTS ${ARGMAP_LOCAL_RANKS})
  add_test(NAME mpi_messages COMMAND ${ARGMAP_LOCAL_RANKS} 3 $<TARGET_FILE:test_tools_cluster> [ranks])
endif()

add_library(argmap_oracle STATIC support/polyhedron.cpp)
argmap_configure(argmap_oracle)
target_compile_options(argmap_oracle PRIVATE -O0)
target_link_libraries(argmap_oracle PUBLIC argmap::geometry PRIVATE argmap::ppl)

argmap_add_tests(geometry argmap::geometry argmap_oracle CGAL::CGAL)
argmap_add_tests(enumerate argmap::enumerate argmap_oracle)

argmap_add_tests(tools/check argmap::certify)

argmap_add_tests(tools/cli nlohmann_json::nlohmann_json)
add_dependencies(test_tools_cli argmap)
target_compile_definitions(test_tools_cli PRIVATE ARGMAP_PROGRAM_DIR="$<TARGET_FILE_DIR:argmap>")

argmap_add_tests(examples/slides argmap_experiment)
add_dependencies(test_examples_slides argmap argmap_slides)
target_compile_definitions(test_examples_slides PRIVATE ARGMAP_PROGRAM_DIR="$<TARGET_FILE_DIR:argmap>")

foreach(name core geometry enumerate tools_cli)
  add_test(NAME ${name}_slow COMMAND test_${name} [slow])
endforeach()
# The longest start first.
set_tests_properties(tools_cli enumerate tools_cli_slow PROPERTIES COST 50)
add_test(NAME tutorial COMMAND test_tools_cli [tutorial])
add_test(NAME browser COMMAND test_tools_cli [browser])
add_test(NAME run_script COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/run_script_test.sh)
add_test(NAME solvers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/solvers_test.sh $<TARGET_FILE:argmap>)
