#include "core/analysis/shot_range.h"

#include "core/sim/math/required.h"
#include "core/sim/world.h"

#include <algorithm>
#include <map>
#include <set>

namespace hoophole {
namespace {

/// Props further than this from the way between ball and hoop are left out.
constexpr double propsWithin = 3;

/// Scenery this near to a ball's path is played with it, since a net wakes before it is touched.
constexpr double sceneryWithin = 0.3;
constexpr int stepsPerPathBox = 8;

/// Adds the loose props in the region as scenery, with ids after those of the world.
void addFixedProps(WorldDef& world, const Frame& frame, const Bounds& region) {
    std::map<const Prefab*, std::shared_ptr<const BodyDef>> bodies;
    for (const ObjectState& object : frame.objects) {
        if (const std::optional<PropDef>& prop = object.body().prop;
            prop && boundsOf(prop->shape).placed(object.pose).overlaps(region)) {
            std::shared_ptr<const BodyDef>& body = bodies[object.prefab.get()];
            if (!body) {
                body = std::make_shared<const BodyDef>(BodyDef{{{Role::Body, prop->shape, {}, prop->surface}}});
            }
            world.objects.push_back({.id = world.objects.back().id + 1, .body = body, .motion = {object.pose}});
        }
    }
}

bool isFence(const ObjectDef& object) {
    return std::ranges::any_of(object.body->colliders, &Collider::stopsHoles);
}

/// The indices of the fences that a hole comes near in the time of a shot. Holes move alike in every throw.
std::set<std::size_t> fencesMetByHoles(const WorldDef& whole, const BoundsTree& scenery) {
    WorldDef def{whole.settings};
    std::map<ObjectId, double> strides; // How far each hole can go in a step.
    for (const ObjectDef& object : whole.objects) {
        if (const std::optional<HoleDef>& hole = object.body->hole) {
            strides[object.id] = hole->speed * def.settings.stepTime();
        }
        if (object.body->hole || object.body->ground || isFence(object)) {
            def.objects.push_back(object);
        }
    }
    std::set<std::size_t> fences;
    if (strides.empty() || std::ranges::none_of(def.objects, isFence)) {
        return fences;
    }
    for (World world(def); world.time() < longestShot; world.step()) {
        for (const auto& [id, stride] : strides) {
            const HoleState hole = required(world.holeOf(id));
            std::ranges::copy_if(scenery.find(Bounds::around(hole.motion.pose.position, 2 * hole.radius + stride)),
                                 std::inserter(fences, fences.end()),
                                 [&](std::size_t index) { return isFence(whole.objects[index]); });
        }
    }
    return fences;
}

/// Whether a ball that drops down the middle meets the net before it is well under the ring.
bool isTight(const NetDef& net, const Goal& goal, double ballRadius) {
    const Vec3 centre = up * (-1.3 * (ballRadius + goal.barRadius));
    return std::ranges::any_of(net.cords, [&](const NetDef::Link& cord) {
        const Vec3& from = net.knots[cord.a];
        const Vec3& to = net.knots[cord.b];
        return glm::distance(glm::mix(from, to, nearestOnSegment(from, to, centre)), centre) < ballRadius;
    });
}

Outcome madeOff(Role role) {
    return role == Role::Backboard ? Outcome::Bank : Outcome::RimIn;
}

} // namespace

const char* nameOf(Outcome outcome) {
    constexpr std::array names{"swish", "bank", "rim-in", "rim-out", "miss"};
    return names[static_cast<std::size_t>(outcome)];
}

ShotRange::ShotRange(const Stage& stage, ObjectId ball, ObjectId hoop)
    : m_ball(ball), m_hoop(*stage.start.find(hoop)), m_netted(worldWithOneBall(stage, ball)) {
    Bounds way = Bounds::around(m_hoop.pose.position, propsWithin);
    way.include(Bounds::around(stage.start.find(ball)->pose.position, propsWithin));
    way.max.y = infinity;
    addFixedProps(m_netted, stage.start, way);
    m_bare = withoutNets(m_netted);
    for (std::size_t index = 0; index < m_netted.objects.size(); ++index) {
        const ObjectDef& object = m_netted.objects[index];
        if (object.id == hoop || object.body->kind() != BodyDef::Kind::Scenery || object.body->ground) {
            m_alwaysNeeded.push_back(index);
        } else if (const Bounds bounds = object.body->sceneryBounds(); !bounds.empty()) {
            m_otherScenery.put(index, bounds.placed(object.motion.pose).grown(sceneryWithin));
        }
    }
    std::ranges::copy(fencesMetByHoles(m_bare, m_otherScenery), std::back_inserter(m_alwaysNeeded));

    const Goal& goal = required(m_hoop.body().goal);
    const double radius = required(stage.start.find(ball)->body().ball).radius;
    const std::optional<NetDef>& net = m_hoop.body().net;
    m_netIsTight = net && isTight(*net, goal, radius);
    if (net) {
        m_netReach = Bounds::of(net->knots).grown(radius);
        m_netReach.max.y = 0;
    }
    const Vec3 axis = m_hoop.pose.orientation * up;
    m_lowestTouch = m_hoop.pose.position.y - goal.radius * glm::length(plan(axis)) - goal.barRadius - radius;
    if (axis.y > 0.999) {
        m_clearBelow = m_lowestTouch - goal.depth - radius;
    }
}

Outcome ShotRange::play(const Vec3& velocity) const {
    const Flight bare = follow(m_bare, velocity);
    return (m_netIsTight || bare.roseByTheNet) && isMade(bare.outcome) ? playWithNets(velocity) : bare.outcome;
}

bool ShotRange::isSpent(const Ball& ball, bool hasJustLanded) const {
    const double peak = ball.pose.position.y + squared(ball.velocity.y) / (2 * m_bare.settings.gravity + 1e-12);
    if (hasJustLanded) {
        return peak < m_lowestTouch;
    }
    const auto bouncesBackFrom = [&](std::size_t index) {
        const ObjectDef& object = m_bare.objects[index];
        const std::optional<GroundDef>& ground = object.body->ground;
        const double rest = object.motion.pose.position.y + ball.body.radius;
        return ground &&
               rest + squared(ground->surface.restitution * ball.body.surface.restitution) * (peak - rest) >
                   m_lowestTouch &&
               ball.pose.position.y > object.motion.pose.position.y;
    };
    return ball.velocity.y < 0 && ball.pose.position.y < m_clearBelow &&
           std::ranges::none_of(m_alwaysNeeded, bouncesBackFrom);
}

ShotRange::Flight ShotRange::follow(const WorldDef& whole, const Vec3& velocity) const {
    std::set<std::size_t> needed(m_alwaysNeeded.begin(), m_alwaysNeeded.end());
    for (;;) {
        WorldDef def{whole.settings};
        for (const std::size_t index : needed) {
            def.objects.push_back(whole.objects[index]);
        }
        const std::size_t played = needed.size();
        Flight flight = followIn(std::move(def), velocity);
        const std::scoped_lock lock(m_searching);
        for (const Bounds& box : flight.path) {
            std::ranges::copy(m_otherScenery.find(box), std::inserter(needed, needed.end()));
        }
        if (needed.size() == played) {
            return flight;
        }
    }
}

ShotRange::Flight ShotRange::followIn(WorldDef def, const Vec3& velocity) const {
    std::ranges::find(def.objects, m_ball, &ObjectDef::id)->motion.velocity = velocity;
    World world(def);
    Event firstTouch{.time = infinity};
    Flight flight;
    for (int step = 0; world.time() < longestShot; ++step) {
        const Ball& flying = *world.findBall(m_ball);
        const double reach = flying.body.radius + glm::length(flying.velocity) * def.settings.stepTime();
        (step % stepsPerPathBox == 0 ? flight.path.emplace_back() : flight.path.back())
            .include(Bounds::around(flying.pose.position, reach));
        world.step();
        for (const Event& event : world.events()) {
            if (event.other != m_hoop.id || event.role == Role::Net) {
                continue;
            }
            if (event.type == Event::Type::Score) { // It is dated back, to when the ball was through the ring.
                flight.outcome = firstTouch.time > event.time ? Outcome::Swish : madeOff(firstTouch.role);
                return flight;
            }
            firstTouch = event.time < firstTouch.time ? event : firstTouch;
            flight.outcome = event.role == Role::Rim ? Outcome::RimOut : flight.outcome;
        }
        const Ball* ball = world.findBall(m_ball);
        if (ball == nullptr || isSpent(*ball, std::ranges::any_of(world.events(), isLanding))) {
            break;
        }
        flight.roseByTheNet =
            flight.roseByTheNet || (ball->velocity.y > 0 && !m_netReach.empty() &&
                                    m_netReach.distanceTo(m_hoop.pose.toLocal(ball->pose.position)) == 0);
    }
    return flight;
}

} // namespace hoophole
