// Random edits of a mixed pile. Whatever then sleeps is checked against a fresh world in which nothing does.
#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

constexpr ObjectId hole = 2;
constexpr ObjectId wall = 3;

BodyPointer deadBall(double radius) {
    return share({.ball = BallDef{.radius = radius, .mass = 0.6, .surface = {0.88, 0.75}, .rollingResistance = 0.15}});
}

BodyPointer anyBody(Random& random) {
    switch (random.below(4)) {
    case 0:
        return deadBall(random.between(0.08, 0.15));
    case 1:
        return frustumBody(12, 0.15, random.between(0.09, 0.15), 0.3);
    default:
        const Vec3 size{random.between(0.2, 0.6), 0.3, random.between(0.2, 0.4)};
        return boxBody(size, random.between(0.5, 6));
    }
}

/// Nine stacks beside a low wall, and a dozen things that fall on them.
WorldDef pile(Random& random) {
    WorldDef def{{}, {at(1, groundBody(200)), at(hole, holeBody(0.45), {-4, 0, 0})}};
    append(def, wallBody({0.6, 0.4, 0.6}), {1.2, 0.2, 0});
    for (int stack = 0; stack < 9; ++stack) {
        const glm::ivec2 place(stack % 3 - 1, stack / 3 - 1);
        for (std::int64_t layer = random.below(5); layer >= 0; --layer) {
            append(def, boxBody(Vec3(0.3), 1.5), atHeight(Vec2(place), 0.5 + static_cast<double>(layer)) * 0.3);
        }
    }
    for (int index = 0; index < 12; ++index) {
        const Vec3 place{random.between(-0.6, 1.4), 2 + 0.5 * index, random.between(-0.6, 0.6)};
        append(def, anyBody(random), place);
    }
    return def;
}

void editAnything(World& world, const WorldDef& def, Random& random) {
    const ObjectId body = wall + 1 + static_cast<ObjectId>(random.below(std::ssize(def.objects) - 3));
    const Vec3 level{random.between(-1, 1), 0, random.between(-1, 1)};
    switch (random.below(6)) {
    case 0:
        world.remove(body);
        break;
    case 1:
        world.teleport(body, {level + up * 3.0});
        break;
    case 2:
        world.replace(body, world.findBall(body) != nullptr ? deadBall(0.06) : boxBody(Vec3(0.15)));
        break;
    case 3:
        world.setVelocity(body, level * 2.0, Vec3(0));
        break;
    case 4:
        world.teleport(wall, {{25, 0.2, 0}});
        break;
    default:
        world.teleport(hole, {{-3, 0, level.z / 2}});
        world.moveTo(hole, {{4, 0, 0}}, 4);
        run(world, 4);
        world.teleport(hole, {{-90, 0, 0}});
    }
}

WorldDef asItStands(const World& world, const WorldDef& start) {
    WorldDef def{{.sleepThreshold = 0}, {}};
    for (const ObjectDef& object : start.objects) {
        if (const std::optional<Motion> motion = world.motionOf(object.id)) {
            ObjectDef& now =
                def.objects.emplace_back(ObjectDef{.id = object.id, .body = object.body, .motion = {motion->pose}});
            if (const Prop* prop = world.findProp(object.id)) {
                now.body = prop->kind->source;
            } else if (const Ball* ball = world.findBall(object.id)) {
                now.body = share({.ball = ball->body});
            }
        }
    }
    return def;
}

/// Friction holds a ball that has wedged itself between props, and a fresh world has lost the pressure that it needs.
bool isWedged(const World& world, const WorldDef& def, ObjectId id) {
    const Ball* ball = world.findBall(id);
    const auto touches = [&](const ObjectDef& object) {
        const Prop* prop = world.findProp(object.id);
        return prop != nullptr &&
               proximityTo(prop->kind->shape, prop->motion.pose.toLocal(ball->pose.position)).distance <
                   ball->body.radius + 0.001;
    };
    return ball != nullptr && std::ranges::count_if(def.objects, touches) >= 3;
}

} // namespace

TEST(RandomEditsTest, everythingGoesToSleepAndNothingInMidAir) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const WorldDef def = pile(random);
        World world(def);
        for (int edit = 0; edit < 6; ++edit, editAnything(world, def, random)) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", edit " << edit);
            const double start = world.time();
            for (world.step(); world.awakeProps() + world.awakeBalls() > 0; world.step()) {
                ASSERT_LT(world.time(), start + 40);
            }
            const WorldDef asleep = asItStands(world, def);
            World awake(asleep);
            for (const ObjectDef& object : asleep.objects) {
                awake.setVelocity(object.id, Vec3(0), Vec3(0));
            }
            run(awake, 0.1); // A free fall would be 5.7 cm.
            for (const ObjectDef& object : asleep.objects) {
                if (!isWedged(world, asleep, object.id)) {
                    CHECK_SAME_VECTOR(motionOf(awake, object.id).pose.position, object.motion.pose.position, 0.04);
                }
            }
        }
    }
}

} // namespace hoophole::test
