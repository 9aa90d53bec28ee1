#pragma once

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

/// Adds a member, whose value is JSON text, at the end of the root object. That has other members, but not this one.
void insertRootMember(std::string& bytes, std::string_view key, std::string_view value);
/// The same for a value that is too large to copy: it leaves this many spaces, and returns where they start.
std::size_t openRootMember(std::string& bytes, std::string_view key, std::size_t valueSize);

} // namespace hoophole
