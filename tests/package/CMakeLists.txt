# The outside project's programs are also built here, so that they are linted and run under sanitizers.
foreach(program own_process own_feature)
  add_executable(${program} ${PROJECT_SOURCE_DIR}/examples/outside/${program}.cpp)
  argmap_configure(${program})
  target_compile_options(${program} PRIVATE -O0)
  target_link_libraries(${program} PRIVATE argmap::argmap)
endforeach()
add_test(NAME outside COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside_test.sh
  $<TARGET_FILE_DIR:own_process> $<TARGET_FILE:argmap> ${PROJECT_SOURCE_DIR}/examples)

add_executable(test_api api_test.cpp)
argmap_configure(test_api)
target_compile_options(test_api PRIVATE -O0)
target_compile_definitions(test_api PRIVATE ARGMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_api PRIVATE argmap_catch argmap::argmap)
add_test(NAME api COMMAND test_api)
set_tests_properties(outside api PROPERTIES LABELS quick)

if(NOT ARGMAP_INSTALL OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The outside project is built with this build's tools and libraries.
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_folder)
cmake_path(CONVERT "${CMAKE_PREFIX_PATH}" TO_NATIVE_PATH_LIST prefixes)
set(environment PATH=path_list_prepend:${cmake_folder} CXX=set:${CMAKE_CXX_COMPILER}
  CMAKE_GENERATOR=set:${CMAKE_GENERATOR})
if(prefixes)
  list(APPEND environment CMAKE_PREFIX_PATH=path_list_prepend:${prefixes})
endif()

# A sanitized library is not one to install, but FetchContent builds its own.
set(package_tests fetch)
if(NOT ARGMAP_SANITIZE)
  list(APPEND package_tests install shell tarball deb)
endif()
foreach(name IN LISTS package_tests)
  add_test(NAME package_${name}
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(package_${name} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}" SKIP_RETURN_CODE 77)
  # The others write the list of installed files in the build folder.
  if(NOT name STREQUAL "fetch")
    set_tests_properties(package_${name} PROPERTIES RESOURCE_LOCK manifest)
  endif()
endforeach()
set_tests_properties(package_fetch PROPERTIES TIMEOUT 3600 LABELS rebuild COST 100)
