# The parts of the Godot add-on that are not compiled into the programs. They lie in share/hoophole/godot, in a build as
# in an installation. All of a checkout's builds put their libraries in one folder, so that the kit has every one that
# was built, before or after this.
set(HOOPHOLE_GODOT_LIBRARIES ${checkout}/build/godot CACHE PATH "Where the Godot add-on's libraries are put")
set(add_on ${PROJECT_BINARY_DIR}/share/hoophole/godot)
file(MAKE_DIRECTORY ${add_on})
file(CREATE_LINK ${HOOPHOLE_GODOT_LIBRARIES} ${add_on}/libraries SYMBOLIC)

include(${checkout}/cmake/BundledLibraries.cmake)
add_custom_target(hoophole-godot-kit ALL VERBATIM
    COMMAND ${CMAKE_COMMAND} -D add_on=${add_on} -D bundled=${bundled} -P ${CMAKE_CURRENT_LIST_DIR}/Stage.cmake)
add_dependencies(hoophole hoophole-godot-kit)
add_dependencies(hoophole-cli hoophole-godot-kit)
if(NOT bundled)
    message(WARNING "scripts/gather-dependencies could not fetch the source of Bullet and Highway, so this build cannot "
                    "install the Godot add-on. It needs apt and a network. Configure again to try again.")
elseif(HOOPHOLE_GODOT_EXTENSION)
    include(${checkout}/cmake/Architecture.cmake)
    add_subdirectory(${checkout}/runtime/godot/extension)
    add_dependencies(hoophole-godot-kit hoophole-godot)
endif()

install(DIRECTORY ${add_on}/source DESTINATION share/hoophole/godot)
install(FILES ${add_on}/hoophole.gdextension DESTINATION share/hoophole/godot)
install(CODE "
    file(STRINGS \"${add_on}/source/source-id.txt\" source_id)
    file(INSTALL \"${HOOPHOLE_GODOT_LIBRARIES}/\${source_id}\" OPTIONAL USE_SOURCE_PERMISSIONS
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/hoophole/godot/libraries\")")
