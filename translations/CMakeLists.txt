# scripts/update-translations brings the .ts files up to date with the sources.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
add_library(hoophole_translations STATIC ${compiled})
set_target_properties(hoophole_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(hoophole_translations PRIVATE Qt6::Core)
qt_add_resources(hoophole_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
