# visionOS, with Xcode and CMake 3.28 or later.
set(CMAKE_SYSTEM_NAME visionOS)
set(CMAKE_OSX_ARCHITECTURES arm64 CACHE STRING "The processors")
set(CMAKE_OSX_DEPLOYMENT_TARGET 1.0 CACHE STRING "The oldest visionOS")
