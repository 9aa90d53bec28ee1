cmake_minimum_required(VERSION 3.25)
project(Hoophole VERSION 0.1.0 DESCRIPTION "Scene editor and asset tool for hoops and holes" LANGUAGES C CXX)

option(HOOPHOLE_WERROR "Treat compiler warnings as errors" OFF)
option(HOOPHOLE_PREVIEW "Build the Export Preview dock, which uses Qt Quick 3D (GPL-3 or commercial)" ON)
option(HOOPHOLE_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(exporters)
add_subdirectory(viewport)
add_subdirectory(translations)
add_subdirectory(editor)

if(HOOPHOLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
