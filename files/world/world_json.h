#pragma once

#include "core/sim/defs/world_def.h"

#include <string_view>
#include <tl/expected.hpp>

namespace hoophole {

// A world definition as JSON, which every glTF export holds at `extras.hoophole.world`. docs/world-definition.md gives
// the format. Neither function needs Qt, files or the generators.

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

} // namespace hoophole
