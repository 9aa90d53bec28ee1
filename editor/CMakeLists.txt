# All of the editor but main(), so that the tests can drive the real window.
file(GLOB sources CONFIGURE_DEPENDS app/* commands/* common/* document/* export/* fields/* inspector/* instruments/* outliner/*
    playback/* tools/*)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(hoophole_editor STATIC ${sources})
set_target_properties(hoophole_editor PROPERTIES AUTOMOC ON)
target_link_libraries(hoophole_editor PUBLIC hoophole_exporters hoophole_viewport hoophole_translations Qt6::Widgets
                                             Threads::Threads)

if(HOOPHOLE_PREVIEW)
    target_sources(hoophole_editor PRIVATE preview/export_preview.cpp preview/export_preview.h)
    target_link_libraries(hoophole_editor PUBLIC Qt6::QuickWidgets)
    target_compile_definitions(hoophole_editor PUBLIC HOOPHOLE_PREVIEW)
    hoophole_add_resources(hoophole_editor qml qml/ExportPreview.qml qml/FirstContext.qml)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB thumbnails CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/thumbnails/*)
hoophole_add_resources(hoophole_editor thumbnails ${thumbnails})

# An icon is at most 18 pixels wide at 100%. Qt shrinks it by averaging areas, which is as sharp as drawing it that small.
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/icons/*.svg)
hoophole_rasterise(pictures ${CMAKE_CURRENT_BINARY_DIR}/pictures 144 ${icons})
hoophole_rasterise(pictures ${CMAKE_CURRENT_BINARY_DIR}/pictures 256 desktop/hoophole.svg)
qt_add_resources(hoophole_editor icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}/pictures FILES ${pictures})

add_executable(hoophole WIN32 app/main.cpp)
hoophole_describe_program(hoophole Hoophole)
target_link_libraries(hoophole PRIVATE hoophole_editor)
hoophole_give_version(app/main.cpp)
add_dependencies(hoophole hoophole-read-model)
install(TARGETS hoophole)
