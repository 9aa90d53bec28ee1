# A world definition as JSON. A game needs only this and the simulation, so it has no Qt and nothing else of the core.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(hoophole_world_json STATIC ${sources})
target_link_libraries(hoophole_world_json PUBLIC hoophole_sim tl::expected PRIVATE nlohmann_json::nlohmann_json)
