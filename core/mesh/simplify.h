#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

/// The mesh with about this share of its triangles, and at least one. It keeps its texture seams while it can.
Mesh simplified(const Mesh& mesh, double share);

} // namespace hoophole
