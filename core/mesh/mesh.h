#pragma once

#include "core/sim/math/math.h"

#include <cstdint>
#include <vector>

namespace hoophole {

/// Indexed triangles, counter-clockwise seen from outside, with unit normals.
struct Mesh {
    struct Vertex {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;

        bool operator==(const Vertex&) const = default;
    };

    /// How a vertex of a skinned mesh follows its joints. The weights add up to 1.
    struct Binding {
        glm::u16vec4 joints{0};
        glm::vec4 weights{1, 0, 0, 0};

        bool operator==(const Binding&) const = default;
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    // Each of these is empty, or has one item for each vertex.
    std::vector<glm::vec4> colors; ///< Linear. They multiply the material's colour.
    std::vector<glm::vec2> secondUvs;
    std::vector<glm::vec4> tangents; ///< As in glTF: a unit vector, and in w the sign of the bitangent.
    std::vector<Binding> bindings;

    /// Returns the new vertex's index.
    std::uint32_t addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv = Vec2(0));
    /// The same for a vertex of `source`, with all that it has. Every vertex of this mesh comes from there.
    std::uint32_t copyVertex(const Mesh& source, std::uint32_t index);
    /// Leaves out a triangle that has no area, as at the pole of a sphere.
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    /// A flat quad from its corners, counter-clockwise from the lower left. It shows a whole texture, upright.
    void addQuad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);
    void append(const Mesh& other, const Pose& pose = {});
    /// Stretches by positive factors, keeping normals true.
    void scale(const Vec3& factors);
    /// Takes out each triangle that has no area or faces against its normals, as where a bevel is too wide for a
    /// corner.
    void dropInvertedTriangles();

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
    [[nodiscard]] const Vertex& corner(std::size_t triangle, std::size_t index) const {
        return vertices[indices[3 * triangle + index]];
    }
    /// Along the triangle's normal, and as long as its area.
    [[nodiscard]] Vec3 areaOf(std::size_t triangle) const;
    [[nodiscard]] Bounds bounds() const;
    bool operator==(const Mesh&) const = default;
};

} // namespace hoophole
