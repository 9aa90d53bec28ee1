#pragma once

#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"

namespace hoophole::test {

// Small levels in which everything happens at once, and random calls on them.

inline BodyPointer holeUnder(HoleControl control, double radius) {
    HoleDef hole = required(holeBody(radius)->hole);
    hole.control = control;
    hole.speed = 2.5;
    hole.wakeMargin = 0.3;
    hole.consumeDepth = 1;
    hole.growthPerKg = 0.02;
    hole.maxRadius = 1.5;
    hole.pull = 5;
    hole.path = {{-2, 0}, {2, 0.5}, {0, -2}};
    hole.loopPath = true;
    return share({.hole = hole});
}

/// Two blocks in an L, whose centre of mass is off its origin.
inline BodyPointer compoundBody() {
    const std::vector pieces{Polytope::box({0.5, 0.15, 0.2}),
                             Polytope::frustum({0.1, 0}, {0.06, 0.3}, 6).transformed({{0.15, 0.07, 0}})};
    return share({.prop = PropDef{.shape = CompoundShape{std::make_shared<const std::vector<Polytope>>(pieces)},
                                  .mass = 2,
                                  .surface = {0.5, 0.7},
                                  .inertia = {0.03, 0.05, 0.06},
                                  .centreOfMass = {0.04, 0.05, 0}}});
}

/// With a board that the net can swing against, and cords that stretch.
inline BodyPointer boardHoopBody(bool isCarried) {
    BodyDef body = *hoopBody();
    body.colliders.push_back({Role::Backboard, BoxShape{{1, 1.4, 0.04}}, {{0, 0, -0.27}}, {0.7, 0.5}});
    NetDef net = required(body.net);
    net.carried = isCarried;
    net.cordCompliance = 1e-4;
    net.cordDamping = 0.01;
    net.dragCoefficient = 1;
    body.net = net;
    return share(body);
}

inline BodyPointer anyDynamicBody(Random& random) {
    switch (random.below(5)) {
    case 0:
        return rollingBall();
    case 1:
        return frustumBody(8, 0.15, random.between(0.05, 0.15), random.between(0.3, 1.2));
    case 2:
        return compoundBody();
    default:
        const double width = random.between(0.2, 0.6);
        return boxBody({width, 0.3, 0.25}, random.between(0.5, 6));
    }
}

inline Vec3 anyVector(Random& random, double most) {
    return Vec3{random.between(-most, most), random.between(-most, most), random.between(-most, most)};
}

/// 100 by 100 crates, which stand on the ground.
inline WorldDef warehouse() {
    WorldDef def{{}, {at(1, groundBody(200))}};
    const BodyPointer crate = boxBody();
    for (int index = 0; index < 10'000; ++index) {
        append(def, crate, atHeight(Vec2(glm::ivec2(index % 100, index / 100)) - 50.1, 0.25));
    }
    return def;
}

constexpr ObjectId busyGround = 1;
constexpr ObjectId busyHoop = 2;
constexpr ObjectId busyWall = 3;
constexpr ObjectId busyFirstHole = 4;
constexpr ObjectId busyBall = 7;

/// A hoop with a ball on its way in, a wall, three holes, stacks, things that fall on those, a ball that waits, and a
/// pile of balls in a crate. Every other one has a ground of cells.
inline WorldDef busyLevel(std::uint64_t seed) {
    Random random(seed);
    WorldDef def{{.level = {.timeLimit = 2.5, .goalShare = 0.9, .goalScores = 1}}};
    GroundDef ground = required(groundBody(16)->ground);
    ground.cells = seed % 2 == 1 ? std::optional(CellCarving{64, 0.25, 0.2, 0.1}) : std::nullopt;
    append(def, share({.ground = ground}));
    append(def, boardHoopBody(seed % 3 == 0), {0, 2, 3});
    BodyDef wall = *wallBody({0.4, 0.5, 1.5});
    wall.colliders.front().stopsHoles = true;
    append(def, share(wall), {1.4, 0.25, 0});
    append(def, holeUnder(HoleControl::Bot, 0.35), {-2, 0, -1});
    append(def, holeUnder(HoleControl::Path, 0.6), {-3, 0, 0});
    append(def, holeUnder(HoleControl::Player, 0.3), {0, 0, 1.5});
    append(def, rollingBall(), Vec3(0, 2.6, 3) + anyVector(random, 0.1), {0, -2, -0.5});
    append(def, rollingBall(), {0, 2.6, 3.05}, {0, -3, 0}).launchDelay = 1;
    const BodyPointer cube = boxBody(Vec3(0.3), 1.5);
    for (int stack = 0; stack < 6; ++stack) {
        const glm::ivec2 place(stack % 3 - 1, stack / 3 - 1);
        for (std::int64_t layer = random.below(4); layer >= 0; --layer) {
            append(def, cube, atHeight(Vec2(place), 0.5 + static_cast<double>(layer)) * 0.3);
        }
    }
    append(def, frustumBody(8, 0.15, 0.15, 1.6), {-2, 0.8, -2});
    for (int index = 0; index < 10; ++index) {
        const Vec3 place = Vec3(0.5, 1.8 + 0.4 * index, 0) + anyVector(random, 0.5) * Vec3(1, 0, 1);
        append(def, anyDynamicBody(random), place);
    }
    BodyDef crate;
    for (int side = 0; side < 4; ++side) {
        const Quat turn = turnAbout(up, side * pi / 2);
        crate.colliders.push_back({Role::Wall, BoxShape{{0.1, 1, 0.7}}, {turn * Vec3(0.32, 0.5, 0), turn}, {0.2, 0.6}});
    }
    append(def, share(crate), {5, 0, 5});
    const BodyPointer deadBall = ballBody({0.2, 0.6});
    for (int index = 0; index < 10; ++index) {
        const glm::ivec3 place(index % 2, index / 4, index / 2 % 2);
        append(def, deadBall, Vec3(4.87, 0.14, 4.87) + Vec3(place) * 0.26 + anyVector(random, 0.008));
    }
    append(def, cube, {5, 1.1, 5});
    return def;
}

/// A collider or a body, of any shape.
inline GuestDef anyGuest(Random& random) {
    using Type = GuestShape::Type;
    const bool isBody = random.below(3) != 0;
    GuestDef guest{{.mass = isBody ? random.between(0.5, 20) : 0,
                    .surface = {0.5, 0.6},
                    .isUpright = random.below(3) == 0,
                    .avoidsHoles = random.below(6) == 0,
                    .counts = isBody && random.below(2) == 0,
                    .stopsHoles = !isBody && random.below(2) == 0}};
    for (int left = random.below(4) == 0 ? 2 : 1; left > 0; --left) {
        GuestShape shape{static_cast<Type>(random.below(6)), {{0.1 * (left - 1), 0, 0}}, {0.15, 0.3, 0.3}};
        while (shape.type >= Type::Hull && shape.points.size() < 9) {
            shape.points.push_back(anyVector(random, 0.15) * Vec3(2, 1, 2));
        }
        guest.shapes.push_back(shape);
    }
    return guest;
}

/// As `callAnything`, for a host's own things and wishes.
inline void callAsHost(World& world, Random& random, ObjectId& nextId) {
    const auto any = static_cast<ObjectId>(1 + random.below(static_cast<std::int64_t>(nextId) - 1));
    const ObjectId recent = nextId - 1 - static_cast<ObjectId>(random.below(4));
    const ObjectId hole = busyFirstHole + static_cast<ObjectId>(random.below(3));
    const Vec3 velocity = random.below(3) == 0 ? Vec3(0) : anyVector(random, 1.5) * Vec3(1, 0.1, 1);
    const auto near = [&](ObjectId id, double height) {
        const Pose pose = world.motionOf(id).value_or(Motion()).pose;
        return Motion{{pose.position + up * height + anyVector(random, 0.03)}, velocity, velocity};
    };
    switch (random.below(15)) {
    case 0:
    case 1: {
        const Motion motion = near(hole, 0.16);
        world.addGuest(nextId++, anyGuest(random), motion);
        break;
    }
    case 2: {
        const Motion motion = random.below(2) == 0 ? near(busyHoop, -0.4) : near(any, 0.25);
        world.addGuest(nextId++, anyGuest(random), motion);
        break;
    }
    case 3:
    case 4:
        world.placeGuest(recent, near(recent, 0));
        break;
    case 5:
        world.setGuest(recent, anyGuest(random).traits);
        break;
    case 6:
        world.hold(any, near(any, 0.05));
        break;
    case 7:
        random.below(2) == 0 ? world.hold(busyBall, near(busyHoop, -0.1)) : world.release(busyBall);
        break;
    case 8:
        random.below(2) == 0 ? world.release(any) : world.applyImpulse(any, {velocity, velocity * 0.01});
        break;
    case 9:
        world.setLayers(any, {2, random.below(2) == 0 ? 1U : 2U});
        break;
    case 10:
        world.setException(any, random.below(2) == 0 ? any + 1 : busyWall, random.below(4) != 0);
        break;
    case 11:
        world.setGravityAndAir(any, GravityAndAir{velocity - up * 3.0, 4});
        break;
    case 12:
        random.below(2) == 0 ? world.feed(hole, 3) : world.setGrowth(hole, random.between(0.2, 0.9), {3, 7});
        break;
    case 13:
        world.setProgress(random.between(0, 2), 0.25, 1);
        break;
    default:
        world.teleport(recent, {anyVector(random, 2) * Vec3(1, 0, 1) + up * 0.16});
    }
}

/// Makes one call of any kind, which the world may refuse. What it adds gets `nextId`.
inline void callAnything(World& world, Random& random, ObjectId& nextId) {
    if (random.below(2) == 0) {
        callAsHost(world, random, nextId);
        return;
    }
    const auto any = static_cast<ObjectId>(1 + random.below(static_cast<std::int64_t>(nextId) - 1));
    const ObjectId hole = busyFirstHole + static_cast<ObjectId>(random.below(3));
    const Vec3 level = anyVector(random, 1.5) * Vec3(1, 0, 1);
    const Vec3 velocity = anyVector(random, 2);
    const Quat turn = turnAbout(up, random.between(0, 1));
    const Vec3 atHoop = world.motionOf(busyHoop).value_or(Motion()).pose.position + anyVector(random, 0.1);
    switch (random.below(17)) {
    case 0:
        world.remove(any > busyBall ? any : nextId);
        break;
    case 1:
        world.teleport(any > busyBall ? any : hole, {level + up * (any > busyBall ? 1.5 : 0), turn});
        break;
    case 2:
        world.replace(any, anyDynamicBody(random));
        break;
    case 3:
        world.setVelocity(any, velocity, level);
        break;
    case 4:
        world.add(at(nextId++, anyDynamicBody(random), level + up * (random.below(2) == 0 ? 0.15 : 1.0)));
        break;
    case 5:
        world.throwBall(busyBall, {{atHoop + up * 0.3}, velocity - up * 4.0, level}, random.below(3) == 0 ? 0.1 : 0);
        break;
    case 6:
        world.moveTo(busyHoop, {atHoop + level * 0.1, turn}, random.between(0, 0.3));
        break;
    case 7:
        world.moveTo(random.below(2) == 0 ? busyWall : hole, {level, turn}, random.between(0.2, 1));
        break;
    case 8:
        world.steer({plan(level), plan(velocity)});
        break;
    case 9:
        world.steer(hole, random.below(2) == 0 ? std::optional(PlayerInput{.target = plan(level)}) : std::nullopt);
        break;
    case 10:
        random.below(3) == 0 ? world.defeat(hole) : world.teleport(hole, {level});
        break;
    case 11: {
        WorldSettings settings = world.settings();
        settings.stepRate = std::array{30, 60, 60, 144}[static_cast<std::size_t>(random.below(4))];
        settings.gravity = random.below(3) == 0 ? 7 : settings.gravity;
        settings.level.timeLimit += static_cast<double>(random.below(2));
        world.setSettings(settings);
        break;
    }
    case 12:
        world.addPusher(nextId++, {0.08, random.below(2) == 0 ? 0.2 : 0, random.below(2) == 0 ? 0.5 : 0, 0.5},
                        {{atHoop - up * 0.25}, velocity * 0.3, level});
        break;
    case 13:
        world.placePusher(nextId - 1, {{atHoop - up * 0.2}, velocity * 0.3});
        break;
    case 14:
        world.replace(hole, holeUnder(static_cast<HoleControl>(random.below(4)), random.between(0.3, 0.7)));
        break;
    case 15:
        world.replace(busyHoop, boardHoopBody(random.below(2) == 0));
        break;
    default:
        random.below(2) == 0 ? world.teleport(busyGround, {level * 0.2, turn}) : world.teleport(busyHoop, {atHoop});
    }
}

} // namespace hoophole::test
