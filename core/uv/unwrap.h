#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

enum class UvScale : std::uint8_t {
    UnitSquare, ///< All islands together fill the unit square.
    Metres,     ///< For a map that repeats each metre.
};

/// Replaces the texture coordinates of generated meshes with islands of one scale, none of which overlap.
void layOutUvs(std::span<Mesh* const> meshes, UvScale scale);

/// Gives any meshes second texture coordinates for one lightmap: islands of one scale in the unit square, which overlap
/// neither each other nor themselves.
void addLightmapUvs(std::span<Mesh* const> meshes);

} // namespace hoophole
