#include "files/models/reader/mesh_transform.h"

#include "core/uv/tangents.h"

namespace hoophole {
namespace {

/// Unlike `directionOr`, it takes a vector of any size, as a file's unit can make one.
Vec3 unitOr(const Vec3& vector, const Vec3& otherwise) {
    const double length = glm::length(vector);
    return std::isnormal(length) ? vector / length : otherwise;
}

} // namespace

void transformVertices(Mesh& mesh, const std::function<glm::dmat4(std::size_t)>& matrixOf) {
    std::vector<int> handedness(mesh.vertices.size());
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const glm::dmat4 matrix = matrixOf(index);
        const glm::dmat3 linear(matrix);
        handedness[index] = glm::determinant(linear) < 0 ? -1 : 1;
        Mesh::Vertex& vertex = mesh.vertices[index];
        vertex.position = matrix * glm::dvec4(vertex.position, 1);
        vertex.normal = unitOr(glm::transpose(glm::inverse(linear)) * Vec3(vertex.normal), up);
        if (!mesh.tangents.empty()) {
            glm::vec4& tangent = mesh.tangents[index];
            const Vec3 direction = unitOr(linear * Vec3(tangent), Vec3(0));
            tangent =
                direction != Vec3(0) ? glm::vec4(direction, (tangent.w < 0 ? -1 : 1) * handedness[index]) : noTangent;
        }
    }
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const std::span corners = std::span(mesh.indices).subspan(3 * triangle, 3);
        if (handedness[corners[0]] + handedness[corners[1]] + handedness[corners[2]] < 0) {
            std::swap(corners[1], corners[2]);
        }
    }
}

} // namespace hoophole
