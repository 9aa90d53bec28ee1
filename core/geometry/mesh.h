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

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Returns the new vertex's index.
    std::uint32_t addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv = Vec2(0));
    /// Leaves out a triangle that has no area, as at the pole of a sphere.
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    /// A flat quad from its corners, counter-clockwise from the lower left. It shows a whole texture, upright.
    void addQuad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);
    void append(const Mesh& other, const Pose& pose = {});
    /// Stretches by positive factors, keeping normals true.
    void scale(const Vec3& factors);

    [[nodiscard]] Bounds bounds() const;
    bool operator==(const Mesh&) const = default;
};

} // namespace hoophole
