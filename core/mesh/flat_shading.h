#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

/// Whether the triangle has no area, or faces against the normals of its corners.
bool isInverted(const Mesh& mesh, std::size_t triangle);

/// Gives the triangle vertices of its own, with the normal of its plane. Its former vertices stay in the mesh.
void shadeFlat(Mesh& mesh, std::size_t triangle);

} // namespace hoophole
