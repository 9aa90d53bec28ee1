# The race of rigid bodies against native Jolt and Bullet. scripts/race builds and runs it.
cmake_minimum_required(VERSION 3.25)
project(HoopholeRace LANGUAGES CXX)
include(../../../cmake/Targets.cmake)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
add_subdirectory(../../../core/sim sim)
add_subdirectory(../../../files/world world)
find_library(JOLT_LIBRARY Jolt REQUIRED)
find_path(JOLT_INCLUDE_DIR Jolt/Jolt.h REQUIRED)

add_executable(hoophole-race main.cpp layouts.cpp jolt.cpp bullet.cpp)
target_link_libraries(hoophole-race PRIVATE hoophole_world_json ${JOLT_LIBRARY} PkgConfig::Bullet)
target_include_directories(hoophole-race SYSTEM PRIVATE ${JOLT_INCLUDE_DIR})
# As conda-forge's library was compiled.
set_source_files_properties(jolt.cpp PROPERTIES
    COMPILE_DEFINITIONS "JPH_SHARED_LIBRARY;JPH_CROSS_PLATFORM_DETERMINISTIC;JPH_OBJECT_STREAM"
    COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt;-mlzcnt;-mf16c")
