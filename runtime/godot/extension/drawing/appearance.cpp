#include "appearance.h"

#include "../godot_classes.h"

#include <cmath>

namespace hoophole::godot {
namespace {

const EngineMethod<bool()> unreference{"RefCounted", "unreference", 2240911060};
const EngineMethod<Rid()> getScenario{"World3D", "get_scenario", 2944877500};
const EngineMethod<Object()> getWorld{"Node3D", "get_world_3d", 317588385};
const EngineMethod<bool()> isVisible{"Node3D", "is_visible_in_tree", 36873697};
const EngineMethod<Transform3d()> getPose{"Node3D", "get_global_transform_interpolated", 4183770049};
const EngineMethod<Rid()> getBase{"VisualInstance3D", "get_base", 2944877500};
const EngineMethod<std::int64_t()> getLayers{"VisualInstance3D", "get_layer_mask", 3905245786};
const EngineMethod<Object()> getOverride{"GeometryInstance3D", "get_material_override", 5934680};
const EngineMethod<Object()> getOverlay{"GeometryInstance3D", "get_material_overlay", 5934680};
const EngineMethod<int()> getShadowCasting{"GeometryInstance3D", "get_cast_shadows_setting", 3383019359};
const EngineMethod<float()> getTransparency{"GeometryInstance3D", "get_transparency", 1740695150};
const EngineMethod<int()> getGiMode{"GeometryInstance3D", "get_gi_mode", 2188566509};
const EngineMethod<float()> getRangeBegin{"GeometryInstance3D", "get_visibility_range_begin", 1740695150};
const EngineMethod<float()> getRangeEnd{"GeometryInstance3D", "get_visibility_range_end", 1740695150};
const EngineMethod<int()> getFadeMode{"GeometryInstance3D", "get_visibility_range_fade_mode", 2067221882};
const EngineMethod<Object()> getMesh{"MeshInstance3D", "get_mesh", 1808005922};
const EngineMethod<int()> countSurfaces{"MeshInstance3D", "get_surface_override_material_count", 3905245786};
const EngineMethod<Object(int)> getSurfaceOverride{"MeshInstance3D", "get_surface_override_material", 2897466400};

constexpr float tileSize = 128; // m

/// A getter gives its caller a reference to a resource. This gives that back, which is safe while the owner has its
/// own.
Object borrowed(Object resource) {
    if (resource) {
        unreference(resource);
    }
    return resource;
}

bool hasOwnMaterial(Object node) {
    for (int surface = countSurfaces(node) - 1; surface >= 0; --surface) {
        if (borrowed(getSurfaceOverride(node, surface))) {
            return true;
        }
    }
    return borrowed(getOverride(node)) || borrowed(getOverlay(node));
}

float dot(const Vector3& a, const Vector3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vector3 cross(const Vector3& a, const Vector3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Whether it is finite, and only turns, moves and scales evenly. A MultiMesh would show a mirrored instance inside
/// out, and light a stretched one wrongly. No other basis encloses so much for the lengths of its rows.
bool isSimilarity(const Transform3d& pose) {
    constexpr float tolerance = 0.999F;
    const auto& [a, b, c] = pose.rows;
    const float meanSquare = (dot(a, a) + dot(b, b) + dot(c, c)) / 3;
    return dot(a, cross(b, c)) > tolerance * meanSquare * std::sqrt(meanSquare) &&
           std::isfinite(dot(pose.origin, pose.origin));
}

} // namespace

std::optional<Appearance> appearanceOf(Object node, Rid scenario) {
    const Rid mesh = getBase(node);
    if (mesh == Rid() || !isVisible(node) || hasOwnMaterial(node) || getTransparency(node) > 0) {
        return std::nullopt;
    }
    const Transform3d pose = getPose(node);
    const auto tileOf = [](float coordinate) { return std::round(coordinate / tileSize); };
    const Appearance appearance{.key = {.scenario = scenario.id,
                                        .mesh = mesh.id,
                                        .layers = getLayers(node),
                                        .shadowCasting = getShadowCasting(node),
                                        .giMode = getGiMode(node),
                                        .tile = {tileOf(pose.origin.x), tileOf(pose.origin.y), tileOf(pose.origin.z)}},
                                .pose = pose,
                                .rangeBegin = getRangeBegin(node),
                                .rangeEnd = getRangeEnd(node)};
    const bool fades = appearance.hasRange() && getFadeMode(node) != 0;
    return isSimilarity(pose) && !fades ? std::optional(appearance) : std::nullopt;
}

Object meshOf(Object node) {
    return borrowed(getMesh(node));
}

Rid scenarioOf(Object node) {
    return getScenario(borrowed(getWorld(node)));
}

} // namespace hoophole::godot
