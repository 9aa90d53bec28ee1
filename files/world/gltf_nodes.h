#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace hoophole {

/// The names of all that is under the named node of a .glb or .gltf, at any depth. A world definition is flat, so only
/// the nodes show what a group contains. There are none if the file has no such node.
std::optional<std::set<std::string>> namesUnderNode(std::string_view gltfBytes, std::string_view name);

} // namespace hoophole
