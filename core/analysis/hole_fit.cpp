#include "core/analysis/hole_fit.h"

#include "core/analysis/swallow_trial.h"
#include "core/generators/ground/ground.h"
#include "core/generators/hole/hole.h"
#include "core/geometry/rounding.h"
#include "core/sim/math/required.h"

#include <algorithm>
#include <map>

HOOPHOLE_TEXT_CONTEXT(HoleFit)

namespace hoophole {
namespace {

/// Equal for props that fall alike, whatever they look like. `upward` is in the prop's own frame.
std::vector<double> signatureOf(const PropDef& body, const Vec3& upward) {
    std::vector<double> numbers{body.mass, body.surface.friction, upward.x, upward.y, upward.z};
    for (const Vec3& vertex : polytopeOf(body.shape).vertices) {
        numbers.insert(numbers.end(), {vertex.x, vertex.y, vertex.z});
    }
    return numbers;
}

std::vector<PropFit> kindsIn(const Frame& frame) {
    std::vector<PropFit> kinds;
    std::map<std::vector<double>, std::size_t> bySignature;
    std::map<std::tuple<const Prefab*, double, double, double>, std::size_t> byPrefab;
    for (const ObjectState& object : frame.objects) {
        if (const std::optional<PropDef>& prop = object.body().prop) {
            const Vec3 upward = rounded(object.pose.directionToLocal(up), 0.01);
            const auto [known, isNew] = byPrefab.try_emplace({object.prefab.get(), upward.x, upward.y, upward.z});
            if (isNew) {
                known->second = bySignature.try_emplace(signatureOf(*prop, upward), kinds.size()).first->second;
            }
            if (known->second == kinds.size()) {
                kinds.push_back({object.name, object.prefab->tier, *prop, Quat(glm::normalize(upward), up)});
            }
            ++kinds[known->second].count;
        }
    }
    return kinds;
}

/// The largest that the hole cuts.
GroundDef groundCutBy(const HoleDef& hole, double height, const Frame& frame) {
    GroundDef found{.surface = usualGround()};
    for (const ObjectState& object : frame.sceneObjects()) {
        if (const std::optional<GroundDef>& ground = object.body().ground;
            ground && hole.cuts(height, object.pose.position.y) && ground->area() > found.area()) {
            found = *ground;
        }
    }
    return found;
}

double greatestRadius(const HoleDef& hole) {
    return hole.growthPerKg > 0 ? hole.grownRadius(infinity) : hole.radius;
}

void measure(PropFit& kind, const SwallowTrial& trial, const HoleDef& hole, double usualSpeed) {
    const std::optional<double> centred = trial.leastCentredRadius();
    if (!centred) {
        return;
    }
    const auto tidy = [](double value) { return rounded(value, 0.001); };
    kind.radius = tidy(trial.leastRadius(*centred) + 0.0005); // Up, so that the figure as shown still works.
    if (const std::optional<double> driven = trial.leastDrivenRadius(*centred, usualSpeed)) {
        kind.drivenRadius = tidy(*driven + 0.0005);
    }
    for (const double radius : {hole.radius, greatestRadius(hole)}) {
        if (!kind.speedRadius && radius >= *centred) {
            kind.speedRadius = radius;
            if (const std::optional<double> speed = trial.highestSpeed(radius)) {
                kind.speed = rounded(*speed - 0.005, 0.01);
            }
        }
    }
}

Clearing clear(const std::string& name, const HoleDef& hole, std::span<const PropFit> kinds) {
    Clearing clearing{.hole = name, .grows = greatestRadius(hole) > hole.radius, .radius = hole.radius};
    double mass = 0;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const PropFit& kind = kinds[index];
        if (kind.drivenRadius.value_or(infinity) <= clearing.radius) {
            clearing.swallowed += kind.count;
            mass += kind.count * kind.body.mass;
            clearing.radius = hole.grownRadius(hole.growthPerKg * mass);
        } else {
            clearing.left += kind.count;
            clearing.blocker = clearing.blocker.value_or(index);
        }
    }
    return clearing;
}

} // namespace

Message describe(const Clearing& clearing, const HoleFit& fit) {
    const auto metres = [](double radius) { return fmt::format("{:.2f}", radius); };
    if (!clearing.blocker) {
        return say("{0} can clear the level, and ends with a radius of {1} m.", clearing.hole, metres(clearing.radius));
    }
    const PropFit& next = fit.props[*clearing.blocker];
    if (!next.drivenRadius) {
        return say("{0} cannot clear the level: no hole swallows {1}.", clearing.hole, next.name);
    }
    return clearing.grows ? say("{0} stalls at a radius of {1} m, and {2} needs {3} m. Props left: {4}.", clearing.hole,
                                metres(clearing.radius), next.name, metres(*next.drivenRadius), clearing.left)
                          : say("{0} does not grow from {1} m, and {2} needs {3} m. Props left: {4}.", clearing.hole,
                                metres(clearing.radius), next.name, metres(*next.drivenRadius), clearing.left);
}

Result<HoleFit> fitHoles(const Stage& stage, ObjectId hole, const Progress& progress) {
    const std::span objects = stage.start.sceneObjects();
    const auto chosen = std::ranges::find_if(objects, [&](const ObjectState& object) {
        return object.body().hole && (hole == worldId || object.id == hole);
    });
    const bool isOwn = chosen != objects.end();
    const HoleDef settings = isOwn ? required(chosen->body().hole) : usualHole();
    const GroundDef ground = groundCutBy(settings, isOwn ? chosen->pose.position.y : 0, stage.start);

    HoleFit fit{.hole = isOwn ? chosen->name : "", .props = kindsIn(stage.start)};
    // One after another, since Bullet runs on one thread at a time.
    for (std::size_t index = 0; index < fit.props.size(); ++index) {
        PropFit& kind = fit.props[index];
        measure(kind, SwallowTrial(stage.world, ground, settings, kind.body, kind.tilt, progress.stop), settings,
                settings.speed);
        if (const Result<> going =
                progress.reach(static_cast<double>(index + 1) / static_cast<double>(fit.props.size()));
            !going) {
            return Failure(going.error());
        }
    }
    std::ranges::stable_sort(fit.props, {}, [](const PropFit& kind) { return kind.drivenRadius.value_or(infinity); });
    for (const ObjectState& object : objects) {
        if (const std::optional<HoleDef>& own = object.body().hole; own && own->active) {
            fit.clearings.push_back(clear(object.name, *own, fit.props));
        }
    }
    return fit;
}

} // namespace hoophole
