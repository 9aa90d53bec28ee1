#include "core/mesh/flat_shading.h"

namespace hoophole {

bool isInverted(const Mesh& mesh, std::size_t triangle) {
    const auto normalAt = [&](std::size_t corner) { return Vec3(mesh.corner(triangle, corner).normal); };
    return !(glm::dot(mesh.areaOf(triangle), normalAt(0) + normalAt(1) + normalAt(2)) > 0);
}

void shadeFlat(Mesh& mesh, std::size_t triangle) {
    const Vec3 area = mesh.areaOf(triangle);
    const Vec3 normal = area != Vec3(0) ? glm::normalize(area) : up;
    for (std::uint32_t& vertex : std::span(mesh.indices).subspan(3 * triangle, 3)) {
        vertex = mesh.copyVertex(mesh, vertex);
        mesh.vertices.back().normal = normal;
    }
}

} // namespace hoophole
