#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hoophole {

// The outer layer of a glTF file: a .glb's chunks, or a .gltf, which is JSON alone.

/// The file's JSON. Empty for a .glb that is cut off before the end of that.
std::optional<std::string_view> jsonChunkOf(std::string_view bytes);

/// A .glb's binary chunk, or as much of it as is there. It has no bytes if the file has no such chunk.
std::string_view binaryChunkOf(std::string_view bytes);

/// Whether it is a .glb that is shorter than its header says.
bool isCutOff(std::string_view bytes);

/// The file with more members at the end of its root object, which has some already. `append` adds their JSON to the
/// end of the string that it is given, each with a comma before it.
std::string withRootMembers(std::string_view bytes, const std::function<void(std::string&)>& append);

} // namespace hoophole
