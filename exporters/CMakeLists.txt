file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hoophole_exporters STATIC ${sources})
target_link_libraries(hoophole_exporters PUBLIC hoophole_files PRIVATE TinyGLTF::TinyGLTF assimp::assimp)
