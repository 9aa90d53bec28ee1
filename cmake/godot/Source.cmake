# What the Godot add-on's libraries are built from, in a checkout or in the kit's copy of the source. It sets
# `source_id`, which names their folder. A checkout's changes with its code. The kit's is fixed, so that a user who
# mends a file for another compiler still gets a library that the add-on loads.
cmake_path(SET source_root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
if(EXISTS ${source_root}/source-id.txt)
    file(STRINGS ${source_root}/source-id.txt source_id)
    return()
endif()

set(runtime_folders core/sim files/world runtime/c runtime/godot/extension)
list(TRANSFORM runtime_folders REPLACE ".+" "${source_root}/\\0/*" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE runtime_files RELATIVE ${source_root} ${patterns})
list(FILTER runtime_files INCLUDE REGEX "/[^/.]+\\.(cpp|h|map|txt)$")
set(digests "")
foreach(name IN LISTS runtime_files)
    file(SHA256 ${source_root}/${name} digest)
    string(APPEND digests "${name} ${digest}\n")
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 8 digest)
include(${source_root}/cmake/Version.cmake)
set(source_id ${hoophole_version}-${digest})
