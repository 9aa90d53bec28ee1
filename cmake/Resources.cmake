# What the programs carry besides their code.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# Compiles the given files under resources/ into the target, as ":/FILE".
function(hoophole_add_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${ARGN})
endfunction()

# Draws the given SVG files under resources/ as FOLDER/FILE.png, and adds those to the list.
function(hoophole_rasterise list folder pixels)
    foreach(name IN LISTS ARGN)
        set(drawing ${PROJECT_SOURCE_DIR}/resources/${name})
        cmake_path(REPLACE_EXTENSION name png)
        cmake_path(GET name PARENT_PATH inner)
        file(MAKE_DIRECTORY ${folder}/${inner})
        add_custom_command(OUTPUT ${folder}/${name} DEPENDS ${drawing} VERBATIM
            COMMAND ${RSVG_CONVERT} --width ${pixels} --height ${pixels} --output ${folder}/${name} ${drawing})
        list(APPEND ${list} ${folder}/${name})
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# A link shows what a later build makes. Windows allows links only in developer mode, so there it may be a copy.
function(hoophole_link_or_copy original link)
    file(CREATE_LINK ${original} ${link} RESULT failure SYMBOLIC)
    if(failure AND IS_DIRECTORY ${original})
        file(COPY ${original}/ DESTINATION ${link})
    elseif(failure AND EXISTS ${original})
        configure_file(${original} ${link} COPYONLY)
    elseif(failure)
        message(WARNING "${link} cannot be a link, so configure again once ${original} has been built.")
    endif()
endfunction()

if(WIN32)
    enable_language(RC)
    find_program(ICOTOOL icotool REQUIRED)
    set(windows_icon ${PROJECT_BINARY_DIR}/hoophole.ico)
    foreach(pixels 16 20 24 32 40 48 64 256)
        hoophole_rasterise(icon_sizes ${PROJECT_BINARY_DIR}/icon/${pixels} ${pixels} desktop/hoophole.svg)
    endforeach()
    list(POP_BACK icon_sizes largest)
    add_custom_command(OUTPUT ${windows_icon} DEPENDS ${icon_sizes} ${largest} VERBATIM
        COMMAND ${ICOTOOL} --create --output ${windows_icon} --raw=${largest} ${icon_sizes})
    add_custom_target(hoophole-icon DEPENDS ${windows_icon})
endif()

# Gives a Windows program its icon, its version information and its manifest.
function(hoophole_describe_program target description)
    if(WIN32)
        set(manifest ${PROJECT_SOURCE_DIR}/resources/windows/program.manifest)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc @ONLY)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES OBJECT_DEPENDS "${windows_icon};${manifest}")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
        add_dependencies(${target} hoophole-icon)
    endif()
endfunction()
