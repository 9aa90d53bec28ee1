#include "core/sim/defs/def_check.h"
#include "core/sim/ground/ground_carver.h"
#include "core/sim/holes/fall_tracker.h"
#include "core/sim/holes/hole_game.h"
#include "core/sim/state/def_state.h"

namespace hoophole {
namespace {

constexpr double smallestRadius = 1e-3;
constexpr double largestRadius = 1e4;

/// All but its id and its definition.
void transferOpening(Archive& archive, Hole& hole) {
    HOOPHOLE_MEMBERS_ARE(hole, id, pose, radius, def, velocity)
    archive.poseOf(hole.id, hole.pose);
    archive.within(hole.radius, smallestRadius, largestRadius);
    archive.within(hole.velocity, 2 * fastestHole);
    archive.expect(hole.pose.isLevel());
}

} // namespace

static void transfer(Archive& archive, PlayerInput& input){HOOPHOLE_TRANSFER_ALL(archive, input, direction, target)}

std::vector<ObjectId> HoleGame::ids() const {
    return keysOf(m_holes);
}

void HoleGame::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, changes, holes, fences, input, players, claimed, listed, index)
    archive.beginPart("holes");
    archive(m_input);
    for (const ObjectId id : archive.keysOf(m_holes)) {
        HoleInPlay& play = m_holes[id];
        HOOPHOLE_MEMBERS_ARE(play, body, spawn, hole, moved, gain, eaten, setRadius, excess, hasGrown, isBlocked, tally,
                             defeatedAt, hostMove, hostInput, follower, bot, wedges)
        std::shared_ptr<const BodyDef> body = play.body;
        if (!archive.bodyOf(id, body) || !archive.expect(body->hole.has_value())) {
            return;
        }
        if (archive.isReading()) {
            add(id, body, {});
        }
        transferOpening(archive, play.hole);
        archive.poseOf(id, play.spawn);
        archive.expect(play.spawn.isLevel());
        archive.within(play.gain, 0, largestNumber);
        archive.within(play.eaten, 0, largestNumber);
        archive.within(play.setRadius, 0, largestRadius);
        archive.within(play.excess, -largestRadius, largestRadius);
        archive.expect(play.excess == 0 || play.setRadius >= smallestRadius);
        archive(play.tally, play.defeatedAt, play.hostMove, play.hostInput, play.follower);
        if (Archive* cache = archive.caches()) {
            cache->within(play.moved, 2 * fastestHole);
            (*cache)(play.isBlocked, play.bot, play.wedges);
        }
    }
}

void TargetMove::transfer(Archive& archive) {
    auto& [target, remaining, arrived] = *this;
    archive(target, arrived);
    archive.within(remaining, -largestNumber, std::numeric_limits<double>::max());
}

void PathFollower::transfer(Archive& archive) {
    auto& [next] = *this;
    archive.upTo<std::size_t>(next, INT32_MAX);
}

void Bot::transfer(Archive& archive) {
    auto& [targetId, waited, skipped, skippedAtRadius, foundNone] = *this;
    archive(targetId, waited, skippedAtRadius, foundNone);
    for (const ObjectId id : archive.ids({skipped.begin(), skipped.end()})) {
        skipped.insert(id);
    }
}

void WedgeClearer::transfer(Archive& archive) {
    auto& [wedges, turning, turningFor] = *this;
    archive(turning, turningFor);
    for (const ObjectId id : archive.keysOf(wedges)) {
        archive(wedges[id].time); // None is `seen` between steps.
    }
}

void FallTracker::transfer(Archive& archive, const std::function<bool(ObjectId)>& isBody) {
    auto& [falls, sinking] = *this;
    for (const ObjectId id : archive.keysOf(falls)) {
        HOOPHOLE_TRANSFER_ALL(archive, falls[id], hole, openingHeight, consumeHeight)
        archive.expect(isBody(id));
    }
    for (const ObjectId id : archive.keysOf(sinking)) {
        archive(sinking[id]);
    }
}

static void transfer(Archive& archive, Circle& circle) {
    HOOPHOLE_TRANSFER_ALL(archive, circle, centre, radius)
}

/// An edit reaches the carved ground only when that is next needed, so these may differ from the world's own objects.
void GroundCarver::transfer(Archive& archive, GroundState& carved) {
    HOOPHOLE_MEMBERS_ARE(*this, uncut)
    archive.list(m_uncut, [&](UncutGround& whole) {
        auto& [id, pose, def, cells, openings] = whole;
        archive(id, pose, def, openings);
        if (archive.isRestoring() && archive.expect(!problemOf(BodyDef{.ground = def}) && pose.isLevel()) &&
            def.cells) {
            cells = std::make_shared<const CellGrid>(pose, def.size.x, *def.cells, openings);
        }
    });
    std::vector<Hole> holes = carved.holes;
    ObjectId last = worldId;
    archive.list(holes, [&](Hole& hole) {
        HoleDef def = hole.def ? *hole.def : HoleDef();
        archive(hole.id, def);
        transferOpening(archive, hole);
        if (archive.isRestoring() &&
            archive.expect(std::exchange(last, hole.id) < hole.id && !problemOf(BodyDef{.hole = def}))) {
            hole.def = std::make_shared<const HoleDef>(std::move(def));
        }
    });
    if (archive.isRestoring()) {
        carved = carve(std::move(holes));
    }
}

} // namespace hoophole
