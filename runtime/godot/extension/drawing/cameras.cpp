#include "cameras.h"

#include "../godot_classes.h"

#include <algorithm>
#include <cmath>

namespace hoophole::godot {
namespace {

const EngineMethod<Object()> getTree{"Node", "get_tree", 2958820483};
const EngineMethod<Array(StringName)> getGroup{"SceneTree", "get_nodes_in_group", 689397652};
const EngineMethod<Object()> getCamera{"Viewport", "get_camera_3d", 2285090890};
const EngineMethod<Transform3d()> getPose{"Node3D", "get_global_transform", 3229777777};

/// In metres. A shorter move of a camera changes no level of detail.
constexpr float leastMove = 0.5F;

float distanceBetween(const Vector3& a, const Vector3& b) {
    const Vector3 way{a.x - b.x, a.y - b.y, a.z - b.z};
    return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

} // namespace

bool Cameras::update(Object node) {
    Array viewports = getGroup(getTree(node), "_viewports"); // Godot puts each one there, the editor's too.
    std::vector<Camera> now;
    for (std::size_t index = 0; index < viewports.size(); ++index) {
        if (const Object camera = getCamera(viewports[index].as<Object>())) {
            now.push_back({scenarioOf(camera).id, getPose(camera).origin});
        }
    }
    const bool isUnchanged = std::ranges::equal(now, m_cameras, [](const Camera& a, const Camera& b) {
        return a.scenario == b.scenario && distanceBetween(a.position, b.position) < leastMove;
    });
    if (!isUnchanged) {
        m_cameras = std::move(now);
    }
    return !isUnchanged;
}

bool Cameras::isInRange(const Appearance& appearance) const {
    if (!appearance.hasRange()) {
        return true;
    }
    std::optional<float> nearest;
    for (const Camera& camera : m_cameras) {
        if (camera.scenario == appearance.key.scenario) {
            const float distance = distanceBetween(camera.position, appearance.pose.origin);
            nearest = std::min(distance, nearest.value_or(distance));
        }
    }
    const float distance = nearest.value_or(0.0F);
    return distance >= appearance.rangeBegin && (appearance.rangeEnd <= 0 || distance < appearance.rangeEnd);
}

} // namespace hoophole::godot
