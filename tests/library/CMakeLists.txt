# These use the C library as a game does, and link nothing else of ours. yard.gltf is an export without its meshes.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_test$" "" name ${stem})
    set(target library_${stem})
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE hoophole_c hoophole_options glm::glm GTest::gtest_main)
    target_compile_definitions(${target} PRIVATE HOOPHOLE_YARD="${CMAKE_CURRENT_SOURCE_DIR}/yard.gltf"
        HOOPHOLE_SAVED="${CMAKE_CURRENT_SOURCE_DIR}/../scenes/saved/")
    add_test(NAME library/${name} COMMAND ${target})
    hoophole_test_needs(library/${name} ${target})
endforeach()
