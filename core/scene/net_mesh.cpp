#include "core/scene/net_mesh.h"

#include "core/geometry/primitives.h"

namespace hoophole {

Material cordMaterial(const NetLook& look) {
    return {.name = "Cord", .color = look.color, .roughness = 0.9};
}

Mesh cordMesh(const NetDef& net) {
    constexpr int sides = 6;
    Mesh mesh;
    for (const NetDef::Link& cord : net.cords) {
        mesh.append(tubeMesh(net.knots[cord.a], net.knots[cord.b], net.cordRadius, sides));
    }
    return mesh;
}

} // namespace hoophole
