#pragma once

#include "tests/sim/bodies.h"

// A game's own things, and the least physics that a game could move them with.
namespace hoophole::test {

inline GuestShape boxShape(const Vec3& size, const Vec3& centre = Vec3(0)) {
    return {.type = GuestShape::Type::Box, .pose = {centre}, .size = size};
}

inline GuestShape sphereShape(double radius) {
    return {.type = GuestShape::Type::Sphere, .size = {radius, 0, 0}};
}

/// A level square of `cells` by `cells` pairs of triangles, about its origin.
inline GuestShape sheetShape(double size, int cells, const Pose& pose = {}) {
    GuestShape shape{.type = GuestShape::Type::Mesh};
    for (int cell = 0; cell < cells * cells; ++cell) {
        for (const auto& [x, z] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
            const int row = cell / cells;
            shape.points.push_back(
                pose.toWorld(atHeight((Vec2(cell % cells + x, row + z) / (1.0 * cells) - 0.5) * size, 0)));
        }
    }
    return shape;
}

inline GuestDef colliderGuest(std::vector<GuestShape> shapes, const Surface& surface = {1, 0.7}) {
    return {{.surface = surface}, std::move(shapes)};
}

inline GuestDef bodyGuest(const GuestShape& shape, double mass, const Surface& surface = {1, 0.7}) {
    return {{.mass = mass, .surface = surface}, {shape}};
}

/// A capsule 1.8 m tall and 0.6 m wide, with its origin at its feet.
inline GuestDef characterGuest() {
    return {{.mass = 80, .surface = {0.2, 0.7}, .isUpright = true},
            {{.type = GuestShape::Type::Capsule, .pose = {{0, 0.9, 0}}, .size = {0.3, 1.8, 0}}}};
}

/// A body of the host's that meets nothing there. It has this gravity, and the same inertia about every axis.
struct FreeGuest {
    ObjectId id;
    double mass;
    Motion motion;
    double gravity = 0;
    double inertia = infinity;

    void step(World& world) {
        const double stepTime = world.settings().stepTime();
        world.placeGuest(id, motion);
        world.step();
        const Impulse impulse = required(world.impulseOn(id));
        motion.velocity += impulse.linear / mass - up * (gravity * stepTime);
        motion.spin += impulse.angular / inertia;
        motion.pose = motion.poseAfter(stepTime);
    }
};

/// Moves a guest at a steady velocity while it is the host's, for as long as it is there. Returns the events.
inline std::vector<Event> walk(World& world, ObjectId id, const Vec3& velocity, double seconds) {
    std::vector<Event> events;
    for (long step = world.stepsIn(seconds); step > 0; --step) {
        if (const std::optional<Motion> motion = world.motionOf(id)) {
            world.placeGuest(id, {motion->pose, velocity});
        }
        world.step();
        events.insert(events.end(), world.events().begin(), world.events().end());
    }
    return events;
}

/// The furthest that any knot is from where it was.
inline double shiftOf(const Net& net, std::span<const Vec3> before) {
    double furthest = 0;
    for (std::size_t knot = 0; knot < before.size(); ++knot) {
        furthest = std::max(furthest, glm::distance(net.knotAt(knot), before[knot]));
    }
    return furthest;
}

} // namespace hoophole::test
