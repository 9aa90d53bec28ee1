# The simulation. It needs only glm, Highway and Bullet, and also builds alone: cmake -S core/sim -B build/sim
cmake_minimum_required(VERSION 3.25)
if(NOT PROJECT_NAME)
    project(HoopholeSim LANGUAGES CXX)
    include(../../cmake/Targets.cmake)
endif()

if(NOT TARGET PkgConfig::Bullet) # Otherwise they are bundled.
    find_package(PkgConfig REQUIRED)
    find_package(glm REQUIRED)
    pkg_check_modules(Bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
    pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hoophole_sim STATIC ${sources})
target_link_libraries(hoophole_sim
    PUBLIC hoophole_options glm::glm
    PRIVATE PkgConfig::Bullet PkgConfig::Highway)
# Otherwise GCC inlines no exported function into position-independent code.
target_compile_options(hoophole_sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(PROJECT_NAME STREQUAL "HoopholeSim")
    option(HOOPHOLE_TESTS "Build the simulation's tests, which need GoogleTest" OFF)
    if(HOOPHOLE_TESTS)
        enable_testing()
        add_subdirectory(../../tests/sim tests)
    endif()
endif()
