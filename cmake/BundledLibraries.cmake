# The source of the libraries that the runtime uses, for whatever must need nothing beside it. It sets `bundled` to the
# folder of scripts/gather-dependencies, which the Godot kit's source has a copy of, or to nothing if it cannot be had.
# Then `bundled_source` is the folder to include from, and bullet_search and highway_dispatch are the static libraries.
include_guard(DIRECTORY)
set(bundled ${checkout}/dependencies)
if(NOT EXISTS ${bundled})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${checkout}/scripts/gather-dependencies)
    execute_process(COMMAND ${checkout}/scripts/gather-dependencies OUTPUT_VARIABLE bundled OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT bundled)
    return()
endif()

# The files keep their old dates, so only a new folder makes the build see a new version.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bundled}/sources.tar.gz)
file(SHA256 ${bundled}/sources.tar.gz digest)
string(SUBSTRING ${digest} 0 8 digest)
set(bundled_source ${CMAKE_BINARY_DIR}/dependencies/${digest})
file(ARCHIVE_EXTRACT INPUT ${bundled}/sources.tar.gz DESTINATION ${bundled_source})

add_library(bullet_search STATIC EXCLUDE_FROM_ALL
    ${bundled_source}/BulletCollision/BroadphaseCollision/btDbvt.cpp
    ${bundled_source}/LinearMath/btAlignedAllocator.cpp
    ${bundled_source}/LinearMath/btConvexHullComputer.cpp)
target_compile_definitions(bullet_search PUBLIC BT_USE_DOUBLE_PRECISION)

# What chooses an instruction set at run time. Highway 1.0 has no abort.cc.
file(GLOB dispatch_sources ${bundled_source}/hwy/targets.cc ${bundled_source}/hwy/per_target.cc ${bundled_source}/hwy/abort.cc)
add_library(highway_dispatch STATIC EXCLUDE_FROM_ALL ${dispatch_sources})

foreach(library bullet_search highway_dispatch)
    target_include_directories(${library} SYSTEM PUBLIC ${bundled_source})
    target_compile_options(${library} PRIVATE -w ${exact_arithmetic})
endforeach()
