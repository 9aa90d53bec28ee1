#pragma once

#include "core/mesh/mesh.h"

#include <functional>

namespace hoophole {

/// Moves each vertex by its own matrix, as a skin does, or all by the same. A mirrored triangle still faces outward.
/// A normal that is zero or not finite becomes up, and such a tangent becomes `noTangent`. The indices must be valid.
void transformVertices(Mesh& mesh, const std::function<glm::dmat4(std::size_t vertex)>& matrixOf);

/// The mean of a vertex's joint matrices, from their weighted sum. `otherwise` is for a vertex that has no weights.
inline glm::dmat4 skinMatrix(const glm::dmat4& weightedSum, const glm::dmat4& otherwise) {
    return weightedSum[3].w > 0 ? weightedSum / weightedSum[3].w : otherwise;
}

} // namespace hoophole
