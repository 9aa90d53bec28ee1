#include "exporters/gltf/gltf_net.h"

#include "core/scene/net_mesh.h"
#include "exporters/export_set.h"

namespace hoophole {
namespace {

/// All that a game needs to drive the rig live. Knots are numbered as the skin's joints.
Json describeRig(const NetDef& net) {
    Json rig{{"cords", Json::array()}, {"restLengths", Json::array()}, {"pins", Json::array()}};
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

} // namespace

std::vector<int> addNetRig(GltfBuilder& gltf, int objectNode, const ObjectState& object, const NetDef& net) {
    const int rig = gltf.addNode(objectNode, {.name = nodeName(object, "NetRig"), .owner = object.name});
    const NetLook& look = object.model().net;
    std::vector<int> joints;
    std::vector<Pose> poses;
    for (std::size_t knot = 0; knot < net.knots.size(); ++knot) {
        const std::string name =
            nodeName(object, fmt::format("Knot_{}_{}", knot / look.knotsARow, knot % look.knotsARow));
        joints.push_back(gltf.addNode(rig, {.name = name, .owner = object.name, .pose = {net.knots[knot]}}));
        poses.push_back(object.pose * Pose{net.knots[knot]});
    }

    // Its vertices are in world axes, so that it is in its place even where skins are ignored.
    Mesh tubes;
    tubes.append(cordMesh(net), object.pose);
    std::vector<std::uint16_t> jointOfVertex;
    for (std::size_t vertex = 0; vertex < tubes.vertices.size(); ++vertex) {
        const NetDef::Link& cord = net.cords[vertex * net.cords.size() / tubes.vertices.size()];
        jointOfVertex.push_back(static_cast<std::uint16_t>(vertex % 2 == 0 ? cord.a : cord.b));
    }
    const Material material = cordMaterial(look);
    tinygltf::Primitive primitive = gltf.addPrimitive(tubes, &material);
    gltf.bindToJoints(primitive, jointOfVertex);
    const std::string name = nodeName(object, netPart);
    gltf.addNode(GltfBuilder::none, {.name = name,
                                     .owner = object.name,
                                     .mesh = gltf.addMesh(name, {primitive}),
                                     .skin = gltf.addSkin(nodeName(object, "NetSkin"), joints, poses),
                                     .extras = describeRig(net)});
    return joints;
}

} // namespace hoophole
