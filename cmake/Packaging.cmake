# What is installed beside the programs, and the Debian package. The translations are compiled into the editor.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/hoophole.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/hoophole.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/hoophole.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hoophole)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hoophole)
foreach(page hoophole.1 hoophole-cli.1)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/${page})
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${desktop}/${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# dpkg-shlibdeps finds the linked libraries. These are loaded while the programs run.
set(loaded qt6-qpa-plugins qt6-image-formats-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.5)" qt6-translations-l10n libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core
    "fonts-wqy-microhei | fonts-noto-cjk")
if(HOOPHOLE_PREVIEW)
    list(APPEND loaded qml6-module-qtquick qml6-module-qtqml-workerscript "qml6-module-qtquick3d | qml6-module-quick3d"
        "qml6-module-qtquick3d-assetutils | qml6-module-quick3d-assetutils" qt6-quick3d-assetimporters-plugin)
endif()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hoophole)
set(CPACK_PACKAGE_CONTACT "The Hoophole project")
set(CPACK_PACKAGE_DESCRIPTION "Makes basketball hoops with simulated nets, and ground with real holes that\n\
swallow things. The physics plays live, and the result exports as glTF with\ncolliders and clips.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/ForeignLibc.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PackageLicences.cmake)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
include(CPack)
