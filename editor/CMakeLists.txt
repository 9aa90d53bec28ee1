file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(hoophole-cli ${cli_sources})
target_link_libraries(hoophole-cli PRIVATE hoophole_exporters hoophole_render CLI11::CLI11)
