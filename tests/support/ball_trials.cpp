#include "tests/support/ball_trials.h"

#include "core/sim/math/random.h"

namespace hoophole::test {
namespace {

Settings freeSpace() {
    return {{"gravity", 0.0}, {"airDensity", 0.0}};
}

Vec3 anyDirection(Random& random) {
    const double y = random.between(-1, 1);
    const double angle = random.between(0, fullTurn);
    return atHeight(Vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - y * y), y);
}

} // namespace

BareHoop::BareHoop(const Settings& world, const Settings& hoop, const Settings& ball) {
    Scene scene;
    setAll(scene, worldId, world);
    addObject(scene, "hoop", "Hoop", Vec3(0), hoop);
    addObject(scene, "ball", "Ball", Vec3(0), ball);
    m_stage = buildStage(scene);
    keepOnly(Role::None);
}

void BareHoop::keepOnly(Role role) {
    std::shared_ptr<const Prefab>& prefab = m_stage.start.objects.front().prefab;
    BodyDef bare{.colliders = prefab->body.colliders, .goal = prefab->body.goal};
    std::erase_if(bare.colliders,
                  [&](const Collider& collider) { return role != Role::None && collider.role != role; });
    prefab = std::make_shared<const Prefab>(Prefab{.body = std::move(bare)});
}

Stage BareHoop::thrown(const Vec3& position, const Vec3& velocity) const {
    Stage stage = m_stage;
    stage.start.objects.back().pose.position = position;
    stage.start.objects.back().velocity = velocity;
    return stage;
}

double reboundHeight(int stepRate) {
    Scene scene;
    setAll(scene, worldId, {{"stepRate", stepRate}});
    addObject(scene, "ground", "Ground");
    const ObjectId id = addObject(scene, "ball", "Ball", {0, 1.8 + 0.12, 0});
    Simulation simulation(buildStage(scene));
    run(simulation, 0.7);
    const Ball& ball = *simulation.world().findBall(id);
    while (ball.velocity.y > 0) {
        simulation.step();
    }
    return ball.pose.position.y + squared(ball.velocity.y) / (2 * 9.81) - 0.12; // The peak fell between two steps.
}

RimHits bounceOffTheRim(int count, std::uint64_t seed) {
    constexpr double ring = 0.23;
    constexpr double reach = 0.12 + 0.012;
    BareHoop hoop(freeSpace(), {{"rimRestitution", 1.0}, {"rimFriction", 0.0}}, {{"restitution", 1.0}});
    hoop.keepOnly(Role::Rim);
    const auto isClear = [&](const Vec3& from, const Vec3& direction) { // Of the rest of the ring.
        for (int millimetres = 1; millimetres < 800; ++millimetres) {
            const Vec3 point = from + direction * (millimetres / 1000.0);
            if (std::hypot(glm::length(plan(point)) - ring, point.y) < reach) {
                return false;
            }
        }
        return true;
    };
    Random random(seed);
    RimHits hits;
    while (count > 0) {
        const Vec3 outward = glm::angleAxis(random.between(0, fullTurn), up) * Vec3(1, 0, 0);
        const double aroundBar = random.between(0, fullTurn);
        const Vec3 normal = outward * std::cos(aroundBar) + up * std::sin(aroundBar);
        const Vec3 centre = outward * ring + normal * reach;
        const Vec3 direction = anyDirection(random);
        const Vec3 reflected = glm::reflect(direction, normal);
        if (glm::dot(direction, normal) > -0.12 || !isClear(centre, -direction) || !isClear(centre, reflected)) {
            continue;
        }
        --count;
        const double speed = random.between(1, 40);
        const double distance = random.between(0.3, 1);
        Simulation simulation(hoop.thrown(centre - direction * distance, direction * speed));
        hits.missed += touched(run(simulation, distance / speed + 0.03), Role::Rim) ? 0 : 1;
        const Vec3 leaving = glm::normalize(simulation.world().findBall(BareHoop::ballId)->velocity);
        hits.worstDegrees =
            std::max(hits.worstDegrees, glm::degrees(2 * std::asin(glm::distance(leaving, reflected) / 2)));
    }
    return hits;
}

long throwThroughTheBoard(int count, std::uint64_t seed) {
    BareHoop hoop(freeSpace(), {{"backboardThickness", 0.002}}, {});
    hoop.keepOnly(Role::Backboard);
    Random random(seed);
    long through = 0;
    for (int trial = 0; trial < count; ++trial) {
        const Vec3 target{random.between(-0.7, 0.7), random.between(0.05, 0.7), -0.281};
        Vec3 direction = anyDirection(random);
        direction = glm::normalize(direction + Vec3(0, 0, std::copysign(0.7, direction.z)));
        const double speed = random.between(1, 40);
        Simulation simulation(hoop.thrown(target - direction * random.between(0.5, 1.5), direction * speed));
        run(simulation, 1.5 / speed + 0.05);
        through +=
            (simulation.world().findBall(BareHoop::ballId)->pose.position.z - target.z) * direction.z > 0 ? 1 : 0;
    }
    return through;
}

double leastCleanAngle(const Settings& hoopSettings, double ballRadius) {
    BareHoop hoop(freeSpace(), hoopSettings, {{"radius", ballRadius}});
    hoop.keepOnly(Role::Rim);
    Range degrees{10, 80};
    while (degrees.max - degrees.min > 0.001) {
        const double middle = (degrees.min + degrees.max) / 2;
        const Vec3 direction(0, -std::sin(glm::radians(middle)), -std::cos(glm::radians(middle)));
        Simulation simulation(hoop.thrown(-direction, direction * 7.0));
        (touched(run(simulation, 0.3), Role::Rim) ? degrees.min : degrees.max) = middle;
    }
    return degrees.max;
}

} // namespace hoophole::test
