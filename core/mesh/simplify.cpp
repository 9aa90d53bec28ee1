#include "core/mesh/simplify.h"

#include <meshoptimizer.h>

namespace hoophole {

Mesh simplified(const Mesh& mesh, double share) {
    constexpr std::size_t leastTriangles = 12;
    constexpr float largestError = 0.2F; // As a share of the mesh's size.
    const std::size_t wanted =
        3 * std::max(static_cast<std::size_t>(share * static_cast<double>(mesh.triangleCount())), leastTriangles);
    if (wanted >= mesh.indices.size()) {
        return mesh;
    }
    const float* positions = &mesh.vertices.front().position.x;
    std::vector<std::uint32_t> kept(mesh.indices.size());
    kept.resize(meshopt_simplify(kept.data(), mesh.indices.data(), mesh.indices.size(), positions, mesh.vertices.size(),
                                 sizeof(Mesh::Vertex), wanted, largestError, 0, nullptr));
    if (kept.size() > 3 * wanted / 2) { // Seams and hard edges have stopped it.
        std::vector<std::uint32_t> merged(kept.size());
        merged.resize(meshopt_simplifySloppy(merged.data(), kept.data(), kept.size(), positions, mesh.vertices.size(),
                                             sizeof(Mesh::Vertex), wanted, largestError, nullptr));
        kept = merged.empty() ? kept : merged;
    }
    if (kept.empty()) {
        return mesh;
    }
    Mesh smaller;
    std::vector<std::uint32_t> copies(mesh.vertices.size(), UINT32_MAX);
    for (const std::uint32_t vertex : kept) {
        copies[vertex] = copies[vertex] != UINT32_MAX ? copies[vertex] : smaller.copyVertex(mesh, vertex);
        smaller.indices.push_back(copies[vertex]);
    }
    return smaller;
}

} // namespace hoophole
