# CPack runs this. dpkg-shlibdeps fails unless it finds the C library of the Godot library for the other processor, and
# would depend on the package that has it. So it is shown a copy that is in no package.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CPACK_PACKAGE_DIRECTORY}/foreign-libc)
file(GLOB foreign_libc /usr/*-linux-gnu/lib/lib[cm].so.6 /usr/*-linux-gnu/lib/ld-linux*)
list(FILTER foreign_libc INCLUDE REGEX "^/usr/(aarch64|x86_64)-")
file(MAKE_DIRECTORY ${CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS})
file(COPY ${foreign_libc} DESTINATION ${CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS})
