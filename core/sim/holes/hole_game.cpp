#include "core/sim/holes/hole_game.h"

#include "core/sim/math/required.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr double sameInstant = 1e-9;

} // namespace

void HoleGame::HoleInPlay::restart() {
    hole.pose = spawn;
    hole.velocity = moved = Vec2(0);
    isBlocked = false;
    hostMove.reset();
    follower = {};
    bot = {};
    wedges = {};
}

double HoleGame::HoleInPlay::grownRadius() const {
    const double grown = hole.def->grownRadius(gain, eaten);
    return excess == 0 ? grown : std::max(setRadius, std::min(grown + excess, hole.def->maxRadius));
}

void HoleGame::add(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Pose& pose) {
    m_holes[id].hole.id = id;
    replace(id, body);
    teleport(id, pose);
}

void HoleGame::replace(ObjectId id, const std::shared_ptr<const BodyDef>& body) {
    HoleInPlay& play = m_holes.at(id);
    play.body = body;
    play.hole.def = {body, &required(body->hole)};
    play.hole.radius = play.grownRadius();
    m_players.erase(id);
    if (play.hole.def->control == HoleControl::Player) {
        m_players.insert(id);
    }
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
        play.eaten += play.defeatedAt ? 0 : mass;
        ++play.tally.count;
        play.tally.mass += mass;
        m_changes.note(id);
    }
}

void HoleGame::setGrowth(ObjectId id, double radius, const Tally& tally) {
    HoleInPlay& play = m_holes.at(id);
    const HoleDef& def = *play.hole.def;
    play.tally = tally;
    play.eaten = tally.mass;
    play.gain = pi * std::max(0.0, squared(radius) - squared(def.radius));
    play.excess = radius - def.grownRadius(play.gain, play.eaten);
    play.setRadius = radius;
    play.hole.radius = play.grownRadius();
    m_changes.note(id);
}

void HoleGame::listGrowth(double time, std::vector<Event>& events) const {
    for (const auto& [id, play] : m_holes) {
        if (play.hasGrown) {
            events.push_back({time, Event::Type::Grown, id, id, play.hole.pose.position});
        }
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
        play.hasGrown = radius > play.hole.radius;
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

void HoleGame::indexHoles() {
    m_listed.clear();
    for (const auto& [id, play] : m_holes) {
        m_listed.push_back(&play);
    }
    m_index.assign(0, m_listed.size(), [&](std::size_t index) {
        return std::pair(m_listed[index]->hole.centre(), m_listed[index]->hole.radius);
    });
}

void HoleGame::defeatAndRespawn(double time, std::vector<Event>& events) {
    indexHoles();
    for (auto& [id, play] : m_holes) {
        if (const Hole* victor = play.isOpen() ? engulferOf(play.hole) : nullptr) {
            play.defeatedAt = time;
            events.push_back({time, Event::Type::Defeated, id, victor->id, play.hole.pose.position});
        } else if (time + sameInstant >= play.defeatedAt.value_or(infinity) + play.hole.def->respawnDelay) {
            if (const Hole reborn{id, play.spawn, play.hole.def->radius, play.hole.def};
                engulferOf(reborn) == nullptr) {
                play.defeatedAt.reset();
                play.gain = play.eaten = play.setRadius = play.excess = 0;
                play.hole = reborn;
                play.restart();
                indexHoles();
                events.push_back({time, Event::Type::Respawned, id, id, play.spawn.position});
            }
        }
    }
}

const Hole* HoleGame::engulferOf(const Hole& hole) const {
    const Hole* first = nullptr;
    m_index.forEachNear(hole.centre(), 0, [&](std::size_t index) {
        if (const Hole& other = m_listed[index]->hole;
            other.radius > hole.radius && other.id != hole.id && m_listed[index]->isOpen() &&
            glm::distance(other.centre(), hole.centre()) <= other.radius - hole.radius &&
            other.def->cuts(other.pose.position.y, hole.pose.position.y) &&
            (first == nullptr || other.id < first->id)) {
            first = &other;
        }
    });
    return first;
}

Vec2 HoleGame::nextCentre(HoleInPlay& play, double duration, const GroundState& groundState, PropWorld* props) {
    const Hole& hole = play.hole;
    if (std::optional<TargetMove>& move = play.hostMove) {
        if (!move->hasArrived()) {
            return plan(move->advance(hole.pose, duration, fastestHole, infinity).position);
        }
        move.reset();
        play.hole.velocity = Vec2(0); // Steering would otherwise coast on from the host's move.
    }
    const auto fenced = [&](const Vec2& wanted, const GroundState* edges) {
        const Vec2 next = m_fences.move(hole, wanted, edges);
        play.isBlocked = next != wanted && glm::distance(next, hole.centre()) < hole.def->speed * duration / 2;
        return next == wanted ? next : hole.centre() + capped(next - hole.centre(), fastestHole * duration);
    };
    const auto steered = [&](const PlayerInput& input) {
        const Vec2 velocity = steeredVelocity(hole.velocity, hole.centre(), input, hole.def->speed, duration);
        return fenced(hole.centre() + velocity * duration, &groundState);
    };
    if (play.hostInput) {
        return steered(*play.hostInput);
    }
    switch (hole.def->control) {
    case HoleControl::Path:
        return fenced(play.follower.advance(*hole.def, hole.centre(), hole.def->speed * duration), nullptr);
    case HoleControl::Player:
        return steered(m_input);
    case HoleControl::Bot:
        if (props != nullptr && play.wedges.update(hole, *props, duration)) {
            return steered({});
        }
        return steered({.target = props != nullptr ? play.bot.choose(hole, play.isBlocked, *props, duration, m_claimed)
                                                   : std::nullopt});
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

bool HoleGame::playsForGoal(ObjectId id) const {
    return m_players.empty() || m_players.contains(id);
}

bool HoleGame::isRivalAhead() const {
    double own = 0;
    double rival = 0;
    for (const auto& [id, play] : m_holes) {
        if (playsForGoal(id)) {
            own += play.tally.mass;
        } else {
            rival = std::max(rival, play.tally.mass);
        }
    }
    return rival > own;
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
