#pragma once

#include "core/sim/defs/object_id.h"
#include "core/sim/props/contact.h"
#include "core/sim/props/convex.h"

#include <glm/gtc/quaternion.hpp>
#include <span>
#include <vector>

namespace hoophole {

/// Some items of a list, by index.
struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    /// From `first` to the present end of the list.
    template <class Item>
    static IndexRange since(std::size_t first, const std::vector<Item>& list) {
        return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(list.size() - first)};
    }
    template <class Item>
    [[nodiscard]] std::span<const Item> of(const std::vector<Item>& list) const {
        return {list.data() + first, count};
    }
};

/// Every contact of one step, with what the next step needs in order to start from them.
struct ContactList {
    /// A point as each body carries it, in that body's frame.
    struct Anchors {
        glm::vec3 onFirst;
        glm::vec3 onSecond;
        glm::vec3 normal; ///< In the second's frame.
    };

    struct Hint {
        std::uint32_t pieces; ///< They rise within a pair.
        PieceHint found;
    };

    /// A prop and one thing that it is near.
    struct Pair {
        ObjectId other; ///< `worldId` for the ground, the holes' walls and the scenery.
        IndexRange manifolds;
        IndexRange hints;
        // When its contacts were last searched for: the second's pose in the first's frame, and the widest margin.
        glm::vec3 offset;
        glm::quat turn;
        float margin;
    };

    std::vector<Pair> pairs;
    std::vector<Manifold> manifolds;
    std::vector<ManifoldPoint> points;
    std::vector<Anchors> anchors; ///< One for each point.
    std::vector<Hint> hints;
    float duration = 1;

    void clear() {
        pairs.clear();
        manifolds.clear();
        points.clear();
        anchors.clear();
        hints.clear();
    }

    /// The points of these manifolds.
    [[nodiscard]] IndexRange pointsOf(const IndexRange& range) const {
        if (range.count == 0) {
            return {};
        }
        const Manifold& last = manifolds[range.first + range.count - 1];
        return {manifolds[range.first].firstPoint,
                last.firstPoint + last.pointCount - manifolds[range.first].firstPoint};
    }
};

} // namespace hoophole
