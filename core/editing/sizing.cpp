#include "core/editing/sizing.h"

#include "core/document/placement.h"
#include "core/editing/arranging.h"
#include "core/mesh/rounding.h"
#include "core/sim/math/overloaded.h"

namespace hoophole {
namespace {

/// The factor that differs most from 1.
double strongest(const Vec3& factors) {
    return std::ranges::max({factors.x, factors.y, factors.z}, {}, [](double factor) { return std::abs(factor - 1); });
}

ParamValue scaled(const ParamValue& value, const ParamSpec& spec, const Vec3& factors, int axis) {
    const auto kept = [&](const auto& length) {
        return glm::clamp(rounded(length, 1e-4), spec.range.min, spec.range.max);
    };
    return std::visit(
        Overloaded{
            [&](double length) -> ParamValue { return kept(length * (axis < 0 ? strongest(factors) : factors[axis])); },
            [&](const Vec3& size) -> ParamValue { return kept(size * factors); },
            [&](Points points) -> ParamValue {
                std::ranges::for_each(points, [&](Vec2& point) { point = kept(point * strongest(factors)); });
                return points;
            },
            [&](const auto& /*other*/) { return value; }},
        value);
}

Result<> scaleLengths(Scene& scene, const Scene& from, const ObjectState& object, const Vec3& factors) {
    const ParamSettings& automatic = object.prefab->automatic;
    return tryEach(from.find(object.id)->type->lengths, [&](const ScaledLength& length) {
        const ParamSpec& spec = **from.spec(object.id, length.key);
        const auto real = std::ranges::find(automatic, std::string_view(length.key), &ParamSettings::value_type::first);
        const ParamValue value = real != automatic.end() ? real->second : from.value(object.id, spec);
        return scene.set(object.id, length.key, scaled(value, spec, factors, length.axis));
    });
}

/// Empty for a prop whose model has not been read.
std::optional<double> lowestPointOf(const SceneObject& object, const Pose& pose, StageBuilder& builder) {
    const std::shared_ptr<const Prefab> prefab = builder.prefabOf(object);
    return prefab->fault ? std::nullopt
                         : std::optional(solidBoundsOf({.prefab = prefab, .pose = {Vec3(0), pose.orientation}}).min.y);
}

} // namespace

Result<> scale(Scene& scene, const Scene& from, const Frame& start, std::span<const ObjectId> ids, const Vec3& factors,
               const Vec3& centre) {
    const double factor = strongest(factors);
    const std::vector<ObjectId> all = from.withDescendants(ids);
    const bool isAlone = all.size() == 1; // It then keeps its place, or its footing.
    Vec3 foot = atHeight(plan(centre), infinity);
    for (const Bounds& extent : extentsOf(start, ids)) {
        foot.y = std::min(foot.y, extent.min.y);
    }
    std::size_t index = 0;
    return tryEach(all, [&](ObjectId id) {
        const SceneObject& object = *from.find(id);
        const Vec3 pivot = index++ < ids.size() ? from.frameInside(object.parent).toLocal(foot) : Vec3(0);
        return scaleLengths(scene, from, *start.find(id), factors).and_then([&] {
            return isAlone ? Result<>()
                           : scene.set(id, "position", rounded(pivot + (object.position - pivot) * factor, 1e-6));
        });
    });
}

Result<> keepStanding(const Scene& before, Scene& after, StageBuilder& builder) {
    return tryEach(before.objects(), [&](const SceneObject& old) -> Result<> {
        const SceneObject* now = old.type->stands ? after.find(old.id) : nullptr;
        if (now == nullptr || now->type != old.type || now->position != old.position || now->params == old.params) {
            return {};
        }
        const Pose world = after.worldPose(old.id);
        const Pose pose = world.isLevel() ? Pose() : Pose{.orientation = world.orientation};
        const std::optional<double> was = lowestPointOf(old, pose, builder);
        const std::optional<double> is = lowestPointOf(*now, pose, builder);
        const double rise = was && is ? rounded(*was - *is, 1e-7) : 0;
        return rise != 0 ? carryInWorld(after, old.id, {up * rise}) : Result<>();
    });
}

} // namespace hoophole
