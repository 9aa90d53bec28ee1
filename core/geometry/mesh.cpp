#include "core/geometry/mesh.h"

namespace hoophole {

std::uint32_t Mesh::addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv) {
    vertices.push_back({position, normal, uv});
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

void Mesh::addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const Vec3 corner = vertices[a].position;
    if (glm::cross(Vec3(vertices[b].position) - corner, Vec3(vertices[c].position) - corner) != Vec3(0)) {
        indices.insert(indices.end(), {a, b, c});
    }
}

void Mesh::addQuad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 normal = glm::normalize(glm::cross(c - a, d - b));
    const std::uint32_t first = addVertex(a, normal, {0, 1});
    addVertex(b, normal, {1, 1});
    addVertex(c, normal, {1, 0});
    addVertex(d, normal, {0, 0});
    addTriangle(first, first + 1, first + 2);
    addTriangle(first, first + 2, first + 3);
}

void Mesh::append(const Mesh& other, const Pose& pose) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vertex& vertex : other.vertices) {
        addVertex(pose.toWorld(vertex.position), pose.orientation * Vec3(vertex.normal), vertex.uv);
    }
    for (const std::uint32_t index : other.indices) {
        indices.push_back(first + index);
    }
}

void Mesh::scale(const Vec3& factors) {
    for (Vertex& vertex : vertices) {
        vertex.position = Vec3(vertex.position) * factors;
        vertex.normal = glm::normalize(Vec3(vertex.normal) / factors);
    }
}

Bounds Mesh::bounds() const {
    Bounds result;
    for (const Vertex& vertex : vertices) {
        result.include(vertex.position);
    }
    return result;
}

} // namespace hoophole
