#pragma once

#include "core/sim/defs/world_def.h"

#include <string_view>
#include <tl/expected.hpp>

namespace hoophole {

// A world definition as JSON, which every glTF export holds at `extras.hoophole.world`. docs/world-definition.md gives
// the format. None of this needs Qt, files or the generators.

/// The version that is written. Every earlier one is read too.
constexpr int worldDefVersion = 2;

/// The text of a glTF's root `extras`. Numbers read back exactly. Each member of `def` has its owner in it.
std::string worldDefExtras(const WorldDef& def);

struct WorldDefError {
    std::string message;  ///< It reads on from the file's name, and names the field that is wrong.
    bool isNewer = false; ///< A later release could read it.
};

/// Reads and checks the definition in the bytes of a .glb or .gltf. Objects get the ids 1, 2, 3, ... in their order.
tl::expected<WorldDef, WorldDefError> readWorldDef(std::string_view gltfBytes);

// One of a definition's `bodies`, or its `settings`, alone. What is read is checked, and an error names the key.

std::string jsonOf(const BodyDef& body);
std::string jsonOf(const WorldSettings& settings);

/// It may leave out `colliders`, and a hull's `faces`, which are then those of the convex hull of its `vertices`.
tl::expected<BodyDef, std::string> readBody(std::string_view json);

/// Applies a JSON merge patch (RFC 7396) to that JSON, without writing it out. A shape that is given another `type`
/// keeps none of its keys. The result is empty if the patch only names numbers and flags that are so already.
tl::expected<std::optional<BodyDef>, std::string> patched(const BodyDef& body, std::string_view patch);
tl::expected<std::optional<WorldSettings>, std::string> patched(const WorldSettings& settings, std::string_view patch);

} // namespace hoophole
