file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(argmap_experiment STATIC ${sources})
argmap_configure(argmap_experiment)
target_link_libraries(argmap_experiment PUBLIC argmap::plot PRIVATE fmt::fmt)
# A fused multiply-add rounds once where the source rounds twice, and would train a different network.
target_compile_options(argmap_experiment PUBLIC -ffp-contract=off)

add_executable(argmap_slides main.cpp)
argmap_configure(argmap_slides)
set_target_properties(argmap_slides PROPERTIES OUTPUT_NAME argmap-slides)
target_link_libraries(argmap_slides PRIVATE argmap_experiment)
