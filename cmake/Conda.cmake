# CMake looks in /usr before an active conda environment. With conda's compiler that would mix the system's
# headers and libraries with conda's, and the system's older libstdc++ would stop the program from starting.
cmake_path(SET argmap_conda_prefix "$ENV{CONDA_PREFIX}")
cmake_path(IS_PREFIX argmap_conda_prefix "${CMAKE_CXX_COMPILER}" argmap_uses_conda)
if(argmap_conda_prefix AND argmap_uses_conda)
  list(APPEND CMAKE_PREFIX_PATH ${argmap_conda_prefix})
endif()
