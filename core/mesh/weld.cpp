#include "core/mesh/weld.h"

#include <meshoptimizer.h>

namespace hoophole {

Mesh welded(const Mesh& mesh) {
    if (mesh.indices.empty()) {
        return {};
    }
    // Vertices are compared by their bytes, so each zero is added to turn -0 into 0.
    const auto rounded = [](const auto& direction) { return glm::round(direction * 1024.0F) + 0.0F; };
    std::vector<Mesh::Vertex> vertices = mesh.vertices;
    for (auto& [position, normal, uv] : vertices) {
        position += 0.0F;
        normal = rounded(normal);
        uv += 0.0F;
    }
    std::vector<glm::vec4> tangents = mesh.tangents;
    for (glm::vec4& tangent : tangents) {
        tangent = rounded(tangent);
    }
    std::vector<meshopt_Stream> streams;
    const auto compare = [&](const auto& items) {
        if (!items.empty()) {
            streams.push_back({items.data(), sizeof(items[0]), sizeof(items[0])});
        }
    };
    compare(vertices);
    compare(tangents);
    compare(mesh.colors);
    compare(mesh.secondUvs);
    compare(mesh.bindings);
    std::vector<std::uint32_t> remap(vertices.size());
    meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(), vertices.size(),
                                     streams.data(), streams.size());
    Mesh result;
    for (const std::uint32_t vertex : mesh.indices) {
        // New indices are given out in the order of first use.
        result.indices.push_back(remap[vertex] < result.vertices.size() ? remap[vertex]
                                                                        : result.copyVertex(mesh, vertex));
    }
    return result;
}

} // namespace hoophole
