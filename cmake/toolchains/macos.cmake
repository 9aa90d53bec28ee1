# macOS on both kinds of processor, with Xcode.
set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "The processors")
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "The oldest macOS")
