# Most of a source's compile time goes into library headers, which a unity build reads once for a batch.
# These are plain variables, so they do not reach a project that includes this one.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Large batches do the least work, and small ones keep many cores busy.
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  include(ProcessorCount)
  ProcessorCount(argmap_cores)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)
  if(argmap_cores GREATER 0 AND argmap_cores LESS 8)
    math(EXPR CMAKE_UNITY_BUILD_BATCH_SIZE "64 / ${argmap_cores}")
  endif()
endif()
