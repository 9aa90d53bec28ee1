# The race of rigid bodies, native against native. Jolt joins it if scripts/race has fetched that.
add_executable(hoophole-race main.cpp layouts.cpp bullet.cpp)
target_link_libraries(hoophole-race PRIVATE hoophole_world_json PkgConfig::Bullet)
add_dependencies(hoophole-checks hoophole-race)

set(HOOPHOLE_JOLT "" CACHE PATH "The folder that has conda-forge's build of Jolt")
if(HOOPHOLE_JOLT)
    target_sources(hoophole-race PRIVATE jolt.cpp)
    target_compile_definitions(hoophole-race PRIVATE HOOPHOLE_JOLT)
    target_include_directories(hoophole-race SYSTEM PRIVATE ${HOOPHOLE_JOLT}/include)
    target_link_libraries(hoophole-race PRIVATE ${HOOPHOLE_JOLT}/lib/libJolt.so)
    # As that library was compiled.
    set_source_files_properties(jolt.cpp PROPERTIES
        COMPILE_DEFINITIONS "JPH_SHARED_LIBRARY;JPH_CROSS_PLATFORM_DETERMINISTIC;JPH_OBJECT_STREAM"
        COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt;-mlzcnt;-mf16c")
endif()
