#pragma once

#include "core/sim/props/prop_world.h"

#include <set>

namespace hoophole {

class Archive;

/// What the player asks of every hole that they control.
struct PlayerInput {
    Vec2 direction{0};          ///< In world axes. At length 1 or more, it asks for full speed.
    std::optional<Vec2> target; ///< A point to go to, while there is no direction.

    bool operator==(const PlayerInput&) const = default;
};

/// Follows a hole's waypoints at a constant speed.
class PathFollower {
public:
    /// Where it is after going this far on from `position`.
    Vec2 advance(const HoleDef& hole, Vec2 position, double distance);

    void transfer(Archive& archive);

private:
    std::size_t m_next = 0;
};

/// Chooses where a bot's hole goes: under the nearest prop that it can swallow.
class Bot {
public:
    /// Empty when there is nothing to go for. It ignores the props in `claimed`, and adds its own there.
    std::optional<Vec2> choose(const Hole& hole, bool isBlocked, const PropWorld& props, double duration,
                               std::set<ObjectId>& claimed);
    [[nodiscard]] ObjectId target() const { return m_target; }

    void transfer(Archive& archive);

private:
    [[nodiscard]] const Prop* nearestTarget(const Hole& hole, const PropWorld& props,
                                            const std::set<ObjectId>& claimed) const;

    ObjectId m_target = worldId;
    double m_waited = 0;          // Under its target, against a fence, or since a search that found none.
    std::set<ObjectId> m_skipped; // Targets that did not fall in, at the radius below.
    double m_skippedAtRadius = 0;
    bool m_foundNone = false;
};

/// The velocity after `duration` of a hole that is steered. It takes a moment to reach its speed, and stops on a
/// target.
Vec2 steeredVelocity(const Vec2& velocity, const Vec2& position, const PlayerInput& input, double speed,
                     double duration);

} // namespace hoophole
