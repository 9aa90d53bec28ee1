#include "core/sim/defs/def_check.h"
#include "core/sim/state/def_state.h"
#include "core/sim/world.h"

namespace hoophole {

static void transfer(Archive& archive, Event& event) {
    auto& [time, type, object, other, point, role, normal, impulse] = event;
    archive.upTo(type, Event::Type::Impact);
    archive(time, object, other, point, role, normal);
    archive.within(impulse, largestNumber);
}

void LevelJudge::transfer(Archive& archive) {
    auto& [all, eaten, missed, clockAhead, scores, scoresInTime, timeIsUp, standing] = *this;
    archive(all, eaten, missed, clockAhead, scores, scoresInTime, timeIsUp);
    auto& [outcome, shownScores, time, shareEaten] = standing;
    archive.upTo(outcome, LevelOutcome::Lost);
    archive(shownScores, time, shareEaten);
}

void World::transfer(Archive& archive, const World& present) {
    HOOPHOLE_MEMBERS_ARE(*this, ownSettings, changes, takenChanges, overrides, scenery, sceneryMoves, carver,
                         groundState, groundIsStale, lowestObject, holes, falls, judge, balls, launches, props,
                         propsNearBalls, guests, guestBodies, hosted, hostedMoving, fastestHosted, lastEvents,
                         lateEvents, timeAtRateChange, stepsAtThisRate)
    archive.beginPart("settings");
    archive(m_settings, m_level);
    archive.within(m_timeAtRateChange, 0, 1e12);
    archive.upTo(m_stepsAtThisRate, std::int64_t{1} << 48U);
    if (!archive.expect(!problemOf(m_settings))) {
        return;
    }
    if (archive.isReading()) {
        m_balls.setSettings(m_settings);
    }
    transferHosted(archive);
    transferScenery(archive);
    archive(m_holes);
    transferGround(archive);
    if (!archive.isSound()) {
        return;
    }
    archive(m_balls);
    for (const ObjectId id : archive.keysOf(m_launches)) {
        auto& [time, velocity, spin] = m_launches[id];
        archive(time);
        archive.velocities(velocity, spin);
        archive.expect(findBall(id) != nullptr && !problemOf(Motion{{}, velocity, spin}));
    }
    if (archive.flag(m_props != nullptr)) {
        needProps();
        m_props->transfer(archive, m_scenery, m_groundState, present.m_props.get());
    }
    if (!archive.isSound()) {
        return;
    }
    archive.beginPart("falls");
    m_falls.transfer(archive, [this](ObjectId id) { return findBall(id) != nullptr || findProp(id) != nullptr; });
    archive.beginPart("events");
    archive(m_events);
    if (archive.isRestoring()) {
        finishRestoring(archive);
    }
}

void World::transferScenery(Archive& archive) {
    archive.beginPart("scenery");
    for (const ObjectId id : archive.keysOf(m_scenery)) {
        SceneryObject object = archive.isReading() ? SceneryObject() : m_scenery.at(id);
        auto& [body, motion] = object;
        if (!archive.bodyOf(id, body)) {
            return;
        }
        archive.poseOf(id, motion.pose);
        if (archive.flag(m_sceneryMoves.contains(id))) {
            archive(m_sceneryMoves[id].move);
            archive.within(motion.velocity, 1e3);
            archive.within(motion.spin, 1e2);
            archive.expect(!body->ground);
        }
        if (archive.isReading() &&
            archive.expect(body->kind() == BodyDef::Kind::Scenery && !problemOf(*body, Motion{motion.pose}))) {
            putScenery(id, object);
        }
    }
}

void World::transferGround(Archive& archive) {
    archive.beginPart("ground");
    archive(m_lowestObject);
    if (Archive* cache = archive.caches()) {
        (*cache)(m_groundIsStale);
        m_carver.transfer(*cache, m_groundState);
        if (archive.isReading()) {
            m_balls.setGroundState(m_groundState);
        }
    } else if (archive.isRestoring()) {
        m_groundIsStale = true;
        refreshGround();
    }
}

void World::finishRestoring(Archive& archive) {
    archive.beginPart("ids");
    const std::vector<ObjectId> all = ids();
    archive.expect(std::ranges::adjacent_find(all) == all.end() && (all.empty() || all.front() != worldId));
    archive.expect(hostedAgree());
    if (m_props && archive.caches() == nullptr) { // A hole may have been put under them just before the save.
        m_props->wakeNearChanges({}, m_groundState);
    }
    m_changes.take();
}

std::vector<ObjectId> World::ids() const {
    std::vector<ObjectId> all = keysOf(m_scenery);
    std::vector<ObjectId> balls = m_balls.ids();
    std::erase_if(balls,
                  [this](ObjectId id) { return m_guests.contains(id) && findBall(id) == nullptr; }); // Their pushers.
    for (const std::vector<ObjectId>& some :
         {m_holes.ids(), balls, m_props ? m_props->ids() : std::vector<ObjectId>()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    std::ranges::sort(all);
    return all;
}

} // namespace hoophole
