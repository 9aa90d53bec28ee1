#pragma once

#include "core/sim/ground/ground_state.h"
#include "core/sim/math/motion.h"

#include <functional>
#include <unordered_map>

namespace hoophole {

class Archive;

/// Tracks the bodies whose centres are inside a hole. It keeps each one inside the wall at any speed, and says when
/// it is deep enough to be consumed.
class FallTracker {
public:
    /// Call after the body has moved, while the ground changed from `from` to `to`. `core` is the least distance from
    /// its centre to its surface. Returns whether it changed the motion, to put the body back inside the wall.
    bool follow(ObjectId body, Motion& motion, double core, const GroundState& from, const GroundState& to);
    /// The hole that consumes the body now that its top is at this height, or `worldId`.
    [[nodiscard]] ObjectId consumerOf(ObjectId body, double top) const;
    [[nodiscard]] std::vector<ObjectId> bodiesIn(ObjectId hole) const;
    /// Call with a body's bounds after each step in which it moved. Returns the hole that it has just begun to sink
    /// into, or `worldId`. That is well before its centre is inside, and so in time for a sound.
    ObjectId noticeSinking(ObjectId body, const Bounds& bounds, const GroundState& groundState);
    [[nodiscard]] bool isSinking(ObjectId body) const { return m_sinking.contains(body); }
    void release(ObjectId body) {
        m_falls.erase(body);
        m_sinking.erase(body);
    }

    /// `isBody` says whether an id is that of a ball or a prop.
    void transfer(Archive& archive, const std::function<bool(ObjectId)>& isBody);

private:
    struct Fall {
        ObjectId hole;
        double openingHeight; // These two are kept here because the hole may close first.
        double consumeHeight;
    };

    std::unordered_map<ObjectId, Fall> m_falls;
    std::unordered_map<ObjectId, double> m_sinking; // With the height of the opening.
};

} // namespace hoophole
