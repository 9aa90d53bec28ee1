#pragma once

#include "core/physics/prop.h"

#include <map>

namespace hoophole {

/// The bodies whose centres have gone down a hole. It keeps each inside its hole at any speed, and says when it is
/// deep enough to be consumed.
class Captives {
public:
    /// After the body has moved, while the terrain went from one to the other. `core` is how near its surface comes to
    /// its centre. Returns whether it had to change the motion, to put the body back inside the wall.
    bool follow(ObjectId body, Motion& motion, double core, const Terrain& from, const Terrain& to);

    /// The hole that consumes the body now that its top is at this height, or `worldId`.
    [[nodiscard]] ObjectId consumerOf(ObjectId body, double top) const;

    /// For each body in a pit that has jumped from one terrain to the other, how far.
    [[nodiscard]] std::vector<std::pair<ObjectId, Vec3>> shifts(const Terrain& from, const Terrain& to) const;

    void release(ObjectId body) { m_captives.erase(body); }

private:
    struct Captive {
        ObjectId pit;
        double openingHeight; // These two outlast the pit, if it closes.
        double consumeHeight;
    };

    std::map<ObjectId, Captive> m_captives;
};

} // namespace hoophole
