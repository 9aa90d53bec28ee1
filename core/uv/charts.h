#pragma once

#include "core/mesh/mesh.h"

namespace hoophole {

/// A mesh cut into pieces that each lie flat at their true size, unmirrored.
struct Charts {
    Mesh mesh;                        ///< The same triangles, with a vertex for each chart that it is in.
    std::vector<Vec2> points;         ///< Of each vertex: metres from its chart's top left corner.
    std::vector<std::size_t> chartOf; ///< Of each vertex.
    std::vector<Vec2> sizes;          ///< Of each chart.
};

enum class Overlaps : std::uint8_t { KnownAbsent, Possible };

/// Keeps each island of the mesh's texture coordinates that is even, and only scales it. Any other is cut into pieces
/// that are nearly flat. Where overlaps are possible, it also cuts whatever would lie on itself, which is slower.
Charts chartsOf(const Mesh& mesh, Overlaps overlaps);

} // namespace hoophole
