# shellcheck shell=bash disable=SC2154 # cache.sh sets the prefix.
# Sourced by scripts/package-windows: how Qt and its picture formats are built for Windows. The decoders are Debian's
# own and not the copies inside Qt, because only those get Debian's security fixes.

build_libpng1.6() {
    cmake_library -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF -DSKIP_INSTALL_{EXPORT,FILES}=ON
}

build_libjpeg_turbo() {
    cmake_library -D{ENABLE_SHARED,WITH_TURBOJPEG,WITH_SIMD}=OFF
}

build_qt6_base() {
    local unused=(
        concurrent dbus network printsupport sql xml androiddeployqt pkg_config vulkan style_windowsvista
        freetype pdf textmarkdownreader textmarkdownwriter textodfwriter systemtrayicon
        calendarwidget columnview commandlinkbutton datawidgetmapper datetimeedit dial fontcombobox fontdialog graphicsview
        graphicseffect lcdnumber mdiarea splashscreen toolbox undoview wizard
        concatenatetablesproxymodel identityproxymodel transposeproxymodel
        direct2d1_1 # This is the platform plugin. The feature direct2d stays, because fonts do not link without it.
        tabletevent # Debian leaves out the header that this needs.
        avx f16c avx2 avx512f vaes # GCC does not align the stack of Windows for AVX.
    )
    unused=("${unused[@]/#/-DFEATURE_}")
    cmake_library -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON -DFEATURE_optimize_size=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF \
        -DINPUT_opengl=desktop -DFEATURE_system_{zlib,png,jpeg}=ON "${unused[@]/%/=OFF}"
}

build_libwebp() {
    cmake_library -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF -DWEBP_USE_THREAD=OFF
}

build_tiff() {
    cmake_library -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,webp}=OFF -DCMAKE_DISABLE_FIND_PACKAGE_{OpenGL,GLUT}=ON
}

build_qt6_imageformats() {
    # CMake does not know what a static libtiff needs.
    cmake_library -DBUILD_SHARED_LIBS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DFEATURE_system_{tiff,webp}=ON \
        -DCMAKE_CXX_STANDARD_LIBRARIES="$prefix/lib/libjpeg.a -lz"
}
