file(GLOB sources CONFIGURE_DEPENDS *.cpp gltf/*.cpp models/*.cpp reports/*.cpp variants/*.cpp)
add_library(hoophole_exporters STATIC ${sources})
target_link_libraries(hoophole_exporters
    PUBLIC hoophole_core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE TinyGLTF::TinyGLTF assimp::assimp ${CSV_LIBRARY})

file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/scenes/*)
hoophole_add_resources(hoophole_exporters scenes ${scenes})

# ModelFiles looks for it here, relative to the running program.
file(GLOB reader_sources CONFIGURE_DEPENDS models/reader/*.cpp)
add_executable(hoophole-read-model ${reader_sources} models/model_message.cpp)
target_link_libraries(hoophole-read-model PRIVATE hoophole_core Qt6::Gui assimp::assimp)
set_target_properties(hoophole-read-model PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/hoophole)
install(TARGETS hoophole-read-model RUNTIME DESTINATION libexec/hoophole)
