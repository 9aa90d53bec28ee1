#include "core/stage/cutting.h"

namespace hoophole {

CirclePolygon openingOf(double radius, Detail detail) {
    return {radius, detail.segments(CirclePolygon(radius).segments, 16)};
}

std::vector<const ObjectState*> openHolesOf(const Frame& frame) {
    std::vector<const ObjectState*> holes;
    for (const ObjectState& object : frame.sceneObjects()) {
        if (object.holeOpen) {
            holes.push_back(&object);
        }
    }
    return holes;
}

std::vector<const ObjectState*> cuttersOf(const Part& part, const ObjectState& object, const Frame& frame) {
    return part.sheet || part.linesHole ? cuttersOf(part, object, openHolesOf(frame))
                                        : std::vector<const ObjectState*>();
}

std::vector<const ObjectState*> cuttersOf(const Part& part, const ObjectState& object,
                                          std::span<const ObjectState* const> holes) {
    std::vector<const ObjectState*> cutters;
    if (!part.sheet && !part.linesHole) {
        return cutters;
    }
    // A ground's layers are only drawn over its origin, and open where it does.
    const double height = object.pose.position.y + (part.sheet && !object.body().ground ? part.sheet->height : 0);
    const Bounds sheet = part.sheet ? part.mesh.bounds() : Bounds::around(Vec3(0), 0);
    const Vec2 centre = plan(object.pose.toWorld(sheet.centre()));
    const double reach = part.sheet ? glm::length(plan(sheet.size())) / 2 : object.holeRadius;
    for (const ObjectState* other : holes) {
        const std::optional<HoleDef>& hole = other->body().hole;
        if (const Vec2 apart = plan(other->pose.position) - centre;
            glm::dot(apart, apart) < squared(reach + other->holeRadius + 0.01) && other->id != object.id && hole &&
            hole->cuts(other->pose.position.y, height)) {
            cutters.push_back(other);
        }
    }
    return cutters;
}

bool isShown(const Part& part, const ObjectState& object) {
    return !part.linesHole || object.holeOpen;
}

Mesh cutMesh(const Part& part, const ObjectState& object, std::span<const ObjectState* const> cutters) {
    std::vector<Contour> cuts;
    for (const ObjectState* cutter : cutters) {
        cuts.push_back(
            openingOf(cutter->holeRadius, cutter->prefab->detail).contour(object.pose.inverse() * cutter->pose));
    }
    return part.sheet ? carveSheet(*part.sheet, cuts) : carveWalls(part.mesh, cuts);
}

} // namespace hoophole
