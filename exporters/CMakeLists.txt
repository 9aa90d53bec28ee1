file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(hoophole_exporters STATIC ${sources})
target_link_libraries(hoophole_exporters
    PUBLIC hoophole_core Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Gui TinyGLTF::TinyGLTF)

file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/scenes/*)
hoophole_add_resources(hoophole_exporters scenes ${scenes})
