file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hoophole_core STATIC ${sources})
target_link_libraries(hoophole_core
    PUBLIC hoophole_options glm::glm fmt::fmt tl::expected Threads::Threads
    PRIVATE PkgConfig::Bullet PkgConfig::Glu PkgConfig::Highway PkgConfig::MuParser)
