# Copies the given headers, named from the top of the source tree, to FOLDER/argmap, and makes them include
# one another there. So a project sees the same headers whether it fetches argmap or finds it installed.
function(argmap_stage_headers folder)
  file(GLOB_RECURSE stale ${folder}/*)
  foreach(header IN LISTS ARGN)
    set(source ${PROJECT_SOURCE_DIR}/${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})

    file(STRINGS ${source} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]*)\".*$" "\\1")
    list(REMOVE_ITEM includes ${ARGN})
    if(includes)
      message(FATAL_ERROR "The public header ${header} includes ${includes}, which is not public. "
                          "Declare what it needs instead, or extend the list in tools/api/CMakeLists.txt.")
    endif()

    file(READ ${source} content)
    string(REGEX REPLACE "#include \"(tools/api/)?" "#include \"argmap/" content "${content}")
    string(REGEX REPLACE "^tools/api/" "" name ${header})
    file(CONFIGURE OUTPUT ${folder}/argmap/${name} CONTENT "@content@" @ONLY)
    list(REMOVE_ITEM stale ${folder}/argmap/${name})
  endforeach()
  if(stale)
    file(REMOVE ${stale})
  endif()
endfunction()
