#include "core/scene/net_rig.h"

#include "core/geometry/primitives.h"

namespace hoophole {

Mesh NetRig::tubes() const {
    constexpr int sides = 6;
    Mesh mesh;
    for (const Link& cord : cords) {
        mesh.append(tubeMesh(knots[cord.a], knots[cord.b], cordRadius, sides));
    }
    return mesh;
}

} // namespace hoophole
