#include "core/sim/props/rigid_world.h"

#include "core/sim/holes/speed_limits.h"
#include "core/sim/props/bullet_types.h"
#include "core/sim/props/cell_mesh.h"
#include "core/sim/props/ground_contacts.h"

#include <algorithm>
#include <list>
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
    std::vector<btPersistentManifold*> manifolds; ///< Its contacts with the ground, four to each.
    bool nearMovingEdge = false;
    bool inHole = false;
};

struct SceneryCollider {
    explicit SceneryCollider(const Collider& collider)
        : local(collider.pose), shape(collider.shape), rigid(0, nullptr, shape.get()) {
        rigid.setFriction(collider.surface.friction);
    }

    /// Bullet's solver reads the velocities of kinematic bodies only.
    void follow(const Motion& object) {
        const Pose pose = object.pose * local;
        rigid.setWorldTransform(toBullet(pose));
        rigid.setLinearVelocity(toBullet(object.velocityAt(pose.position)));
        rigid.setAngularVelocity(toBullet(object.spin));
        rigid.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT |
                                (object.isStill() ? 0 : btCollisionObject::CF_KINEMATIC_OBJECT));
    }

    Pose local;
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

/// Bullet's world, with the ground's contacts added to those that it finds itself.
class RigidWorld::BulletWorld final : private BulletParts, private btDiscreteDynamicsWorld {
public:
    BulletWorld() : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
        getSolverInfo().m_numIterations = solverIterations;
        getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        getSolverInfo().m_splitImpulsePenetrationThreshold = 0; // Leaving an overlap never adds speed.
        setForceUpdateAllAabbs(false);
        m_groundBody.setActivationState(ISLAND_SLEEPING);
    }
    using btDiscreteDynamicsWorld::operator new;
    using btDiscreteDynamicsWorld::operator delete;

    ~BulletWorld() override {
        while (!m_bodies.empty()) {
            remove(m_bodies.rbegin()->first);
        }
        while (!m_colliders.empty()) {
            putColliders(m_colliders.rbegin()->first, {}, {});
        }
        setCellMeshes({});
    }

    void putColliders(ObjectId id, std::span<const Collider> colliders, const Motion& motion) {
        for (SceneryCollider& collider : m_colliders[id]) {
            removeRigidBody(&collider.rigid);
        }
        m_colliders.erase(id);
        m_moving.erase(id);
        for (const Collider& collider : colliders) {
            SceneryCollider& added = m_colliders[id].emplace_back(collider);
            added.follow({motion.pose});
            addRigidBody(&added.rigid);
        }
    }

    void moveColliders(ObjectId id, const Motion& motion) {
        m_moving.erase(id);
        if (m_colliders.contains(id)) {
            placeColliders(id, motion);
            if (!motion.isStill()) {
                m_moving[id] = motion;
            }
        }
    }

    void step(std::span<Prop* const> props, const GroundState& from, const GroundState& to, double gravity,
              double duration) {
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
        for (auto& [id, motion] : m_moving) {
            motion.pose = motion.poseAfter(duration);
            placeColliders(id, motion);
        }
        for (std::size_t index = 0; index < props.size(); ++index) {
            const btRigidBody& rigid = m_stepped[index]->rigid;
            const Motion before = std::exchange(props[index]->motion, {fromBullet(rigid.getWorldTransform()),
                                                                       fromBullet(rigid.getLinearVelocity()),
                                                                       fromBullet(rigid.getAngularVelocity())});
            if (m_stepped[index]->nearMovingEdge) {
                limitKick(before, props[index]->motion, props[index]->kind->reach, m_stepped[index]->inHole);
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
    void placeColliders(ObjectId id, const Motion& motion) {
        for (SceneryCollider& collider : m_colliders.at(id)) {
            collider.follow(motion);
            updateSingleAabb(&collider.rigid);
        }
    }

    /// A mesh that is replaced takes its contacts with it, so none holds a prop over a dropped cell.
    void setCellMeshes(const GroundState& groundState) {
        std::erase_if(m_cellMeshes, [&](const std::unique_ptr<CellMesh>& mesh) {
            const bool stale = std::ranges::none_of(groundState.grounds, [&](const Ground& ground) {
                return ground.cells == mesh->cells() && ground.surface.friction == mesh->body().getFriction();
            });
            if (stale) {
                removeRigidBody(&mesh->body());
            }
            return stale;
        });
        for (const Ground& ground : groundState.grounds) {
            if (ground.cells && std::ranges::find(m_cellMeshes, ground.cells, &CellMesh::cells) == m_cellMeshes.end()) {
                m_cellMeshes.push_back(std::make_unique<CellMesh>(ground.cells, ground.surface.friction));
                addRigidBody(&m_cellMeshes.back()->body());
            }
        }
    }

    void performDiscreteCollisionDetection() override {
        btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
        for (Body* body : m_stepped) {
            touchGround(*body);
        }
    }

    /// Contacts are made anew at each step, so that none outlives the ground under it. Those a step's travel away are
    /// included: the solver lets the body close just that gap, so it cannot tunnel.
    void touchGround(Body& body) {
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
        body.nearMovingEdge = body.inHole = false;
        for (const GroundContact& contact :
             m_finder.find(*m_from, *m_to, duration, prop.kind->polytope, prop.motion.pose, margin)) {
            const btVector3 onBody = toBullet(contact.point);
            const btVector3 onGround = toBullet(contact.point - contact.normal * contact.distance);
            btManifoldPoint point(body.rigid.getWorldTransform().invXform(onBody), onGround, toBullet(contact.normal),
                                  contact.distance);
            point.m_positionWorldOnA = onBody;
            point.m_positionWorldOnB = onGround;
            point.m_combinedFriction = contact.friction * prop.kind->body.surface.friction;
            point.m_contactMotion1 = contact.speed;
            point.m_index0 = contact.feature;
            const auto earlier = std::ranges::find(m_earlierImpulses, contact.feature, &std::pair<int, double>::first);
            point.m_appliedImpulse = earlier == m_earlierImpulses.end() ? 0 : std::exchange(earlier->second, 0);
            body.nearMovingEdge = body.nearMovingEdge || contact.speed > 0;
            body.inHole = body.inHole || contact.inHole;

            const std::size_t manifold = count++ / MANIFOLD_CACHE_SIZE;
            if (manifold == body.manifolds.size()) {
                body.manifolds.push_back(dispatcher.getNewManifold(&body.rigid, &m_groundBody));
            }
            body.manifolds[manifold]->addManifoldPoint(point, true);
        }
    }

    btEmptyShape m_noShape;
    btRigidBody m_groundBody{0, nullptr, &m_noShape};
    std::map<ObjectId, Body> m_bodies;
    std::map<ObjectId, std::list<SceneryCollider>> m_colliders;
    std::map<ObjectId, Motion> m_moving;
    std::vector<std::unique_ptr<CellMesh>> m_cellMeshes;
    GroundContacts m_finder;
    std::vector<std::pair<int, double>> m_earlierImpulses;

    // During a step.
    const GroundState* m_from = nullptr;
    const GroundState* m_to = nullptr;
    std::vector<Body*> m_stepped;
};

RigidWorld::RigidWorld() {
    const std::scoped_lock lock(bulletMutex());
    m_world = std::make_unique<BulletWorld>();
}

RigidWorld::~RigidWorld() {
    const std::scoped_lock lock(bulletMutex());
    m_world.reset();
}

void RigidWorld::putColliders(ObjectId id, std::span<const Collider> colliders, const Motion& motion) {
    const std::scoped_lock lock(bulletMutex());
    m_world->putColliders(id, colliders, motion);
}

void RigidWorld::moveColliders(ObjectId id, const Motion& motion) {
    const std::scoped_lock lock(bulletMutex());
    m_world->moveColliders(id, motion);
}

void RigidWorld::step(std::span<Prop* const> props, const GroundState& from, const GroundState& to, double gravity,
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
