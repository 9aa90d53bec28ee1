#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

/// Stands in `Mesh::tangents` for a vertex that has none yet, as when meshes with and without them are joined.
inline const glm::vec4 noTangent(0);

/// Gives a tangent to every vertex that lacks one, by the MikkTSpace method that normal maps are baked for. A vertex
/// is split where its triangles need different tangents, as on the seam of mirrored texture coordinates.
void addTangents(Mesh& mesh, bool ofSecondUvs);

} // namespace hoophole
