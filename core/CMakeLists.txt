file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE simulation CONFIGURE_DEPENDS sim/*.cpp)
list(REMOVE_ITEM sources ${simulation})
add_library(hoophole_core STATIC ${sources})
target_link_libraries(hoophole_core
    PUBLIC hoophole_sim fmt::fmt tl::expected Threads::Threads
    PRIVATE PkgConfig::Bullet Glu::Glu MuParser::MuParser Stb::Stb meshoptimizer::meshoptimizer)
if(CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang") # Its library hides std::jthread otherwise.
    target_compile_options(hoophole_core PUBLIC -fexperimental-library)
    target_link_options(hoophole_core PUBLIC -fexperimental-library)
endif()
