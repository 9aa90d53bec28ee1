#include "core/analysis/hole_fit.h"

#include "core/analysis/swallow_trial.h"
#include "core/generators/ground/ground.h"
#include "core/generators/hole/hole.h"
#include "core/mesh/rounding.h"
#include "core/parallel.h"
#include "core/sim/math/required.h"

#include <algorithm>
#include <map>
#include <numeric>

HOOPHOLE_TEXT_CONTEXT(HoleFit)

namespace hoophole {
namespace {

/// Equal for props that fall alike, whatever they look like. `upward` is in the prop's own frame.
std::vector<double> signatureOf(const PropDef& body, const Vec3& upward) {
    std::vector<double> numbers{body.mass, body.surface.friction, upward.x, upward.y, upward.z};
    const auto add = [&](const Vec3& vector) { numbers.insert(numbers.end(), {vector.x, vector.y, vector.z}); };
    add(body.centreOfMass);
    add(body.inertia);
    std::ranges::for_each(cornersOf(body.shape), add);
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
    return hole.grownRadius(hole.growthPerKg > 0 ? infinity : 0, infinity);
}

/// Without what does not change how a prop falls into it.
HoleDef asTried(HoleDef hole) {
    hole.radius = hole.maxRadius = hole.growthPerKg = hole.respawnDelay = 0;
    hole.control = hole.control == HoleControl::Bot ? HoleControl::Bot : HoleControl::Player;
    hole.path.clear();
    hole.growthCurve.clear();
    hole.loopPath = false;
    hole.active = true;
    return hole;
}

/// Up, so that the figure as shown still works.
double tidy(double radius) {
    return rounded(radius + 0.0005, 0.001);
}

double drivenRadiusOf(const SwallowTrial& trial, double speed) {
    const std::optional<double> centred = trial.leastCentredRadius();
    const std::optional<double> driven = centred ? trial.leastDrivenRadius(*centred, speed) : std::nullopt;
    return driven ? tidy(*driven) : infinity;
}

void measure(PropFit& kind, const SwallowTrial& trial, const HoleDef& hole, double usualSpeed) {
    const std::optional<double> centred = trial.leastCentredRadius();
    if (!centred) {
        return;
    }
    kind.radius = tidy(trial.leastRadius(*centred));
    if (const std::optional<double> driven = trial.leastDrivenRadius(*centred, usualSpeed)) {
        kind.drivenRadius = tidy(*driven);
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

/// `radii` are the driven radii of the kinds for this hole.
Clearing clear(const std::string& name, const HoleDef& hole, std::span<const PropFit> kinds,
               std::span<const double> radii) {
    std::vector<std::size_t> order(kinds.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return radii[index]; });
    Clearing clearing{.hole = name, .grows = greatestRadius(hole) > hole.radius, .radius = hole.radius};
    double mass = 0;
    for (const std::size_t index : order) {
        const PropFit& kind = kinds[index];
        if (radii[index] <= clearing.radius) {
            clearing.swallowed += kind.count;
            mass += kind.count * kind.body.mass;
            clearing.radius = hole.grownRadius(hole.growthPerKg * mass, mass);
        } else {
            clearing.left += kind.count;
            clearing.blocker = clearing.blocker.value_or(index);
            clearing.needed = radii[*clearing.blocker];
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
    if (std::isinf(clearing.needed)) {
        return say("{0} cannot clear the level: no hole swallows {1}.", clearing.hole, next.name);
    }
    return clearing.grows ? say("{0} stalls at a radius of {1} m, and {2} needs {3} m. Props left: {4}.", clearing.hole,
                                metres(clearing.radius), next.name, metres(clearing.needed), clearing.left)
                          : say("{0} does not grow from {1} m, and {2} needs {3} m. Props left: {4}.", clearing.hole,
                                metres(clearing.radius), next.name, metres(clearing.needed), clearing.left);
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
    const auto measureKind = [&](std::size_t index) {
        PropFit& kind = fit.props[index];
        measure(kind, SwallowTrial(stage.world, ground, settings, kind.body, kind.tilt, progress.stop), settings,
                settings.speed);
    };
    if (const Result<> done = runInParallel(fit.props.size(), measureKind, progress.part(0, 0.8)); !done) {
        return Failure(done.error());
    }
    const auto drivenRadius = [](const PropFit& kind) { return kind.drivenRadius.value_or(infinity); };
    std::ranges::stable_sort(fit.props, {}, drivenRadius);

    // Holes that differ in pull, speed, wall or control need different radii.
    std::vector<std::pair<HoleDef, std::vector<double>>> tried{{asTried(settings), {}}};
    std::ranges::transform(fit.props, std::back_inserter(tried.front().second), drivenRadius);
    for (const ObjectState& object : objects) {
        const std::optional<HoleDef>& own = object.body().hole;
        if (!own || !own->active) {
            continue;
        }
        const HoleDef def = asTried(*own);
        auto known = std::ranges::find(tried, def, [](const auto& entry) { return entry.first; });
        if (known == tried.end()) {
            known = tried.emplace(tried.end(), def, fit.props.size());
            const auto tryKind = [&](std::size_t index) {
                const PropFit& kind = fit.props[index];
                known->second[index] =
                    drivenRadiusOf({stage.world, ground, def, kind.body, kind.tilt, progress.stop}, def.speed);
            };
            if (const Result<> done = runInParallel(fit.props.size(), tryKind, progress.part(0.9, 0.9)); !done) {
                return Failure(done.error());
            }
        }
        fit.clearings.push_back(clear(object.name, *own, fit.props, known->second));
    }
    return progress.reach(1).map([&] { return std::move(fit); });
}

} // namespace hoophole
