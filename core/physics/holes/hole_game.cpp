#include "core/physics/holes/hole_game.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr double sameInstant = 1e-9;

/// A steered hole stays on the grounds that it cuts, if it is on one.
Vec2 keptOnGround(const Pit& pit, const Vec2& wanted, const Terrain& terrain) {
    std::optional<Vec2> kept;
    for (const Ground& ground : terrain.grounds) {
        if (pit.hole.cuts(pit.pose.position.y, ground.height)) {
            const Vec2 clamped = ground.clampToSides(wanted);
            if (clamped == wanted) {
                return wanted;
            }
            if (glm::distance(ground.clampToSides(pit.centre()), pit.centre()) < 1e-6) {
                kept = clamped;
            }
        }
    }
    return kept.value_or(wanted);
}

} // namespace

void HoleGame::Player::restart() {
    pit.pose = start;
    pit.velocity = came = Vec2(0);
    follower = {};
    forager = {};
}

void HoleGame::update(const Frame& start) {
    std::map<ObjectId, Player> players;
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<Hole>& hole = object.model->hole) {
            const auto old = m_players.find(object.id);
            Player& player = players[object.id] = old != m_players.end() ? std::move(old->second) : Player{};
            if (std::exchange(player.start, object.pose) != object.pose || !player.model) {
                player.restart();
            }
            player.model = object.model;
            player.pit.id = object.id;
            player.pit.hole = *hole;
            player.pit.radius = player.grownRadius();
        }
    }
    m_players = std::move(players);
}

void HoleGame::defeat(ObjectId id, double time) {
    if (const auto found = m_players.find(id); found != m_players.end() && found->second.isOpen()) {
        found->second.defeatedAt = time;
    }
}

void HoleGame::feed(ObjectId id, double mass) {
    if (const auto found = m_players.find(id); found != m_players.end()) {
        Player& player = found->second;
        player.gain += player.defeatedAt ? 0 : player.pit.hole.growthPerKg * mass;
        ++player.tally.count;
        player.tally.mass += mass;
    }
}

bool HoleGame::advance(double time, double duration, const Terrain& terrain, const PropWorld* props,
                       std::vector<Event>& events) {
    const std::size_t earlierEvents = events.size();
    bool changed = false;
    m_claimed.clear();
    for (auto& [id, player] : m_players) {
        const double radius = player.grownRadius();
        changed = std::exchange(player.pit.radius, radius) != radius || player.came != Vec2(0) || changed;
        if (player.isOpen() && player.model->drive.control == Drive::Control::Bot) {
            m_claimed.insert(player.forager.prey());
        }
    }
    for (auto& [id, player] : m_players) {
        const Pit reborn{id, player.start, player.pit.hole.radius, player.pit.hole};
        if (const Player* victor = player.isOpen() ? engulferOf(player.pit) : nullptr) {
            player.defeatedAt = time;
            events.push_back({time, Event::Type::Defeated, id, victor->pit.id});
        } else if (time + sameInstant >= player.defeatedAt.value_or(infinity) + reborn.hole.respawnDelay &&
                   engulferOf(reborn) == nullptr) {
            player.defeatedAt.reset();
            player.gain = 0;
            player.pit = reborn;
            player.restart();
            events.push_back({time, Event::Type::Respawned, id, id});
        }
    }
    for (auto& [id, player] : m_players) {
        move(player, duration, terrain, props);
        changed = changed || player.came != Vec2(0);
    }
    return changed || events.size() > earlierEvents;
}

const HoleGame::Player* HoleGame::engulferOf(const Pit& pit) const {
    for (const auto& [id, other] : m_players) {
        if (other.pit.radius > pit.radius && id != pit.id && other.isOpen() &&
            glm::distance(other.pit.centre(), pit.centre()) <= other.pit.radius - pit.radius &&
            other.pit.hole.cuts(other.pit.pose.position.y, pit.pose.position.y)) {
            return &other;
        }
    }
    return nullptr;
}

void HoleGame::move(Player& player, double duration, const Terrain& terrain, const PropWorld* props) {
    Pit& pit = player.pit;
    const Drive& drive = player.model->drive;
    const auto steered = [&](const PlayerInput& input) {
        const Vec2 velocity = steeredVelocity(pit.velocity, pit.centre(), input, drive.speed, duration);
        return keptOnGround(pit, pit.centre() + velocity * duration, terrain);
    };
    Vec2 next = pit.centre();
    switch (player.isOpen() ? drive.control : Drive::Control::Still) {
    case Drive::Control::Still:
        break;
    case Drive::Control::Path:
        next = player.follower.advance(drive, next, drive.speed * duration);
        break;
    case Drive::Control::Player:
        next = steered(m_input);
        break;
    case Drive::Control::Bot:
        next = steered(
            {.target = props != nullptr ? player.forager.choose(pit, *props, duration, m_claimed) : std::nullopt});
        break;
    }
    player.came = next - pit.centre();
    pit.velocity = player.came / duration;
    pit.pose.position = atHeight(next, pit.pose.position.y);
}

std::vector<Pit> HoleGame::pitsAt(double share) const {
    std::vector<Pit> pits;
    for (const auto& [id, player] : m_players) {
        if (player.isOpen()) {
            pits.emplace_back(player.pit).pose.position -= atHeight(player.came * (1 - share), 0);
        }
    }
    return pits;
}

void HoleGame::describe(ObjectState& object) const {
    const Player& player = m_players.at(object.id);
    object.pose = player.pit.pose;
    object.velocity = atHeight(player.pit.velocity, 0);
    object.holeRadius = player.pit.radius;
    object.holeOpen = player.isOpen();
    object.tally = player.tally;
}

} // namespace hoophole
