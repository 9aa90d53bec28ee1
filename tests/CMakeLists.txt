find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(hoophole_test_support STATIC ${support})
target_link_libraries(hoophole_test_support PUBLIC hoophole_exporters)
target_compile_definitions(hoophole_test_support PUBLIC HOOPHOLE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# Each FOLDER/NAME_test.cpp is one program and one test, named FOLDER/NAME.
function(hoophole_add_tests folder)
    cmake_parse_arguments(ARG "" "" "LIBRARIES;LAUNCHER" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM target)
        string(REGEX REPLACE "_test$" "" name ${target})
        add_executable(${target} ${source})
        set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${target} PRIVATE hoophole_test_support Qt6::Test ${ARG_LIBRARIES})
        add_test(NAME ${folder}/${name} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${target}>)
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1 max_success=60;PATH=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:$ENV{PATH}")
    endforeach()
endfunction()

hoophole_add_tests(core LIBRARIES rapidcheck PkgConfig::Highway)
hoophole_add_tests(exporters LIBRARIES assimp::assimp Qt6::Gui TinyGLTF::TinyGLTF)
hoophole_add_tests(viewport LIBRARIES hoophole_render)
hoophole_add_tests(cli LIBRARIES Qt6::Gui)
hoophole_add_tests(editor LIBRARIES hoophole_editor
                   LAUNCHER env QT_QPA_PLATFORM=xcb ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1440x900x24")

# Each interop/NAME.test.mjs is one test, run by Node.
file(GLOB interop CONFIGURE_DEPENDS interop/*.test.mjs)
foreach(script IN LISTS interop)
    cmake_path(GET script STEM name)
    add_test(NAME interop/${name} COMMAND node --test-reporter=spec ${script})
    set_tests_properties(interop/${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "PATH=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:$ENV{PATH}")
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(hoophole-benchmarks ${benchmarks})
target_link_libraries(hoophole-benchmarks PRIVATE hoophole_test_support benchmark::benchmark_main PkgConfig::Bullet)
