#include "core/mesh/primitives.h"
#include "core/mesh/simplify.h"
#include "core/mesh/weld.h"
#include "core/uv/tangents.h"
#include "core/uv/unwrap.h"

#include <gtest/gtest.h>

// tests/interop/models.test.mjs compares tangents with Blender's.
namespace hoophole::test {
namespace {

/// Two squares that face +Z and share an edge at x = 0, on which the picture is mirrored.
Mesh mirroredSquares() {
    Mesh mesh;
    for (const double x : {-1, 0, 1}) {
        for (const double y : {0, 1}) {
            mesh.addVertex({x, y, 0}, {0, 0, 1}, {std::abs(x), 1 - y});
        }
    }
    mesh.indices = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
    return mesh;
}

void expectUnitTangentsAcrossNormals(const Mesh& mesh) {
    ASSERT_EQ(mesh.tangents.size(), mesh.vertices.size());
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const glm::vec4& tangent = mesh.tangents[vertex];
        ASSERT_NEAR(glm::length(glm::vec3(tangent)), 1, 1e-5);
        ASSERT_NEAR(glm::dot(glm::vec3(tangent), mesh.vertices[vertex].normal), 0, 1e-5);
        ASSERT_EQ(std::abs(tangent.w), 1);
    }
}

TEST(Tangents, AMirroredSeamIsSplit) {
    Mesh mesh = mirroredSquares();
    addTangents(mesh, false);
    EXPECT_EQ(mesh.vertices.size(), 8U);
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const float side = corner < 6 ? -1 : 1;
        EXPECT_EQ(mesh.tangents[mesh.indices[corner]], glm::vec4(side, 0, 0, side));
    }
}

TEST(Tangents, TheyFollowTheSetOfCoordinatesThatTheMapUses) {
    Mesh mesh = mirroredSquares();
    for (const Mesh::Vertex& vertex : mesh.vertices) {
        mesh.secondUvs.emplace_back(vertex.position.y, vertex.position.x);
    }
    addTangents(mesh, true);
    EXPECT_EQ(mesh.tangents, std::vector(6, glm::vec4(0, 1, 0, 1)));
}

TEST(Tangents, EveryVertexGetsOneWhateverItsCoordinates) {
    Mesh sphere = sphereMesh(1, 12, 6);
    for (Mesh::Vertex& vertex : sphere.vertices) {
        vertex.uv = glm::min(vertex.uv, 0.5F);
    }
    sphere.addVertex(Vec3(0), up);
    sphere.indices.insert(sphere.indices.end(), {20, 20, 21});
    addTangents(sphere, false);
    expectUnitTangentsAcrossNormals(sphere);
}

TEST(Tangents, AMeshKeepsItsOwnThroughEveryOperation) {
    Mesh own = sphereMesh(1, 24, 12);
    for (const Mesh::Vertex& vertex : own.vertices) { // Round the X axis, which no texture coordinate follows.
        own.tangents.emplace_back(directionOr(glm::cross(Vec3(vertex.normal), Vec3(1, 0, 0)), up), -1);
    }
    Mesh mesh = mirroredSquares();
    mesh.append(own, {{0, 0, 10}, orientationFromDegrees({0, 0, 90})});
    mesh.scale({2, 3, 1});
    mesh = simplified(welded(mesh), 0.5);
    addLightmapUvs(std::array{&mesh});
    addTangents(mesh, false);
    expectUnitTangentsAcrossNormals(mesh);
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const auto& [position, normal, uv] = mesh.vertices[vertex];
        if (position.z > 5 && std::abs(normal.y) < 0.99) {
            const Vec3 expected = glm::normalize(glm::cross(Vec3(normal), up));
            EXPECT_LT(glm::distance(Vec3(mesh.tangents[vertex]), expected), 1e-5);
            EXPECT_EQ(mesh.tangents[vertex].w, -1);
        }
    }
}

} // namespace
} // namespace hoophole::test
