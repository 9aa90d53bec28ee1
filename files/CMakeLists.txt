add_subdirectory(world)

file(GLOB sources CONFIGURE_DEPENDS *.cpp models/*.cpp scene/*.cpp scene/migrations/*.cpp tables/*.cpp)
add_library(hoophole_files STATIC ${sources})
target_link_libraries(hoophole_files
    PUBLIC hoophole_core hoophole_world_json hoophole_platform Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE Csv::Csv)

file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/scenes/*)
hoophole_add_resources(hoophole_files scenes ${scenes})

file(GLOB reader_sources CONFIGURE_DEPENDS models/reader/*.cpp)
list(FILTER reader_sources EXCLUDE REGEX "/svg_(librsvg|resvg)\\.cpp$")
add_executable(hoophole-read-model ${reader_sources} models/reader/svg_${svg_renderer}.cpp models/model_message.cpp)
target_link_libraries(hoophole-read-model PRIVATE hoophole_core hoophole_world_json hoophole_platform Qt6::Gui assimp::assimp
    nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer Draco::Draco Svg::Renderer Stb::Stb)
hoophole_describe_program(hoophole-read-model "Hoophole model reader")

# ModelFiles looks for it here, relative to the running program. Windows finds DLLs only beside a program.
set(reader_folder libexec/hoophole)
if(WIN32)
    set(reader_folder bin)
endif()
set_target_properties(hoophole-read-model PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${reader_folder})
install(TARGETS hoophole-read-model RUNTIME DESTINATION ${reader_folder})
