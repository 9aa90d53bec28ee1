#include "exporters/gltf/gltf_net.h"

#include "core/sim/math/required.h"

namespace hoophole {
namespace {

constexpr double boneLength = 0.02;

/// All that a game needs to drive the rig live. Knots are numbered as the skin's joints.
Json describeRig(const NetDef& net, const NetLook& look) {
    Json rig{{"cords", Json::array()},
             {"restLengths", Json::array()},
             {"pins", Json::array()},
             {"strandRadius", look.strandRadius}};
    for (const NetDef::Link& cord : net.cords) {
        rig["cords"].push_back({cord.a, cord.b});
        rig["restLengths"].push_back(net.restLength(cord));
    }
    for (std::size_t knot = 0; knot < net.knots.size(); ++knot) {
        if (net.pinned[knot]) {
            rig["pins"].push_back(knot);
        }
    }
    return {{"hoophole", std::move(rig)}};
}

/// glTF has no bone lengths. Blender makes a bone as long as the way to its nearest child, and a last bone as long as
/// its parent. So the knots get a parent with a child close by, in a skin of their own that nothing uses.
int addRootBone(GltfBuilder& gltf, int rig, const ObjectState& object) {
    const int root = gltf.addNode(rig, {.name = {object.name, "NetRoot"}});
    const Pose tip{up * boneLength};
    gltf.addSkin({object.name, "NetRootSkin"},
                 {root, gltf.addNode(root, {.name = {object.name, "NetRootTip"}, .pose = tip})},
                 std::array{object.pose, object.pose * tip});
    return root;
}

} // namespace

int addNetRig(GltfBuilder& gltf, int parent, const Vec3& parentOffset, const ObjectState& object,
              const ExportSet& set) {
    const NetDef& net = required(object.body().net);
    const NetLook& look = required(object.model().net);
    int rig = gltf.addNode(parent, {.name = {object.name, "NetRig"}, .pose = {Vec3(0) - parentOffset}});
    if (set.hasBlenderHelpers()) {
        rig = addRootBone(gltf, rig, object);
    }
    std::vector<int> joints;
    std::vector<Pose> poses;
    for (std::size_t knot = 0; knot < net.knots.size(); ++knot) {
        const GltfName name{object.name, fmt::format("Knot_{}_{}", knot / look.knotsARow, knot % look.knotsARow)};
        joints.push_back(gltf.addNode(rig, {.name = name, .pose = {net.knots[knot]}}));
        poses.push_back(object.pose * Pose{net.knots[knot]});
    }
    const int skin = gltf.addSkin({object.name, "NetSkin"}, joints, poses);

    const std::vector<const Model*> levels = set.levelsOf(object);
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const NetLook& drawn = required(levels[level]->net);
        // Its vertices are in world axes, so that it is in its place even where skins are ignored.
        Mesh placed;
        placed.append(drawn.part.mesh, object.pose);
        const GltfName name{object.name, drawn.part.name + lodSuffix(level, levels.size())};
        gltf.addNode(GltfBuilder::none, {.name = name,
                                         .mesh = gltf.addMesh(name, placed, &drawn.part.material),
                                         .skin = skin,
                                         .extras = describeRig(net, drawn)});
    }
    return joints.front();
}

} // namespace hoophole
