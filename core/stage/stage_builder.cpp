#include "core/stage/stage_builder.h"
#include "core/document/placement.h"
#include "core/sim/math/footprint.h"
#include "core/stage/ground_finder.h"
#include "core/stage/layout.h"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {
namespace {

class NoAssets final : public Assets {
public:
    Answer load(const std::string& /*path*/, FileKind /*kind*/) override { return fail("cannot be read here"); }
};

/// A recipe that does not own its parameters, with which a known prefab is found at no cost in copying.
struct CacheKey {
    const ObjectType& type;
    const ParamValues& params;
    Pose stance;
    Site site;
    std::size_t hash = hashOf(params);

    [[nodiscard]] bool matches(const Recipe& recipe) const {
        return recipe.type == &type && recipe.params == params && recipe.site == site &&
               recipe.stance.position.y == stance.position.y &&
               recipe.stance.directionToLocal(up) == stance.directionToLocal(up);
    }
};

/// Where no ground is under its foot, it stands as low as the ground under its origin, or else at y = 0.
Pose stanceOf(const SceneObject& object, Pose pose, const GroundFinder* grounds = nullptr) {
    const std::optional<Vec3> foot =
        object.type->footing != nullptr ? object.type->footing(object.params) : std::nullopt;
    if (foot && grounds != nullptr) {
        const ObjectState* ground = grounds->below(pose.toWorld(*foot));
        ground = ground != nullptr ? ground : grounds->below(pose.position);
        pose.position.y -= ground != nullptr ? ground->pose.position.y : 0;
    }
    return foot ? pose : Pose();
}

bool dependsOnParamsAlone(const SceneObject& object) {
    const auto isPath = [](const ParamValue& value) {
        const auto* points = std::get_if<Points>(&value);
        return points != nullptr && !points->empty();
    };
    return object.type->footing == nullptr && object.type->survey == nullptr &&
           std::ranges::none_of(object.params.values(), isPath);
}

enum class Phase : std::uint8_t { Independent, Standing, Scattering };

Phase phaseOf(const ObjectType& type) {
    if (type.hasMembers) {
        return Phase::Scattering;
    }
    return type.footing != nullptr ? Phase::Standing : Phase::Independent;
}

Load loadOf(const SceneObject& object, bool sharesItsPrefab) {
    Load load = object.type->load(object.params);
    load.texels = sharesItsPrefab ? 0 : load.texels;
    return load;
}

/// Names the parameter whose file is at fault, if one is.
Result<> checkFault(const SceneObject& object, const Prefab& prefab) {
    if (!prefab.fault) {
        return {};
    }
    Error error{.cause = prefab.fault->cause, .subject = prefab.fault->file};
    for (std::size_t row = 0; row < object.params.size(); ++row) {
        if (std::ranges::count(pathsIn(object.params[row]), error.subject) > 0) {
            error.key = object.type->specs[row].key;
        }
    }
    return inObject(error, object.name);
}

ObjectState startOf(Instance& instance, const std::shared_ptr<const Prefab>& prefab) {
    ObjectState state{.id = instance.id,
                      .name = std::move(instance.name),
                      .prefab = prefab,
                      .pose = instance.pose,
                      .velocity = prefab->startVelocity,
                      .spin = prefab->startSpin,
                      .launchDelay = prefab->body.ball ? prefab->launchDelay + instance.delay : 0,
                      .source = instance.source->id,
                      .parent = instance.parent};
    if (instance.parent != worldId) {
        state.velocity = instance.frame.orientation * state.velocity;
        state.spin = instance.frame.orientation * state.spin;
    }
    if (const std::optional<NetDef>& net = prefab->body.net) {
        for (const Vec3& knot : net->knots) {
            state.knots.push_back(state.pose.toWorld(knot));
        }
    }
    if (const std::optional<HoleDef>& hole = prefab->body.hole) {
        state.holeRadius = hole->radius;
        state.holeOpen = hole->active;
    }
    return state;
}

/// Of the objects that have their prefabs. A wall's is exact, so that a ring of wall can hold a city.
std::vector<Points> clearAreasOf(const Frame& frame) {
    std::vector<ObjectId> keepers;
    for (const ObjectState& object : frame.objects) {
        if (object.prefab && object.prefab->keepsClear && object.id == object.source) {
            keepers.push_back(object.id);
        }
    }
    std::vector<Points> areas;
    for (const ObjectState& object : frame.objects) {
        if (!object.prefab || !frame.isWithin(object, keepers) ||
            (object.body().ground && !object.prefab->keepsClear)) {
            continue;
        }
        const Bounds box = object.prefab->bounds();
        if (object.body().sceneryKind() == BodyDef::SceneryKind::Wall) {
            for (const Polytope& piece : piecesOf(object.body().colliders.front().shape)) {
                areas.push_back(footprintOf(piece.transformed(object.pose).vertices));
            }
        } else if (!box.empty()) {
            const Polytope corners = Polytope::box(glm::max(box.size(), 1e-3));
            areas.push_back(footprintOf(corners.transformed(object.pose * Pose{box.centre()}).vertices));
        }
    }
    return areas;
}

bool hasSameMembers(const ObjectState& a, const ObjectState& b) {
    return (a.prefab->members.empty() && b.prefab->members.empty()) ||
           (a.id == b.id && a.source == b.source && a.name == b.name && a.prefab == b.prefab && a.pose == b.pose);
}

void addMembers(Frame& frame) {
    const std::size_t owners = frame.objects.size();
    std::size_t count = owners;
    for (const ObjectState& owner : frame.objects) {
        count += owner.prefab->members.size();
    }
    frame.objects.reserve(count); // So that the owners stay where they are.
    for (const ObjectState& owner : std::span(frame.objects.data(), owners)) {
        std::size_t index = 0;
        for (const Member& member : owner.prefab->members) {
            frame.objects.push_back({.id = memberId(owner.id, index),
                                     .name = owner.name + '_' + std::to_string(index + 1),
                                     .prefab = member.prefab,
                                     .pose = owner.pose * member.pose,
                                     .source = owner.source,
                                     .parent = owner.id});
            ++index;
        }
    }
}

} // namespace

/// One run of the generators, which takes over the prefabs of the last that it can use.
class StageBuilder::Build {
public:
    Build(StageBuilder& builder, bool worldChanged) : m_builder(builder), m_worldChanged(worldChanged) {}

    /// The scene's objects and their copies. What stands on the ground comes after the grounds, and cities come last,
    /// since they keep clear of all the others.
    std::vector<ObjectState> objectsOf(const Scene& scene) {
        std::vector<Instance> instances = layOut(scene, [&](const SceneObject& object) {
            const CacheKey key{*object.type, object.params, stanceOf(object, scene.worldPose(object.id))};
            const bool fits = find(used, key) || m_measured.admit(loadOf(object, false));
            return fits ? prefabFor(key)->bounds() : Bounds();
        });
        m_builder.m_shortcuts.resize(scene.objects().size());
        Frame frame;
        frame.objects.reserve(instances.size());
        for (const Instance& instance : instances) {
            frame.objects.push_back({.id = instance.id, .source = instance.source->id, .parent = instance.parent});
            if (const auto plotOf = instance.source->type->plot) {
                m_site.plots.emplace_back(plotOf(instance.source->params)).pose = instance.pose;
            }
        }
        const auto generateEach = [&](Phase phase) {
            for (std::size_t index = 0; index < instances.size(); ++index) {
                if (phaseOf(*instances[index].source->type) == phase) {
                    const auto source = static_cast<std::size_t>(instances[index].source - scene.objects().data());
                    frame.objects[index] =
                        startOf(instances[index], prefabFor(instances[index], m_builder.m_shortcuts[source]));
                }
            }
        };
        generateEach(Phase::Independent);
        m_grounds.emplace(frame);
        generateEach(Phase::Standing);
        if (std::ranges::any_of(scene.objects(), &ObjectType::hasMembers, &SceneObject::type)) {
            m_site.clearAreas = clearAreasOf(frame);
            generateEach(Phase::Scattering);
        }
        return std::move(frame.objects);
    }

    Prefabs used;

    static std::shared_ptr<const Prefab> find(const Prefabs& prefabs, const CacheKey& key) {
        const auto [first, last] = prefabs.equal_range(key.hash);
        const auto found =
            std::find_if(first, last, [&](const auto& entry) { return key.matches(*entry.second->recipe); });
        return found != last ? found->second : nullptr;
    }

private:
    std::shared_ptr<const Prefab> prefabFor(const CacheKey& key) {
        std::shared_ptr<const Prefab> prefab = find(used, key);
        if (!prefab) {
            prefab = m_worldChanged && key.type.readsWorld ? nullptr : find(m_builder.m_prefabs, key);
            if (!prefab) {
                prefab = std::make_shared<const Prefab>(
                    m_builder.generateAt({&key.type, key.params, key.stance, key.site}, {}));
            }
            used.emplace(key.hash, prefab);
        }
        return prefab;
    }

    std::shared_ptr<const Prefab> prefabFor(const Instance& instance) {
        const SceneObject& object = *instance.source;
        const std::optional<ParamValues> inWorld = withPathsCarried(object, instance.frame);
        CacheKey key{*object.type, inWorld ? *inWorld : object.params.values(),
                     stanceOf(object, instance.pose, m_grounds ? &*m_grounds : nullptr)};
        if (object.type->survey != nullptr) {
            key.site = object.type->survey(object.params, instance.pose, m_site).seenFrom(instance.pose);
        }
        const std::shared_ptr<const Prefab> shared = find(used, key);
        const Result<> admitted = instance.fault ? Failure(*instance.fault)
                                                 : m_budget.admit(loadOf(object, m_counted.contains(shared.get())));
        if (!admitted) {
            return std::make_shared<const Prefab>(Prefab{.fault = admitted.error()});
        }
        std::shared_ptr<const Prefab> prefab = shared ? shared : prefabFor(key);
        m_counted.insert(prefab.get());
        return prefab;
    }

    /// The same, and it takes the shortcut if that still holds, or else leaves a new one.
    std::shared_ptr<const Prefab> prefabFor(const Instance& instance, Shortcut& shortcut) {
        const SceneObject& object = *instance.source;
        if (const Prefab* known = shortcut.prefab.get(); known != nullptr && shortcut.params.isCopyOf(object.params) &&
                                                         !instance.fault && m_counted.contains(known) &&
                                                         m_budget.admit(loadOf(object, true))) {
            return shortcut.prefab;
        }
        std::shared_ptr<const Prefab> prefab = prefabFor(instance);
        shortcut = !prefab->fault && dependsOnParamsAlone(object) ? Shortcut{object.params, prefab} : Shortcut();
        return prefab;
    }

    StageBuilder& m_builder;
    bool m_worldChanged;
    Site m_site;
    std::optional<GroundFinder> m_grounds; // Once they have been generated.
    Budget m_budget;
    Budget m_measured; // What was generated to find an array's spacing.
    std::unordered_set<const Prefab*> m_counted;
};

Stage StageBuilder::build(const Scene& scene) {
    Stage stage;
    rebuild(stage, scene);
    return stage;
}

void StageBuilder::rebuild(Stage& stage, const Scene& scene) {
    const WorldParams world = readWorld(scene.world());
    stage.world = world.settings();
    stage.lighting = world.lighting();
    Build build(*this, std::exchange(m_world, world).masses() != world.masses());
    std::vector<ObjectState> objects = build.objectsOf(scene);
    m_prefabs = std::move(build.used);
    if (stage.start.sceneObjects().size() < stage.start.objects.size() &&
        std::ranges::equal(objects, stage.start.sceneObjects(), hasSameMembers)) {
        std::ranges::move(objects, stage.start.objects.begin());
    } else {
        stage.start.objects = std::move(objects);
        addMembers(stage.start);
    }
}

Prefab StageBuilder::generateAt(const Recipe& recipe, Detail detail) {
    NoAssets none;
    return recipe.generate({m_world, {}, m_assets != nullptr ? *m_assets : none, m_bitmaps, detail, recipe.site});
}

std::shared_ptr<const Prefab> StageBuilder::prefabOf(const SceneObject& object) {
    const CacheKey key{*object.type, object.params};
    std::shared_ptr<const Prefab> prefab = Build::find(m_prefabs, key);
    return prefab ? prefab
                  : m_prefabs
                        .emplace(key.hash, std::make_shared<const Prefab>(generateAt({object.type, object.params}, {})))
                        ->second;
}

Result<Stage> StageBuilder::buildChecked(const Scene& scene) {
    Budget budget;
    std::unordered_multimap<std::size_t, const SceneObject*> seen;
    for (const SceneObject& object : scene.objects()) {
        const CacheKey key{*object.type, object.params, stanceOf(object, object.pose())};
        const auto [first, last] = seen.equal_range(key.hash);
        const bool shares = std::any_of(first, last, [&](const auto& entry) {
            const SceneObject& other = *entry.second;
            return key.matches({other.type, other.params, stanceOf(other, other.pose())});
        });
        if (const Result<> admitted = budget.admit(loadOf(object, shares)); !admitted) {
            return inObject(admitted.error(), object.name);
        }
        if (!shares) {
            seen.emplace(key.hash, &object);
        }
    }
    Stage stage = build(scene);
    return tryEach(stage.start.sceneObjects(),
                   [&](const ObjectState& object) { return checkFault(*scene.find(object.source), *object.prefab); })
        .map([&] { return std::move(stage); });
}

void StageBuilder::forgetFaults() {
    std::erase_if(m_prefabs, [](const auto& entry) { return entry.second->fault.has_value(); });
}

} // namespace hoophole
