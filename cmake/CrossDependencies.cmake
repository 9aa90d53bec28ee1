# The libraries of a cross-build, under the names that they have in a native one. scripts/cross-build gathers them: the
# headers of those that need no more, and Bullet's source.
set(HOOPHOLE_CROSS_SOURCES ${checkout}/build/cross CACHE PATH "The folder that has include/ and bullet/")

foreach(library glm::glm tl::expected nlohmann_json::nlohmann_json PkgConfig::Highway)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${library} INTERFACE ${HOOPHOLE_CROSS_SOURCES}/include)
endforeach()
# Choosing an instruction set at run time would need Highway's own library.
target_compile_definitions(PkgConfig::Highway INTERFACE HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES)

set(bullet ${HOOPHOLE_CROSS_SOURCES}/bullet/src)
add_library(bullet_search STATIC
    ${bullet}/BulletCollision/BroadphaseCollision/btDbvt.cpp
    ${bullet}/LinearMath/btAlignedAllocator.cpp
    ${bullet}/LinearMath/btConvexHullComputer.cpp)
target_include_directories(bullet_search SYSTEM PUBLIC ${bullet})
target_compile_definitions(bullet_search PUBLIC BT_USE_DOUBLE_PRECISION)
target_compile_options(bullet_search PRIVATE -w -ffp-contract=off -fno-math-errno)
add_library(PkgConfig::Bullet ALIAS bullet_search)
