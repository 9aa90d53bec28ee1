file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE simulation CONFIGURE_DEPENDS sim/*.cpp)
list(REMOVE_ITEM sources ${simulation})
add_library(hoophole_core STATIC ${sources})
target_link_libraries(hoophole_core
    PUBLIC hoophole_sim fmt::fmt tl::expected Threads::Threads
    PRIVATE PkgConfig::Bullet PkgConfig::Glu PkgConfig::MuParser PkgConfig::Stb meshoptimizer::meshoptimizer)
