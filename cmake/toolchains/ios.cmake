# iPhones and iPads, with Xcode.
set(CMAKE_SYSTEM_NAME iOS)
set(CMAKE_OSX_ARCHITECTURES arm64 CACHE STRING "The processors")
set(CMAKE_OSX_DEPLOYMENT_TARGET 14.0 CACHE STRING "The oldest iOS")
