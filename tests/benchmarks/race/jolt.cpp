#include "core/sim/math/required.h"
#include "tests/benchmarks/race/race.h"

#include <Jolt/Jolt.h>

// These must come after that.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>
#include <map>

namespace hoophole::race {
namespace {

constexpr JPH::ObjectLayer still = 0;
constexpr JPH::ObjectLayer moving = 1;

JPH::Vec3 toJolt(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

JPH::ShapeRefC shapeOf(const Shape& shape) {
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        return new JPH::BoxShape(toJolt(box->size / 2.0));
    }
    JPH::StaticCompoundShapeSettings compound;
    for (const Polytope& piece : piecesOf(shape)) {
        JPH::Array<JPH::Vec3> points;
        for (const Vec3& vertex : piece.vertices) {
            points.push_back(toJolt(vertex));
        }
        compound.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), new JPH::ConvexHullShapeSettings(points));
    }
    return compound.Create().Get();
}

JPH::BodyCreationSettings groundOf(const Layout& layout) {
    JPH::ShapeRefC shape = new JPH::BoxShape(toJolt({groundSize / 2, 1, groundSize / 2}));
    if (layout.holeRadius > 0) {
        JPH::TriangleList triangles;
        const std::vector<Vec3> corners = groundTriangles(layout.holeRadius);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            triangles.emplace_back(toJolt(corners[first]), toJolt(corners[first + 1]), toJolt(corners[first + 2]));
        }
        shape = JPH::MeshShapeSettings(triangles).Create().Get();
    }
    JPH::BodyCreationSettings ground(shape, toJolt(layout.holeRadius > 0 ? Vec3(0) : -up), JPH::Quat::sIdentity(),
                                     JPH::EMotionType::Static, still);
    ground.mFriction = static_cast<float>(squared(groundFriction));
    return ground;
}

/// Jolt takes the geometric mean of two frictions, and Hoophole their product.
JPH::BodyCreationSettings bodyOf(const ObjectDef& object, const JPH::ShapeRefC& shape) {
    const PropDef& prop = required(object.body->prop);
    const glm::quat turn = object.motion.pose.orientation;
    JPH::BodyCreationSettings body(shape, toJolt(object.motion.pose.position),
                                   JPH::Quat(turn.x, turn.y, turn.z, turn.w).Normalized(), JPH::EMotionType::Dynamic,
                                   moving);
    body.mFriction = static_cast<float>(squared(prop.surface.friction));
    body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    body.mMassPropertiesOverride.mMass = static_cast<float>(prop.mass);
    return body;
}

} // namespace

Outcome raceInJolt(const Layout& layout) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
    JPH::BroadPhaseLayerInterfaceTable layers(2, 2);
    layers.MapObjectToBroadPhaseLayer(still, JPH::BroadPhaseLayer(0));
    layers.MapObjectToBroadPhaseLayer(moving, JPH::BroadPhaseLayer(1));
    JPH::ObjectLayerPairFilterTable pairs(2);
    pairs.EnableCollision(moving, still);
    pairs.EnableCollision(moving, moving);
    const JPH::ObjectVsBroadPhaseLayerFilterTable filter(layers, 2, pairs, 2);
    JPH::PhysicsSystem system;
    system.Init(8192, 0, 65536, 65536, layers, filter, pairs);
    if (layout.holeRadius > 0) {
        // Its own 2 cm exceed the gaps between the stacks, which then jam over the hole. These are Hoophole's.
        JPH::PhysicsSettings settings;
        settings.mSpeculativeContactDistance = 0.005F;
        settings.mPenetrationSlop = 0.001F;
        system.SetPhysicsSettings(settings);
    }
    JPH::BodyInterface& bodies = system.GetBodyInterfaceNoLock();
    bodies.CreateAndAddBody(groundOf(layout), JPH::EActivation::DontActivate);
    std::map<const BodyDef*, JPH::ShapeRefC> shapes;
    std::vector<JPH::BodyID> ids;
    for (const ObjectDef& object : layout.props) {
        JPH::ShapeRefC& shape = shapes[object.body.get()];
        shape = shape != nullptr ? shape : shapeOf(required(object.body->prop).shape);
        ids.push_back(bodies.CreateAndAddBody(bodyOf(object, shape), JPH::EActivation::Activate));
    }
    system.OptimizeBroadPhase();
    JPH::TempAllocatorImpl memory(256 << 20);
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    const auto heightOf = [&](JPH::BodyID id) { return bodies.GetCenterOfMassPosition(id).GetY(); };
    Outcome outcome;
    for (int step = 0; step < layout.steps(); ++step) {
        outcome.seconds += secondsFor([&] { system.Update(1.0F / stepRate, 1, &memory, &jobs); });
        std::erase_if(ids,
                      [&](JPH::BodyID id) { return heightOf(id) < -consumeDepth && (bodies.RemoveBody(id), true); });
    }
    std::ranges::transform(ids, std::back_inserter(outcome.heights), heightOf);
    return outcome;
}

} // namespace hoophole::race
