add_library(hoophole_platform STATIC application.cpp process.cpp)
target_link_libraries(hoophole_platform PUBLIC hoophole_options Qt6::Core PRIVATE Qt6::Gui)

add_library(hoophole_headless_gl STATIC headless_gl.cpp)
target_link_libraries(hoophole_headless_gl PUBLIC hoophole_options PRIVATE OpenGL::EGL)
