#include "core/mesh/mesh.h"

#include "core/mesh/flat_shading.h"

namespace hoophole {
namespace {

/// Keeps a list that is empty or has an item for each vertex so, as `added` vertices join `had`.
template <class Item>
void appendItems(std::vector<Item>& items, std::size_t had, const std::vector<Item>& others, std::size_t added,
                 const Item& blank) {
    if (!items.empty() || !others.empty()) {
        items.resize(had, blank);
        items.insert(items.end(), others.begin(), others.end());
        items.resize(had + added, blank);
    }
}

} // namespace

std::uint32_t Mesh::addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv) {
    vertices.push_back({position, normal, uv});
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

std::uint32_t Mesh::copyVertex(const Mesh& source, std::uint32_t index) {
    const auto copy = [&](auto member) {
        if (!(source.*member).empty()) {
            (this->*member).push_back((source.*member)[index]);
        }
    };
    copy(&Mesh::vertices);
    copy(&Mesh::colors);
    copy(&Mesh::secondUvs);
    copy(&Mesh::tangents);
    copy(&Mesh::bindings);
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
    appendItems(colors, first, other.colors, other.vertices.size(), glm::vec4(1));
    appendItems(secondUvs, first, other.secondUvs, other.vertices.size(), glm::vec2(0));
    appendItems(tangents, first, other.tangents, other.vertices.size(), glm::vec4(0));
    appendItems(bindings, first, other.bindings, other.vertices.size(), {});
    if (pose == Pose()) {
        vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    } else {
        for (const Vertex& vertex : other.vertices) {
            addVertex(pose.toWorld(vertex.position), pose.orientation * Vec3(vertex.normal), vertex.uv);
        }
        for (std::size_t vertex = first; vertex < tangents.size(); ++vertex) {
            tangents[vertex] = {pose.orientation * Vec3(tangents[vertex]), tangents[vertex].w};
        }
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
    for (glm::vec4& tangent : tangents) {
        tangent = {directionOr(Vec3(tangent) * factors, Vec3(0)), tangent.w};
    }
}

void Mesh::dropInvertedTriangles() {
    std::vector<std::uint32_t> kept;
    kept.reserve(indices.size());
    for (std::size_t triangle = 0; triangle < triangleCount(); ++triangle) {
        if (!isInverted(*this, triangle)) {
            const auto first = indices.begin() + static_cast<std::ptrdiff_t>(3 * triangle);
            kept.insert(kept.end(), first, first + 3);
        }
    }
    indices = std::move(kept);
}

Vec3 Mesh::areaOf(std::size_t triangle) const {
    const Vec3 origin = corner(triangle, 0).position;
    return glm::cross(Vec3(corner(triangle, 1).position) - origin, Vec3(corner(triangle, 2).position) - origin) / 2.0;
}

Bounds Mesh::bounds() const {
    Bounds result;
    for (const Vertex& vertex : vertices) {
        result.include(vertex.position);
    }
    return result;
}

} // namespace hoophole
