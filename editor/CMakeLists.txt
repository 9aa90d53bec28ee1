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

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/icons/*
    ${PROJECT_SOURCE_DIR}/resources/thumbnails/*)
hoophole_add_resources(hoophole_editor icons ${icons} desktop/hoophole.svg)

add_executable(hoophole app/main.cpp)
target_link_libraries(hoophole PRIVATE hoophole_editor)
hoophole_give_version(app/main.cpp)
add_dependencies(hoophole hoophole-read-model)
install(TARGETS hoophole)
