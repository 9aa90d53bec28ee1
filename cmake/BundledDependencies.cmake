# For a build of the runtime that takes no library from the system: the bundled ones, under the names that the system's
# have, and what any toolchain must be told so that the simulation gives the same bits.
include(${CMAKE_CURRENT_LIST_DIR}/Architecture.cmake)

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(MSVC)
    set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
else()
    # A toolchain file may turn fast maths on. In a link, that flushes the denormals of the whole game.
    add_compile_options(-fno-fast-math -ffunction-sections -fdata-sections)
    add_link_options(-fno-fast-math)
    if(architecture STREQUAL "x86_32") # The x87 unit keeps more bits than a float has.
        add_compile_options(-msse2 -mfpmath=sse)
    elseif(architecture STREQUAL "arm32") # Its NEON flushes denormals, and only estimates a quotient or a root.
        add_compile_options(-fno-tree-vectorize -fno-tree-slp-vectorize)
    endif()
endif()
if(EMSCRIPTEN)
    # Godot's web templates have no exceptions, and load only a module that agrees with them about threads.
    option(HOOPHOLE_WEB_THREADS "Build for Godot's web templates that have thread support" OFF)
    set(web_options -fPIC -msimd128 -fno-exceptions $<$<BOOL:${HOOPHOLE_WEB_THREADS}>:-pthread>)
    add_compile_options(${web_options})
    add_link_options(${web_options})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/BundledLibraries.cmake)
if(NOT bundled)
    message(FATAL_ERROR "scripts/gather-dependencies could not fetch the source of Bullet and Highway.")
endif()

foreach(library glm::glm tl::expected nlohmann_json::nlohmann_json PkgConfig::Highway)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${library} INTERFACE ${bundled_source})
endforeach()
add_library(PkgConfig::Bullet ALIAS bullet_search)

if(architecture STREQUAL "arm32")
    target_compile_definitions(PkgConfig::Highway INTERFACE HWY_COMPILE_ONLY_EMU128)
elseif(architecture MATCHES "x86_64|universal" AND NOT MINGW)
    target_link_libraries(PkgConfig::Highway INTERFACE highway_dispatch)
else()
    target_compile_definitions(PkgConfig::Highway INTERFACE HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES)
    if(architecture STREQUAL "x86_64") # GCC does not align the stack of Windows for AVX.
        target_compile_options(PkgConfig::Highway INTERFACE -msse4.2)
    endif()
endif()
