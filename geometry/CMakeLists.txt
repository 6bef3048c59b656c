argmap_add_library(geometry .)
# CGAL is only headers, so users of the installed library need not have it.
target_link_libraries(argmap_geometry PUBLIC argmap::number
  PRIVATE argmap::z3 Threads::Threads $<BUILD_INTERFACE:CGAL::CGAL> Boost::boost fmt::fmt)

# CGAL's arrangements cast their records down to handle classes that add no data, which this check reports.
if(ARGMAP_SANITIZE MATCHES "undefined")
  target_compile_options(argmap_geometry PRIVATE -fno-sanitize=vptr)
endif()
