#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

/// The same triangles, with one vertex for all those that are alike in every attribute, and none that is unused.
/// Normals and tangents count as alike when they differ only by rounding.
Mesh welded(const Mesh& mesh);

} // namespace hoophole
