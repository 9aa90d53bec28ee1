# shellcheck shell=bash disable=SC2154 # cache.sh sets the prefix.
# Sourced by scripts/package-windows: how each library but Qt and resvg is built for Windows. They are of the versions
# that the editor has on Debian, so that a model, a formula or a carved mesh comes out the same. A step may be run again
# in a source that it has already changed.

# copy_headers FOLDER FILES...
copy_headers() {
    install -D -m 644 -t "$prefix/include/$1" "${@:2}"
}

build_fmtlib() {
    cmake_library -DFMT_{TEST,DOC}=OFF
}

build_muparser() {
    cmake_library -DENABLE_{SAMPLES,OPENMP}=OFF -DBUILD_TESTING=OFF
    # Its header expects a DLL unless it is told otherwise.
    sed -i '1i #define MUPARSER_STATIC' "$prefix/include/muParserFixes.h"
}

build_meshoptimizer() {
    cmake_library
}

build_libcsv() {
    shared=ON plain_library csv '' libcsv.c # It is under the LGPL, so a user can replace it.
    copy_headers . csv.h
}

# Only the tessellator. Windows has one too, which need not cut a polygon as this does.
build_libglu() {
    sed -i 's/__declspec(dllimport)/extern/' include/GL/glu.h
    plain_library GLU '-Iinclude -Isrc/include -DLIBRARYBUILD' \
        src/libtess/{dict,geom,memalloc,mesh,normal,priorityq,render,sweep,tess,tessmono}.c
    copy_headers GL include/GL/glu.h
}

build_libstb() {
    local part
    for part in image image_write rect_pack; do
        printf '#define STB_%s_IMPLEMENTATION\n#include "stb_%s.h"\n' "${part^^}" "$part" >"$part.c"
    done
    plain_library stb '' {image,image_write,rect_pack}.c
    copy_headers stb stb_{image,image_write,rect_pack}.h
}

build_tinygltf() {
    mkdir -p headers
    ln -sfn /usr/include/nlohmann headers/nlohmann
    plain_library tinygltf "-Iheaders -I$prefix/include/stb" tiny_gltf.cpp
    copy_headers . tiny_gltf.h
}

# Without its tools and their file formats. Only the tests use the encoder, and no program that is shipped links it.
build_draco() {
    local sources
    printf '#define DRACO_%s_SUPPORTED\n' {MESH,POINT_CLOUD}_COMPRESSION NORMAL_ENCODING {STANDARD,PREDICTIVE}_EDGEBREAKER \
        BACKWARDS_COMPATIBILITY ATTRIBUTE_{INDICES,VALUES}_DEDUPLICATION >src/draco/draco_features.h
    mapfile -t sources < <(find src/draco/{attributes,compression,core,mesh,metadata,point_cloud} -name '*.cc' ! -name '*test*' | sort)
    plain_library draco '-Isrc -O1' "${sources[@]}"
    (cd src && find draco -name '*.h' -exec cp --parents -t "$prefix/include" {} +)
}

build_minizip() {
    plain_library minizip '' ioapi.c unzip.c
    copy_headers minizip ioapi.h unzip.h
}

# With the formats that Hoophole gives to it, and with glTF, which the tests read back.
build_assimp() {
    mkdir -p headers
    ln -sfn -t headers /usr/include/{utf8,utf8.h}
    sed -i -e '/^find_package(draco/d' -e '/^ *\${\(Poly2Tri\|Clipper\|openddl_parser\|STEPParser\)_SRCS}$/d' code/CMakeLists.txt
    sed -i '/^find_package(draco/d' cmake-modules/assimp-plain-config.cmake.in
    cmake_library -DASSIMP_BUILD_{TESTS,ALL_IMPORTERS_BY_DEFAULT,ALL_EXPORTERS_BY_DEFAULT}=OFF -DASSIMP_WARNINGS_AS_ERRORS=OFF \
        -DASSIMP_BUILD_{OBJ,FBX,STL,PLY,COLLADA,GLTF}_IMPORTER=ON -DASSIMP_BUILD_{OBJ,STL,PLY,COLLADA}_EXPORTER=ON \
        -DASSIMP_IGNORE_GIT_HASH=ON -DASSIMP_BUILD_MINIZIP=ON -DUNZIP_FOUND=ON -DUNZIP_INCLUDE_DIRS="$prefix/include/minizip;$PWD/headers"
}

build_rapidcheck() {
    cmake_library -DCMAKE_CXX_FLAGS_RELEASE='-O1 -w'
}
