# The renderer and the interaction have no widget in them, so that the command line can draw too.
file(GLOB sources CONFIGURE_DEPENDS camera/*.cpp render/*.cpp render/passes/*.cpp interaction/*.cpp)
add_library(hoophole_render STATIC ${sources})
target_link_libraries(hoophole_render PUBLIC hoophole_core OpenGL::Headers PRIVATE Qt6::Core hoophole_headless_gl)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/shaders/*)
hoophole_add_resources(hoophole_render shaders ${shaders})

file(GLOB widgets CONFIGURE_DEPENDS *.cpp *.h)
add_library(hoophole_viewport STATIC ${widgets})
set_target_properties(hoophole_viewport PROPERTIES AUTOMOC ON)
target_link_libraries(hoophole_viewport PUBLIC hoophole_render Qt6::OpenGLWidgets)
