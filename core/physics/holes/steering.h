#pragma once

#include "core/physics/props/prop_world.h"

#include <set>

namespace hoophole {

/// What the player asks of every hole that they control.
struct PlayerInput {
    Vec2 direction{0};          ///< In world axes. At length 1 or more, it asks for full speed.
    std::optional<Vec2> target; ///< A point to go to, while there is no direction.

    bool operator==(const PlayerInput&) const = default;
};

/// Goes along a path at a constant speed.
class PathFollower {
public:
    /// Where it is after going this far on from `position`.
    Vec2 advance(const Drive& drive, Vec2 position, double distance);

private:
    std::size_t m_next = 0;
};

/// Chooses where a bot's hole goes: under the nearest prop that it can swallow.
class Forager {
public:
    /// Empty when there is nothing to go for. It passes over the props in `claimed`, and adds its own there.
    std::optional<Vec2> choose(const Pit& pit, const PropWorld& props, double duration, std::set<ObjectId>& claimed);
    [[nodiscard]] ObjectId prey() const { return m_prey; }

private:
    [[nodiscard]] const Prop* nearestPrey(const Pit& pit, const PropWorld& props,
                                          const std::set<ObjectId>& claimed) const;

    ObjectId m_prey = worldId;
    double m_waited = 0;         // Under its prey, or since a search that found none.
    std::set<ObjectId> m_spared; // They did not fall, at the radius below.
    double m_sparedAt = 0;
    bool m_foundNone = false;
};

/// The velocity after `duration` of a hole that is steered. It takes a moment to reach its speed, and stops on a
/// target.
Vec2 steeredVelocity(const Vec2& velocity, const Vec2& position, const PlayerInput& input, double speed,
                     double duration);

} // namespace hoophole
