# cmake -D library=FILE -D libraries=FOLDER -P PlaceLibrary.cmake copies a library to where hoophole.gdextension names it.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/Source.cmake)
cmake_path(GET library FILENAME name)
set(placed ${libraries}/${source_id}/${name})

execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${library} ${placed} RESULT_VARIABLE differs)
if(NOT differs)
    return()
endif()
if(NOT EXISTS ${source_root}/source-id.txt) # A checkout would otherwise keep one for every edit.
    file(GLOB earlier ${libraries}/*/${name})
    file(REMOVE ${placed} ${earlier})
endif()
# Writing into a library would crash a Godot that has it loaded, and renaming another over it does not.
file(MAKE_DIRECTORY ${libraries}/${source_id})
file(COPY_FILE ${library} ${placed}.part)
file(RENAME ${placed}.part ${placed})
message(STATUS "The Godot add-on's library is ${placed}")
