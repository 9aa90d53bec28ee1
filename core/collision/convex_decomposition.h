#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace hoophole {

/// The corners of a few convex pieces that together fill a mesh, and little else. The mesh has at least one triangle,
/// need not be closed, and has +Y up. A convex mesh gives one piece. The result holds under any scaling of the axes.
///
/// The piece whose hull fills the most air is cut in two by the plane that shrinks the hulls most, again and again, and
/// then pieces are merged wherever that fills no more. The cuts follow the mesh's own flat faces, so furniture and
/// buildings come out exact.
std::vector<std::vector<Vec3>> decompose(std::span<const Mesh* const> meshes);

} // namespace hoophole
