#include "core/sim/math/required.h"
#include "tests/benchmarks/race/race.h"

#include <algorithm>
#include <btBulletDynamicsCommon.h>
#include <deque>
#include <map>

namespace hoophole::race {
namespace {

/// Bullet's default of 4 cm is for bodies a metre across, and would make small hulls much larger.
constexpr double hullMargin = 0.004;

btVector3 toBullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

class Shapes {
public:
    /// About its centre of mass.
    btCollisionShape* of(const PropDef& prop) {
        btCollisionShape*& known = m_known[&prop];
        if (const auto* box = std::get_if<BoxShape>(&prop.shape); known == nullptr && box != nullptr) {
            known = &m_boxes.emplace_back(toBullet(box->size / 2.0));
        } else if (known == nullptr) {
            btCompoundShape& compound = m_compounds.emplace_back();
            for (const Polytope& piece : piecesOf(prop.shape)) {
                btConvexHullShape& hull = m_hulls.emplace_back();
                hull.setMargin(hullMargin);
                for (const Vec3& vertex : piece.vertices) {
                    hull.addPoint(toBullet(vertex - prop.centreOfMass));
                }
                compound.addChildShape(btTransform::getIdentity(), &hull);
            }
            known = &compound;
        }
        return known;
    }

    btCollisionShape* ground(double holeRadius) {
        if (holeRadius == 0) {
            return &m_plane;
        }
        const std::vector<Vec3> corners = groundTriangles(holeRadius);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            m_triangles.addTriangle(toBullet(corners[first]), toBullet(corners[first + 1]),
                                    toBullet(corners[first + 2]));
        }
        return &m_mesh.emplace(&m_triangles, true);
    }

private:
    std::map<const PropDef*, btCollisionShape*> m_known;
    std::deque<btBoxShape> m_boxes;
    std::deque<btConvexHullShape> m_hulls;
    std::deque<btCompoundShape> m_compounds;
    btStaticPlaneShape m_plane{{0, 1, 0}, 0};
    btTriangleMesh m_triangles;
    std::optional<btBvhTriangleMeshShape> m_mesh;
};

} // namespace

Outcome raceInBullet(const Layout& layout) {
    Shapes shapes;
    btRigidBody ground(0, nullptr, shapes.ground(layout.holeRadius));
    ground.setFriction(groundFriction);
    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity({0, -WorldSettings().gravity, 0});
    world.addRigidBody(&ground);
    std::vector<btRigidBody*> left;
    for (const ObjectDef& object : layout.props) {
        const PropDef& prop = required(object.body->prop);
        const Quat& turn = object.motion.pose.orientation;
        btVector3 inertia;
        shapes.of(prop)->calculateLocalInertia(prop.mass, inertia);
        btRigidBody* body = left.emplace_back(&bodies.emplace_back(prop.mass, nullptr, shapes.of(prop), inertia));
        body->setCenterOfMassTransform(
            btTransform({turn.x, turn.y, turn.z, turn.w}, toBullet(object.motion.pose.toWorld(prop.centreOfMass))));
        body->setFriction(prop.surface.friction);
        world.addRigidBody(body);
    }
    const auto heightOf = [](const btRigidBody* body) { return body->getCenterOfMassPosition().y(); };
    Outcome outcome;
    for (int step = 0; step < layout.steps(); ++step) {
        outcome.seconds += secondsFor([&] { world.stepSimulation(1.0 / stepRate, 0); });
        std::erase_if(left, [&](btRigidBody* body) {
            return heightOf(body) < -consumeDepth && (world.removeRigidBody(body), true);
        });
    }
    std::ranges::transform(left, std::back_inserter(outcome.heights), heightOf);
    return outcome;
}

} // namespace hoophole::race
