add_subdirectory(world)

file(GLOB sources CONFIGURE_DEPENDS *.cpp models/*.cpp scene/*.cpp scene/migrations/*.cpp tables/*.cpp)
add_library(hoophole_files STATIC ${sources})
target_link_libraries(hoophole_files
    PUBLIC hoophole_core hoophole_world_json hoophole_platform Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE ${CSV_LIBRARY})

file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/scenes/*)
hoophole_add_resources(hoophole_files scenes ${scenes})

# ModelFiles looks for it here, relative to the running program.
file(GLOB reader_sources CONFIGURE_DEPENDS models/reader/*.cpp)
add_executable(hoophole-read-model ${reader_sources} models/model_message.cpp)
target_link_libraries(hoophole-read-model PRIVATE hoophole_core hoophole_world_json hoophole_platform Qt6::Gui assimp::assimp
    nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer Draco::Draco PkgConfig::Rsvg PkgConfig::Stb)
set_target_properties(hoophole-read-model PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/hoophole)
install(TARGETS hoophole-read-model RUNTIME DESTINATION libexec/hoophole)
