#include "core/sim/holes/hole_game.h"

#include "core/sim/math/required.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr double sameInstant = 1e-9;

/// A steered hole stays on the grounds that it cuts, if it is on one.
Vec2 keptOnGround(const Hole& hole, const Vec2& wanted, const GroundState& groundState) {
    std::optional<Vec2> kept;
    for (const Ground& ground : groundState.grounds) {
        if (hole.def->cuts(hole.pose.position.y, ground.height)) {
            const Vec2 clamped = ground.clampToSides(wanted);
            if (clamped == wanted) {
                return wanted;
            }
            if (glm::distance(ground.clampToSides(hole.centre()), hole.centre()) < 1e-6) {
                kept = clamped;
            }
        }
    }
    return kept.value_or(wanted);
}

} // namespace

void HoleGame::HoleInPlay::restart() {
    hole.pose = spawn;
    hole.velocity = moved = Vec2(0);
    hostMove.reset();
    follower = {};
    bot = {};
    wedges = {};
}

void HoleGame::add(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Pose& pose) {
    m_holes[id].hole.id = id;
    replace(id, body);
    teleport(id, pose);
}

void HoleGame::replace(ObjectId id, const std::shared_ptr<const BodyDef>& body) {
    HoleInPlay& play = m_holes.at(id);
    play.hole.def = {body, &required(body->hole)};
    play.hole.radius = play.grownRadius();
    m_changes.note(id);
}

void HoleGame::teleport(ObjectId id, const Pose& pose) {
    HoleInPlay& play = m_holes.at(id);
    play.spawn = pose;
    play.restart();
    m_changes.note(id);
}

void HoleGame::moveTo(ObjectId id, const Pose& target, double seconds) {
    HoleInPlay& play = m_holes.at(id);
    play.spawn = target;
    play.hostMove.emplace(target, seconds);
    play.follower = {};
    play.bot = {};
}

void HoleGame::defeat(ObjectId id, double time) {
    if (HoleInPlay& play = m_holes.at(id); play.isOpen()) {
        play.defeatedAt = time;
        m_changes.note(id);
    }
}

void HoleGame::feed(ObjectId id, double mass) {
    if (const auto found = m_holes.find(id); found != m_holes.end()) {
        HoleInPlay& play = found->second;
        play.gain += play.defeatedAt ? 0 : play.hole.def->growthPerKg * mass;
        ++play.tally.count;
        play.tally.mass += mass;
        m_changes.note(id);
    }
}

bool HoleGame::advance(double time, double duration, const GroundState& groundState, PropWorld* props,
                       std::vector<Event>& events) {
    bool changed = false;
    const auto noteChange = [&](ObjectId id) {
        changed = true;
        m_changes.note(id);
    };
    m_claimed.clear();
    for (auto& [id, play] : m_holes) {
        const double radius = play.grownRadius();
        if (std::exchange(play.hole.radius, radius) != radius || play.moved != Vec2(0)) {
            noteChange(id);
        }
        if (play.isOpen() && play.hole.def->control == HoleControl::Bot) {
            m_claimed.insert(play.bot.target());
        }
    }
    const std::size_t earlierEvents = events.size();
    defeatAndRespawn(time, events);
    for (const Event& event : std::span(events).subspan(earlierEvents)) {
        noteChange(event.object);
    }
    for (auto& [id, play] : m_holes) {
        Hole& hole = play.hole;
        const Vec2 next = play.isOpen() ? nextCentre(play, duration, groundState, props) : hole.centre();
        play.moved = next - hole.centre();
        hole.velocity = play.moved / duration;
        hole.pose.position = atHeight(next, hole.pose.position.y);
        if (play.moved != Vec2(0)) {
            noteChange(id);
        }
    }
    return changed;
}

void HoleGame::defeatAndRespawn(double time, std::vector<Event>& events) {
    for (auto& [id, play] : m_holes) {
        if (const Hole* victor = play.isOpen() ? engulferOf(play.hole) : nullptr) {
            play.defeatedAt = time;
            events.push_back({time, Event::Type::Defeated, id, victor->id, play.hole.pose.position});
        } else if (time + sameInstant >= play.defeatedAt.value_or(infinity) + play.hole.def->respawnDelay) {
            if (const Hole reborn{id, play.spawn, play.hole.def->radius, play.hole.def};
                engulferOf(reborn) == nullptr) {
                play.defeatedAt.reset();
                play.gain = 0;
                play.hole = reborn;
                play.restart();
                events.push_back({time, Event::Type::Respawned, id, id, play.spawn.position});
            }
        }
    }
}

const Hole* HoleGame::engulferOf(const Hole& hole) const {
    for (const auto& [id, other] : m_holes) {
        if (other.hole.radius > hole.radius && id != hole.id && other.isOpen() &&
            glm::distance(other.hole.centre(), hole.centre()) <= other.hole.radius - hole.radius &&
            other.hole.def->cuts(other.hole.pose.position.y, hole.pose.position.y)) {
            return &other.hole;
        }
    }
    return nullptr;
}

Vec2 HoleGame::nextCentre(HoleInPlay& play, double duration, const GroundState& groundState, PropWorld* props) {
    const Hole& hole = play.hole;
    if (std::optional<TargetMove>& move = play.hostMove) {
        const Pose next = move->advance(hole.pose, duration, fastestHole, infinity);
        if (move->hasArrived()) {
            move.reset();
        }
        return plan(next.position);
    }
    const auto steered = [&](const PlayerInput& input) {
        const Vec2 velocity = steeredVelocity(hole.velocity, hole.centre(), input, hole.def->speed, duration);
        return keptOnGround(hole, hole.centre() + velocity * duration, groundState);
    };
    if (play.hostInput) {
        return steered(*play.hostInput);
    }
    switch (hole.def->control) {
    case HoleControl::Path:
        return play.follower.advance(*hole.def, hole.centre(), hole.def->speed * duration);
    case HoleControl::Player:
        return steered(m_input);
    case HoleControl::Bot:
        if (props != nullptr && play.wedges.update(hole, *props, duration)) {
            return steered({});
        }
        return steered(
            {.target = props != nullptr ? play.bot.choose(hole, *props, duration, m_claimed) : std::nullopt});
    case HoleControl::Still:
        break;
    }
    return hole.centre();
}

std::vector<Hole> HoleGame::holesAt(double share) const {
    std::vector<Hole> holes;
    for (const auto& [id, play] : m_holes) {
        if (play.isOpen()) {
            holes.emplace_back(play.hole).pose.position -= atHeight(play.moved * (1 - share), 0);
        }
    }
    return holes;
}

std::optional<HoleState> HoleGame::stateOf(ObjectId id) const {
    const auto found = m_holes.find(id);
    if (found == m_holes.end()) {
        return std::nullopt;
    }
    const HoleInPlay& play = found->second;
    return HoleState{{play.hole.pose, atHeight(play.hole.velocity, 0)}, play.hole.radius, play.isOpen(), play.tally};
}

} // namespace hoophole
