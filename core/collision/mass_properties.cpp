#include "core/collision/mass_properties.h"

#include "core/mesh/rounding.h"

#include <LinearMath/btMatrix3x3.h>

namespace hoophole {

namespace {

/// Calls `visit` with the signed volume and the other three corners of each tetrahedron from the origin to a face.
template <class Visit>
void forEachTetrahedron(const Polytope& polytope, Visit visit) {
    for (const Polytope::Face& face : polytope.faces) {
        for (std::size_t corner = 2; corner < face.corners.size(); ++corner) {
            const Vec3& a = polytope.vertices[face.corners[0]];
            const Vec3& b = polytope.vertices[face.corners[corner - 1]];
            const Vec3& c = polytope.vertices[face.corners[corner]];
            visit(glm::dot(a, glm::cross(b, c)) / 6, a, b, c);
        }
    }
}

} // namespace

double volumeOf(const Polytope& polytope) {
    double total = 0;
    forEachTetrahedron(polytope, [&](double volume, const auto&... /*corners*/) { total += volume; });
    return total;
}

MassProperties massPropertiesOf(const Shape& shape, double mass) {
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        return {.inertia = boxInertia(box->size, mass)};
    }
    double total = 0;
    Vec3 moment(0);
    glm::dmat3 spread(0); // The integral of each product of two coordinates.
    for (const Polytope& piece : piecesOf(shape)) {
        forEachTetrahedron(piece, [&](double volume, const Vec3& a, const Vec3& b, const Vec3& c) {
            total += volume;
            moment += (a + b + c) * (volume / 4);
            for (const Vec3& term : {a, b, c, a + b + c}) {
                spread += glm::outerProduct(term, term) * (volume / 20);
            }
        });
    }
    const Vec3 centre = moment / total;
    spread = spread / total - glm::outerProduct(centre, centre);
    const glm::dmat3 tensor = (glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread) * mass;

    btMatrix3x3 diagonal;
    for (int row = 0; row < 3; ++row) {
        diagonal[row] = {tensor[0][row], tensor[1][row], tensor[2][row]};
    }
    btMatrix3x3 axes;
    diagonal.diagonalize(axes, 1e-6, 32); // Jacobi's rotations are of at most 45 degrees each.
    btQuaternion turn;
    axes.getRotation(turn);
    return {rounded(centre, 1e-9) + 0.0,
            {diagonal[0][0], diagonal[1][1], diagonal[2][2]},
            glm::normalize(Quat(turn.w(), turn.x(), turn.y(), turn.z()))};
}

} // namespace hoophole
