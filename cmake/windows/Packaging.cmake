# What is installed beside the programs on Windows. scripts/package-windows makes the zip and the installer from it.
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hoophole)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hoophole)

# A game takes hoophole.dll alone. With Microsoft's linker, its files would have the same names as those of hoophole.exe.
target_link_options(hoophole_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
set_target_properties(hoophole_c PROPERTIES PDB_NAME hoophole-library)

if(NOT windows_prefix)
    return()
endif()

# The build folder has them too, so that its programs run under Wine as they are.
function(hoophole_bundle folder)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    foreach(path IN LISTS ARGN)
        if(NOT EXISTS ${path})
            message(FATAL_ERROR "${path} is missing. scripts/package-windows builds or installs it.")
        endif()
        cmake_path(GET path FILENAME name)
        file(REAL_PATH ${path} path)
        hoophole_link_or_copy(${path} ${PROJECT_BINARY_DIR}/${folder}/${name})
        install(FILES ${path} DESTINATION ${folder} RENAME ${name})
    endforeach()
endfunction()

foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    hoophole_bundle(bin ${path})
endforeach()
foreach(name Qt6Core Qt6Gui Qt6OpenGL Qt6OpenGLWidgets Qt6Widgets libcsv resvg)
    hoophole_bundle(bin ${windows_prefix}/bin/${name}.dll)
endforeach()

# This tells Qt where the next two folders are.
file(WRITE ${PROJECT_BINARY_DIR}/bin/qt.conf "[Paths]\nPrefix = ..\n")
install(FILES ${PROJECT_BINARY_DIR}/bin/qt.conf DESTINATION bin)
hoophole_bundle(plugins/platforms ${windows_prefix}/plugins/platforms/qwindows.dll)
foreach(format gif jpeg tiff webp)
    hoophole_bundle(plugins/imageformats ${windows_prefix}/plugins/imageformats/q${format}.dll)
endforeach()
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM languages REPLACE "hoophole_(.*)\\.ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
hoophole_bundle(translations ${languages})

# For the text of SVG logos.
foreach(face Sans Sans-Bold SansMono Serif)
    hoophole_bundle(share/hoophole/fonts /usr/share/fonts/truetype/dejavu/DejaVu${face}.ttf)
endforeach()
