#include "core/sim/ball/ball_world.h"
#include "core/sim/defs/def_check.h"
#include "core/sim/state/baseline.h"
#include "core/sim/state/def_state.h"

namespace hoophole {
namespace {

/// In m/s. A ball's spin can turn into speed.
constexpr double fastestSurface = 1e7;
/// In rad/s.
constexpr double fastestPlacedSpin = 1e5;

void transferBody(Archive& archive, Ball& ball) {
    const ObjectDef* start = archive.baseline().find(ball.id);
    const std::optional<BallDef> usual = start != nullptr ? start->body->ball : std::nullopt;
    if (!usual || !archive.flag(ball.body == *usual)) {
        archive(ball.body);
        archive.expect(!problemOf(BodyDef{.ball = ball.body}));
    } else if (archive.isReading()) {
        ball.body = *usual;
    }
}

} // namespace

std::vector<ObjectId> BallWorld::ids() const {
    std::vector<ObjectId> all;
    for (const BallInPlay& play : m_balls) {
        all.push_back(play.ball.id);
    }
    return all;
}

void BallWorld::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, settings, solver, changes, overrides, balls, scenery, hoops, obstacles, colliderCount,
                         firstColliders, colliderSpeeds, guestColliders, collidersAreStale, fastestCollider,
                         groundState, colliderTree, hoopTree, wakesAll, pairFinder, boxes, boxedBalls, pairs,
                         unsortedPairs, pairEnds, propIndex, islands, islandCount, islandBalls, islandHoops,
                         islandPairs, pinchedBalls, surfaces, stepStart, events)
    archive.beginPart("nets");
    if (archive.isReading()) {
        refreshObstacles();
    }
    for (Hoop& hoop : m_hoops) {
        HOOPHOLE_MEMBERS_ARE(hoop, id, object, net, balls, substepStart, substepEnd, range, isStill, axes)
        if (hoop.net) {
            archive(*hoop.net);
        }
        if (Archive* cache = archive.caches(); cache != nullptr && !hoop.isStill) { // The step rate may have changed.
            (*cache)(hoop.range.min, hoop.range.max);
        }
    }
    archive.beginPart("balls");
    for (const ObjectId id : archive.ids(ids())) {
        if (archive.isSound()) {
            transferBall(archive, id, placeFor(id));
        }
    }
    if (Archive* cache = archive.caches()) {
        (*cache)(m_wakesAll, m_collidersAreStale, m_stepStart);
        cache->within(m_fastestCollider, 0, largestNumber);
    } else {
        m_wakesAll = false;
    }
}

void BallWorld::transferBall(Archive& archive, ObjectId id, BallInPlay& play) {
    HOOPHOLE_MEMBERS_ARE(play, ballItself, mover, goals, touches, judgedAt, startPose, reach, topSpeed, hardestHit,
                         rest, asleep, maySleep, sleptAt, pinchedIndex, isLoaded, isCarried, metBallAt, pusher, grip)
    HOOPHOLE_MEMBERS_ARE(play.ball, ballId, body, pose, velocity, spin, halfLength, waits)
    Ball& ball = play.ball;
    archive(play.pusher);
    if (archive.isReading()) {
        ball = play.pusher ? play.pusher->standIn(id) : Ball{id};
    }
    if (!play.pusher) {
        transferBody(archive, ball);
        archive(ball.waits, play.asleep);
        if (archive.flag(play.grip.has_value())) {
            auto& [hand, mass] = play.grip ? *play.grip : play.grip.emplace();
            archive(hand, mass);
            archive.expect(!problemOf(PusherDef{.radius = 1, .mass = mass}) && mass > 0);
        }
    } else {
        const auto& [radius, length, mass, friction] = play.pusher->def();
        archive.expect(!problemOf(PusherDef{radius, length / 2, mass, friction})); // A guest's may be twice as long.
    }
    archive.poseOf(id, ball.pose);
    archive.velocities(ball.velocity, ball.spin);
    archive.expect(glm::length(ball.spin) * (ball.body.radius + ball.halfLength) < fastestSurface);
    archive.list(play.goals, [&](WatchedGoal& goal) {
        archive(goal.id, goal.judge);
        if (archive.isReading()) {
            goal.hoop = indexOfHoop(goal.id);
            archive.expect(goal.hoop < m_hoops.size() && (&goal == play.goals.data() || (&goal - 1)->id < goal.id));
        }
    });

    if (Archive* cache = archive.caches()) {
        cache->list(play.touches, [&](RecentTouch& touch) { (*cache)(touch.other, touch.role, touch.time); });
        (*cache)(play.judgedAt, play.rest, play.isLoaded, play.isCarried);
        cache->within(play.metBallAt, -infinity, largestNumber);
        if (play.asleep || play.grip) {
            (*cache)(play.sleptAt);
            cache->within(play.reach.min, infinity);
            cache->within(play.reach.max, infinity);
        }
    } else {
        play.reach = reachAt(ball, 0);
    }
}

void Pusher::transfer(Archive& archive) {
    HOOPHOLE_TRANSFER_ALL(archive, *this, lastImpulse, definition, motion)
    archive.expect(glm::length(m_motion.spin) < fastestPlacedSpin);
}

void GoalJudge::transfer(Archive& archive) {
    auto& [phase, throughAt] = *this;
    archive.upTo(phase, Phase::Through);
    archive(throughAt);
}

void BallRest::transfer(Archive& archive) {
    auto& [place, stillFor, earlyDrift] = *this;
    archive.within(place, infinity);
    archive(stillFor, earlyDrift);
}

} // namespace hoophole
