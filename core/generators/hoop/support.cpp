#include "core/generators/hoop/support.h"

#include "core/geometry/primitives.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double postSide = 0.15;
constexpr double armSide = 0.08;
constexpr double padSide = 0.27;
constexpr double padHeight = 1.8;
constexpr double plateThickness = 0.03;
constexpr double longestPost = 200;

/// Every piece is a box, which is drawn and collides alike.
struct Beams {
    Prefab& prefab;
    Surface surface;
    Mesh mesh;

    void add(const Vec3& size, const Pose& pose) {
        mesh.append(boxMesh(size), pose);
        prefab.body.colliders.push_back({Role::Support, BoxShape{size}, pose, surface});
    }

    /// From one point to another that lies behind it, in a plane of constant X.
    void addArm(const Vec3& from, const Vec3& to, double side) {
        const Vec3 along = from - to;
        add({side, side, glm::length(along)},
            {(from + to) / 2.0, glm::angleAxis(std::atan2(-along.y, along.z), Vec3(1, 0, 0))});
    }
};

void addPole(Beams& steel, const HoopParams& hoop, const Vec3& mount, const Pose& pose) {
    const double spread = 0.2 * hoop.backboardHeight;
    const Vec3 top = mount + Vec3(0, armSide, -hoop.supportReach - postSide / 2);
    const double upright = std::max((pose.orientation * up).y, 0.1);
    const double length = std::clamp(pose.toWorld(top).y / upright, 2 * spread + 0.3, longestPost);
    steel.add({postSide, length, postSide}, {top - up * (length / 2)});
    steel.addArm(mount - up * armSide, top - up * (2 * armSide), armSide * 1.3);
    steel.addArm(mount - up * spread, top - up * (2 * spread + 0.25), armSide * 0.7);
    steel.add({3 * postSide, plateThickness, 3 * postSide}, {top - up * (length - plateThickness / 2)});

    const double padded = std::min(padHeight, 0.6 * length);
    Beams pad{steel.prefab, {0.2, 0.9}};
    pad.add({padSide, padded, padSide}, {top - up * (length - plateThickness - padded / 2)});
    steel.prefab.model.parts.push_back(
        {"SupportPad", pad.mesh, {.name = "Padding", .color = hoop.padColor, .roughness = 0.75}});
}

void addWallMount(Beams& steel, const HoopParams& hoop, const Vec3& mount) {
    const double spread = 0.2 * hoop.backboardHeight;
    const Vec3 back(0, 0, -hoop.supportReach);
    for (const double side : {-0.14, 0.14}) {
        const Vec3 middle = mount + Vec3(side * hoop.backboardWidth, 0, 0);
        steel.addArm(middle + up * spread, middle + back + up * spread, armSide * 0.7);
        steel.addArm(middle - up * spread, middle + back - up * spread, armSide * 0.7);
        steel.addArm(middle - up * spread + Vec3(0, 0, -0.03), middle + back + up * spread, armSide * 0.45);
        steel.add({postSide, 2 * spread + 0.3, plateThickness}, {middle + back});
    }
}

} // namespace

void addSupport(Prefab& prefab, const HoopParams& hoop, const Pose& pose) {
    if (hoop.support == Support::None) {
        return;
    }
    const double boardBack = -(hoop.rimRadius + hoop.backboardOffset + hoop.backboardThickness);
    const Vec3 plate(0, 0.36 * hoop.backboardHeight - hoop.rimAboveBoardEdge, boardBack - plateThickness / 2);
    const Vec3 mount = plate - Vec3(0, 0, plateThickness / 2);
    Beams steel{prefab, {hoop.boardRestitution, hoop.boardFriction}};
    const double plateWidth = (hoop.support == Support::Pole ? 0.12 : 0.34) * hoop.backboardWidth;
    steel.add({plateWidth, 0.52 * hoop.backboardHeight, plateThickness}, {plate});
    hoop.support == Support::Pole ? addPole(steel, hoop, mount, pose) : addWallMount(steel, hoop, mount);
    prefab.model.parts.push_back({"Support",
                                  steel.mesh,
                                  {.name = "SupportPaint", .color = hoop.supportColor, .roughness = 0.45},
                                  Role::Support});
}

} // namespace hoophole
