#include "core/physics/rigid/rigid_world.h"

#include "core/physics/kick.h"
#include "core/physics/rigid/bullet_types.h"
#include "core/physics/rigid/cell_mesh.h"
#include "core/physics/rigid/terrain_contacts.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace hoophole {
namespace {

constexpr double restingMargin = 0.02;
constexpr int solverIterations = 20;

/// Debian's Bullet is not built for threads, and an export may record while the preview plays.
std::mutex& bulletMutex() {
    static std::mutex mutex;
    return mutex;
}

struct Body {
    explicit Body(const Prop& from)
        : prop(&from), shape(from.kind->body.shape),
          rigid(from.kind->body.mass, nullptr, shape.get(), toBullet(from.kind->inertia)) {
        const Vec3 size = boundsOf(from.kind->body.shape).size();
        const double thinnest = std::min({size.x, size.y, size.z});
        rigid.setCcdMotionThreshold(thinnest / 2);
        rigid.setCcdSweptSphereRadius(thinnest / 4);
        rigid.setFriction(from.kind->body.surface.friction);
        rigid.setActivationState(DISABLE_DEACTIVATION);
        rigid.setWorldTransform(toBullet(from.motion.pose));
    }

    const Prop* prop;
    BulletShape shape;
    btRigidBody rigid;
    std::vector<btPersistentManifold*> manifolds; ///< Its contacts with the terrain, four to each.
    bool nearMovingEdge = false;
    bool captive = false;
};

struct Fixture {
    Fixture(const Collider& collider, const Pose& pose) : shape(collider.shape), rigid(0, nullptr, shape.get()) {
        rigid.setWorldTransform(toBullet(pose * collider.pose));
        rigid.setFriction(collider.surface.friction);
    }

    BulletShape shape;
    btRigidBody rigid;
};

/// Lets a contact's surface move along its normal, at the speed in the point's `m_contactMotion1`. A kinematic body
/// would also drag by friction, and the ground round a moving hole stands still.
class MovingSurfaceSolver final : public btSequentialImpulseConstraintSolver {
protected:
    void convertContacts(btPersistentManifold** manifolds, int count, const btContactSolverInfo& info) override {
        btSequentialImpulseConstraintSolver::convertContacts(manifolds, count, info);
        for (int index = 0; index < m_tmpSolverContactConstraintPool.size(); ++index) {
            btSolverConstraint& row = m_tmpSolverContactConstraintPool[index];
            row.m_rhs +=
                static_cast<btManifoldPoint*>(row.m_originalContactPoint)->m_contactMotion1 * row.m_jacDiagABInv;
        }
    }
};

struct BulletParts {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    MovingSurfaceSolver solver;
};

} // namespace

/// Bullet's world, with the terrain's contacts added to those that it finds itself.
class RigidWorld::World final : private BulletParts, private btDiscreteDynamicsWorld {
public:
    World() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
        getSolverInfo().m_numIterations = solverIterations;
        getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        getSolverInfo().m_splitImpulsePenetrationThreshold = 0; // Leaving an overlap never adds speed.
        setForceUpdateAllAabbs(false);
        m_terrainBody.setActivationState(ISLAND_SLEEPING);
    }
    using btDiscreteDynamicsWorld::operator new;
    using btDiscreteDynamicsWorld::operator delete;

    ~World() override {
        while (!m_bodies.empty()) {
            remove(m_bodies.rbegin()->first);
        }
        setFixtures({});
        setCellMeshes({});
    }

    void setFixtures(const Frame& frame) {
        for (const std::unique_ptr<Fixture>& fixture : m_fixtures) {
            removeRigidBody(&fixture->rigid);
        }
        m_fixtures.clear();
        for (const ObjectState& object : frame.sceneObjects()) {
            for (const Collider& collider : object.model->colliders) {
                addRigidBody(&m_fixtures.emplace_back(std::make_unique<Fixture>(collider, object.pose))->rigid);
            }
        }
    }

    void step(std::span<Prop* const> props, const Terrain& from, const Terrain& to, double gravity, double duration) {
        setCellMeshes(to);
        if (props.empty()) {
            return;
        }
        m_from = &from;
        m_to = &to;
        m_stepped.clear();
        for (const Prop* prop : props) {
            const auto [entry, added] = m_bodies.try_emplace(prop->id, *prop);
            btRigidBody& rigid = m_stepped.emplace_back(&entry->second)->rigid;
            if (added) {
                addRigidBody(&rigid);
            }
            rigid.setLinearVelocity(toBullet(prop->motion.velocity));
            rigid.setAngularVelocity(toBullet(prop->motion.spin));
            rigid.setCenterOfMassTransform(toBullet(prop->motion.pose));
            rigid.setGravity(toBullet(up * -(gravity + to.pullAt(prop->motion.pose.position))));
        }
        stepSimulation(duration, 0);
        for (std::size_t index = 0; index < props.size(); ++index) {
            const btRigidBody& rigid = m_stepped[index]->rigid;
            const Motion before = std::exchange(props[index]->motion, {fromBullet(rigid.getWorldTransform()),
                                                                       fromBullet(rigid.getLinearVelocity()),
                                                                       fromBullet(rigid.getAngularVelocity())});
            if (m_stepped[index]->nearMovingEdge) {
                limitKick(before, props[index]->motion, props[index]->kind->reach, m_stepped[index]->captive);
            }
        }
    }

    void remove(ObjectId id) {
        if (const auto found = m_bodies.find(id); found != m_bodies.end()) {
            for (btPersistentManifold* manifold : found->second.manifolds) {
                dispatcher.releaseManifold(manifold);
            }
            removeRigidBody(&found->second.rigid);
            m_bodies.erase(found);
        }
    }

    [[nodiscard]] std::vector<ContactPoint> contacts() const {
        std::vector<ContactPoint> found;
        for (int manifold = 0; manifold < dispatcher.getNumManifolds(); ++manifold) {
            const btPersistentManifold& points = *dispatcher.getManifoldByIndexInternal(manifold);
            for (int index = 0; index < points.getNumContacts(); ++index) {
                if (const btManifoldPoint& point = points.getContactPoint(index); point.m_appliedImpulse > 0) {
                    found.push_back({fromBullet(point.m_positionWorldOnB), fromBullet(point.m_normalWorldOnB)});
                }
            }
        }
        return found;
    }

private:
    /// A mesh that is replaced takes its contacts with it, so none holds a prop over a dropped cell.
    void setCellMeshes(const Terrain& terrain) {
        std::erase_if(m_cellMeshes, [&](const std::unique_ptr<CellMesh>& mesh) {
            const bool stale = std::ranges::none_of(terrain.grounds, [&](const Ground& ground) {
                return ground.cells == mesh->cells() && ground.surface.friction == mesh->body().getFriction();
            });
            if (stale) {
                removeRigidBody(&mesh->body());
            }
            return stale;
        });
        for (const Ground& ground : terrain.grounds) {
            if (ground.cells && std::ranges::find(m_cellMeshes, ground.cells, &CellMesh::cells) == m_cellMeshes.end()) {
                m_cellMeshes.push_back(std::make_unique<CellMesh>(ground.cells, ground.surface.friction));
                addRigidBody(&m_cellMeshes.back()->body());
            }
        }
    }

    void performDiscreteCollisionDetection() override {
        btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
        for (Body* body : m_stepped) {
            touchTerrain(*body);
        }
    }

    /// Contacts are made anew at each step, so that none outlives the ground under it. Those a step's travel away are
    /// included: the solver lets the body close just that gap, so it cannot tunnel.
    void touchTerrain(Body& body) {
        m_earlierImpulses.clear();
        for (btPersistentManifold* manifold : body.manifolds) {
            for (int index = 0; index < manifold->getNumContacts(); ++index) {
                const btManifoldPoint& point = manifold->getContactPoint(index);
                m_earlierImpulses.emplace_back(point.m_index0, point.m_appliedImpulse);
            }
            manifold->clearManifold();
        }
        const Prop& prop = *body.prop;
        const double duration = getDispatchInfo().m_timeStep;
        const double margin =
            restingMargin + (prop.topSpeed() + body.rigid.getGravity().length() * duration) * duration;
        std::size_t count = 0;
        body.nearMovingEdge = body.captive = false;
        for (const TerrainContact& contact :
             m_finder.find(*m_from, *m_to, duration, prop.kind->polytope, prop.motion.pose, margin)) {
            const btVector3 onBody = toBullet(contact.point);
            const btVector3 onTerrain = toBullet(contact.point - contact.normal * contact.distance);
            btManifoldPoint point(body.rigid.getWorldTransform().invXform(onBody), onTerrain, toBullet(contact.normal),
                                  contact.distance);
            point.m_positionWorldOnA = onBody;
            point.m_positionWorldOnB = onTerrain;
            point.m_combinedFriction = contact.friction * prop.kind->body.surface.friction;
            point.m_contactMotion1 = contact.speed;
            point.m_index0 = contact.feature;
            const auto earlier = std::ranges::find(m_earlierImpulses, contact.feature, &std::pair<int, double>::first);
            point.m_appliedImpulse = earlier == m_earlierImpulses.end() ? 0 : std::exchange(earlier->second, 0);
            body.nearMovingEdge = body.nearMovingEdge || contact.speed > 0;
            body.captive = body.captive || contact.captive;

            const std::size_t manifold = count++ / MANIFOLD_CACHE_SIZE;
            if (manifold == body.manifolds.size()) {
                body.manifolds.push_back(dispatcher.getNewManifold(&body.rigid, &m_terrainBody));
            }
            body.manifolds[manifold]->addManifoldPoint(point, true);
        }
    }

    btEmptyShape m_noShape;
    btRigidBody m_terrainBody{0, nullptr, &m_noShape};
    std::map<ObjectId, Body> m_bodies;
    std::vector<std::unique_ptr<Fixture>> m_fixtures;
    std::vector<std::unique_ptr<CellMesh>> m_cellMeshes;
    TerrainContacts m_finder;
    std::vector<std::pair<int, double>> m_earlierImpulses;

    // During a step.
    const Terrain* m_from = nullptr;
    const Terrain* m_to = nullptr;
    std::vector<Body*> m_stepped;
};

RigidWorld::RigidWorld() {
    const std::scoped_lock lock(bulletMutex());
    m_world = std::make_unique<World>();
}

RigidWorld::~RigidWorld() {
    const std::scoped_lock lock(bulletMutex());
    m_world.reset();
}

void RigidWorld::setFixtures(const Frame& frame) {
    const std::scoped_lock lock(bulletMutex());
    m_world->setFixtures(frame);
}

void RigidWorld::step(std::span<Prop* const> props, const Terrain& from, const Terrain& to, double gravity,
                      double duration) {
    const std::scoped_lock lock(bulletMutex());
    m_world->step(props, from, to, gravity, duration);
}

void RigidWorld::remove(const Prop& prop) {
    const std::scoped_lock lock(bulletMutex());
    m_world->remove(prop.id);
}

std::vector<ContactPoint> RigidWorld::contacts() const {
    return m_world->contacts();
}

} // namespace hoophole
