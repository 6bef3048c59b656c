# The script bin/local-ranks, with which the tests and the benchmark start ranks: `local-ranks N PROGRAM...`.
# They stay on this machine, talk through shared memory, and may outnumber the cores. There is no script
# without Open MPI, nor under sanitizers, which report that library's leaks.
set(ARGMAP_LOCAL_RANKS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/local-ranks)
set(launcher_version "")
if(ARGMAP_WITH_MPI AND MPIEXEC_EXECUTABLE AND NOT ARGMAP_SANITIZE)
  execute_process(COMMAND ${MPIEXEC_EXECUTABLE} --version OUTPUT_VARIABLE launcher_version ERROR_QUIET)
endif()
if(launcher_version MATCHES "Open ?(MPI|RTE)")
  if(launcher_version MATCHES "\\) [1-4]\\.")
    set(version_options "--mca plm isolated --mca btl self,vader --mca oob_tcp_if_include lo")
  else()
    # Unless output is raw, version 5.0 can repeat parts of lines.
    set(version_options "--host localhost --mca btl self,sm --output :raw")
  endif()
  file(CONFIGURE OUTPUT ${ARGMAP_LOCAL_RANKS} @ONLY CONTENT [[#!/bin/sh
if [ "$(id -u)" = 0 ]; then as_root=--allow-run-as-root; else as_root=; fi
exec '@MPIEXEC_EXECUTABLE@' $as_root --oversubscribe --bind-to none --mca pml ob1 \
  @version_options@ --mca odls_base_sigkill_timeout 0 -n "$@"
]])
  file(CHMOD ${ARGMAP_LOCAL_RANKS} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE WORLD_READ WORLD_EXECUTE)
else()
  file(REMOVE ${ARGMAP_LOCAL_RANKS})
endif()
