cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With paths relative to the checkout, every clone shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${checkout} ${CCACHE})
endif()

# Settings shared by every target of ours.
add_library(hoophole_options INTERFACE)
target_include_directories(hoophole_options INTERFACE ${checkout})
if(MSVC)
    # Before Visual Studio 2022, /fp:precise could fuse a multiply and an add. clang-cl does unless it is told not to.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC" AND MSVC_VERSION LESS 1930)
        message(FATAL_ERROR "The simulation needs Visual Studio 2022 or later to give the same bits as elsewhere.")
    endif()
    set(exact_arithmetic /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    target_compile_options(hoophole_options INTERFACE /utf-8 /bigobj /permissive-)
else()
    # A fused multiply rounds once where the source rounds twice, and only some processors have one. A square root that
    # may set errno is a call to the maths library.
    set(exact_arithmetic -ffp-contract=off -fno-math-errno)
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(hoophole_options INTERFACE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                                                      $<$<BOOL:${HOOPHOLE_WERROR}>:-Werror>)
endif()
target_compile_options(hoophole_options INTERFACE ${exact_arithmetic})

# Defines HOOPHOLE_VERSION in these sources alone, so that a new version does not compile everything again.
function(hoophole_give_version)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_DEFINITIONS HOOPHOLE_VERSION="${PROJECT_VERSION}")
endfunction()
