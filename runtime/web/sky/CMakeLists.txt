# The renderer's own sky as WebAssembly, for the player page. scripts/build-web builds it.
cmake_minimum_required(VERSION 3.25)
if(PROJECT_NAME) # The main build only checks that it compiles.
    add_library(hoophole_web_sky OBJECT sky_module.cpp)
    target_link_libraries(hoophole_web_sky PRIVATE hoophole_options glm::glm)
    return()
endif()

project(HoopholeSky LANGUAGES CXX)
include(../../../cmake/Targets.cmake)
include(../../../cmake/BundledLibraries.cmake)
add_executable(sky sky_module.cpp
    ${checkout}/viewport/render/sky.cpp ${checkout}/viewport/render/sky_map.cpp ${checkout}/core/image/noise.cpp)
set_target_properties(sky PROPERTIES SUFFIX .wasm)
target_include_directories(sky SYSTEM PRIVATE ${bundled_source})
target_link_libraries(sky PRIVATE hoophole_options)
target_link_options(sky PRIVATE -mexec-model=reactor
    LINKER:--export=bakeLighting,--export=levelSize,--export=levelTexels,--export=hazeDistanceAt,--strip-all)
