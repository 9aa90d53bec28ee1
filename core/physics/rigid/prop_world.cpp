#include "core/physics/rigid/prop_world.h"

#include "core/physics/rigid/bullet_types.h"
#include "core/physics/rigid/terrain_contacts.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hoophole {
namespace {

constexpr double leastRate = 50; // Bullet takes substeps under this step rate.
constexpr double restingMargin = 0.02;
constexpr int solverIterations = 20;

Bounds boundsOf(const btRigidBody& body) {
    btVector3 min;
    btVector3 max;
    body.getAabb(min, max);
    return {fromBullet(min), fromBullet(max)};
}

Polytope polytopeOf(const Shape& shape) {
    const auto* hull = std::get_if<HullShape>(&shape);
    return hull != nullptr ? *hull->polytope : Polytope::box(boundsOf(shape).size());
}

/// That of a solid box, whatever the shape.
btVector3 inertiaOf(const PropBody& body) {
    const Vec3 squares = boundsOf(body.shape).size() * boundsOf(body.shape).size();
    return toBullet((Vec3(squares.x + squares.y + squares.z) - squares) * (body.mass / 12));
}

struct Prop {
    explicit Prop(const PropBody& from)
        : body(from), polytope(polytopeOf(from.shape)), shape(from.shape),
          rigid(from.mass, nullptr, shape.get(), inertiaOf(from)), reach(glm::length(boundsOf(from.shape).size()) / 2) {
    }

    /// No point of it moves faster than this.
    [[nodiscard]] double topSpeed() const {
        return rigid.getLinearVelocity().length() + rigid.getAngularVelocity().length() * reach;
    }

    PropBody body;
    Polytope polytope;
    BulletShape shape;
    btRigidBody rigid;
    double reach;
    std::vector<btPersistentManifold*> manifolds; ///< Its contacts with the terrain, four to each.
};

struct Fixture {
    Fixture(const Collider& collider, const Pose& pose) : shape(collider.shape), rigid(0, nullptr, shape.get()) {
        rigid.setWorldTransform(toBullet(pose * collider.pose));
        rigid.setFriction(collider.surface.friction);
    }

    BulletShape shape;
    btRigidBody rigid;
};

struct BulletParts {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
};

} // namespace

/// Bullet's world, with the terrain's contacts added to those that it finds itself.
struct PropWorld::Bodies final : private BulletParts, btDiscreteDynamicsWorld {
    Bodies() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
        getSolverInfo().m_numIterations = solverIterations;
        getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        getSolverInfo().m_splitImpulsePenetrationThreshold = 0; // Leaving an overlap never adds speed.
        setForceUpdateAllAabbs(false);
        terrainBody.setActivationState(ISLAND_SLEEPING);
    }

    ~Bodies() override {
        while (!props.empty()) {
            removeProp(props.rbegin()->first);
        }
        removeFixtures();
    }

    void performDiscreteCollisionDetection() override {
        btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
        for (auto& [id, prop] : props) {
            if (prop.rigid.isActive()) {
                touchTerrain(prop);
            }
        }
    }

    /// Contacts are made anew at each step, so that none outlives the ground under it. Those a step's travel away are
    /// included: the solver lets the body close just that gap, so it cannot tunnel.
    void touchTerrain(Prop& prop) {
        earlierImpulses.clear();
        for (btPersistentManifold* manifold : prop.manifolds) {
            for (int index = 0; index < manifold->getNumContacts(); ++index) {
                const btManifoldPoint& point = manifold->getContactPoint(index);
                earlierImpulses.emplace_back(point.m_index0, point.m_appliedImpulse);
            }
            manifold->clearManifold();
        }
        const double substep = getDispatchInfo().m_timeStep;
        const double margin = restingMargin + (prop.topSpeed() + settings.gravity * substep) * substep;
        std::size_t count = 0;
        for (const TerrainContact& contact :
             finder.find(*terrain, prop.polytope, fromBullet(prop.rigid.getWorldTransform()), margin)) {
            const btVector3 onBody = toBullet(contact.point);
            const btVector3 onTerrain = toBullet(contact.point - contact.normal * contact.distance);
            btManifoldPoint point(prop.rigid.getWorldTransform().invXform(onBody), onTerrain, toBullet(contact.normal),
                                  contact.distance);
            point.m_positionWorldOnA = onBody;
            point.m_positionWorldOnB = onTerrain;
            point.m_combinedFriction = contact.friction * prop.body.surface.friction;
            point.m_index0 = contact.feature;
            const auto earlier = std::ranges::find(earlierImpulses, contact.feature, &std::pair<int, double>::first);
            point.m_appliedImpulse = earlier == earlierImpulses.end() ? 0 : std::exchange(earlier->second, 0);

            const std::size_t manifold = count++ / MANIFOLD_CACHE_SIZE;
            if (manifold == prop.manifolds.size()) {
                prop.manifolds.push_back(dispatcher.getNewManifold(&prop.rigid, &terrainBody));
            }
            prop.manifolds[manifold]->addManifoldPoint(point, true);
        }
    }

    void removeProp(ObjectId id) {
        if (const auto found = props.find(id); found != props.end()) {
            for (btPersistentManifold* manifold : found->second.manifolds) {
                dispatcher.releaseManifold(manifold);
            }
            removeRigidBody(&found->second.rigid);
            props.erase(found);
        }
    }

    void removeFixtures() {
        for (const std::unique_ptr<Fixture>& fixture : fixtures) {
            removeRigidBody(&fixture->rigid);
        }
        fixtures.clear();
    }

    /// Splits the threshold between moving and turning, about the body's easiest axis to spin.
    void setSleepThreshold(Prop& prop) const {
        const double speed = std::sqrt(settings.sleepThreshold);
        const btVector3 inertia = prop.rigid.getLocalInertia();
        prop.rigid.setSleepingThresholds(speed, speed * std::sqrt(prop.body.mass / inertia[inertia.maxAxis()]));
    }

    WorldSettings settings;
    const Terrain* terrain = nullptr;
    btEmptyShape noShape;
    btRigidBody terrainBody{0, nullptr, &noShape};
    std::map<ObjectId, Prop> props;
    std::vector<std::unique_ptr<Fixture>> fixtures;
    TerrainContacts finder;
    std::vector<std::pair<int, double>> earlierImpulses;
};

PropWorld::PropWorld() : m_bodies(std::make_unique<Bodies>()) {}

PropWorld::~PropWorld() = default;

void PropWorld::setScenery(const Stage& stage, const Terrain& terrain) {
    Bodies& world = *m_bodies;
    world.terrain = &terrain;
    if (std::exchange(world.settings, stage.world) != stage.world) {
        for (auto& [id, prop] : world.props) {
            prop.rigid.activate();
            world.setSleepThreshold(prop);
        }
    }
    world.setGravity(toBullet(up * -stage.world.gravity));
    world.removeFixtures();
    for (const ObjectState& object : stage.start.objects) {
        for (const Collider& collider : object.model->colliders) {
            world.addRigidBody(&world.fixtures.emplace_back(std::make_unique<Fixture>(collider, object.pose))->rigid);
        }
    }
}

void PropWorld::put(ObjectId id, const PropBody& body, const State& state) {
    remove(id);
    Prop& prop = m_bodies->props.try_emplace(id, body).first->second;
    prop.rigid.setLinearVelocity(toBullet(state.velocity));
    prop.rigid.setAngularVelocity(toBullet(state.spin));
    prop.rigid.setCenterOfMassTransform(toBullet(state.pose));
    prop.rigid.setFriction(body.surface.friction);
    const Vec3 size = boundsOf(body.shape).size();
    const double thinnest = std::min({size.x, size.y, size.z});
    prop.rigid.setCcdMotionThreshold(thinnest / 2);
    prop.rigid.setCcdSweptSphereRadius(thinnest / 4);
    m_bodies->setSleepThreshold(prop);
    m_bodies->addRigidBody(&prop.rigid);
}

void PropWorld::remove(ObjectId id) {
    if (const auto found = m_bodies->props.find(id); found != m_bodies->props.end()) {
        wake(boundsOf(found->second.rigid).grown(restingMargin));
        m_bodies->removeProp(id);
    }
}

void PropWorld::wake(const Bounds& region) {
    for (auto& [id, prop] : m_bodies->props) {
        if (boundsOf(prop.rigid).overlaps(region)) {
            prop.rigid.activate();
        }
    }
}

PropWorld::State PropWorld::stateOf(ObjectId id) const {
    const btRigidBody& rigid = m_bodies->props.at(id).rigid;
    return {fromBullet(rigid.getWorldTransform()), fromBullet(rigid.getLinearVelocity()),
            fromBullet(rigid.getAngularVelocity())};
}

double PropWorld::topOf(ObjectId id) const {
    const Prop& prop = m_bodies->props.at(id);
    const Pose pose = fromBullet(prop.rigid.getWorldTransform());
    double top = -infinity;
    for (const Vec3& vertex : prop.polytope.vertices) {
        top = std::max(top, pose.toWorld(vertex).y);
    }
    return top;
}

void PropWorld::listObstacles(const Bounds& region, std::vector<Obstacle>& obstacles) const {
    for (const auto& [id, prop] : m_bodies->props) {
        const Bounds swept = boundsOf(prop.rigid).grown(prop.topSpeed() * m_bodies->settings.stepTime());
        if (!swept.overlaps(region) || std::ranges::find(obstacles, id, &Obstacle::id) != obstacles.end()) {
            continue;
        }
        const State state = stateOf(id);
        const btMatrix3x3& inverse = prop.rigid.getInvInertiaTensorWorld();
        obstacles.push_back({.id = id,
                             .part = "body",
                             .geometry = &prop.body.shape,
                             .surface = prop.body.surface,
                             .bounds = swept.grown(glm::length(region.size())), // A ball may knock it this far.
                             .pose = state.pose,
                             .velocity = state.velocity,
                             .spin = state.spin,
                             .inverseMass = prop.rigid.getInvMass(),
                             .inverseInertia = {fromBullet(inverse[0]), fromBullet(inverse[1]), fromBullet(inverse[2])},
                             .asleep = !prop.rigid.isActive()});
    }
}

void PropWorld::applyPushes(std::span<const Obstacle> obstacles) {
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.pushed) {
            btRigidBody& rigid = m_bodies->props.at(obstacle.id).rigid;
            rigid.setLinearVelocity(toBullet(obstacle.velocity));
            rigid.setAngularVelocity(toBullet(obstacle.spin));
            if (!rigid.isActive()) {
                rigid.activate();
            }
        }
    }
}

void PropWorld::step() {
    const double stepTime = m_bodies->settings.stepTime();
    const int substeps = static_cast<int>(std::ceil(stepTime * leastRate - 1e-9));
    for (int substep = 0; substep < substeps; ++substep) {
        m_bodies->stepSimulation(stepTime / substeps, 0);
    }
}

} // namespace hoophole
