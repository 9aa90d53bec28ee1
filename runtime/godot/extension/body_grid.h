#pragma once

#include "body_link.h"

#include <unordered_map>

namespace hoophole::godot {

/// Finds the balls and props that are near a point, by the squares of the ground that their nodes are over.
class BodyGrid {
public:
    /// Call it for a body that is new, or may have moved or grown.
    void place(const BodyLink& body);
    void remove(const BodyLink& body);
    /// Adds to `found` every body that reaches to within `distance` of `point`, and some others.
    void findNear(const Vec& point, double distance, std::vector<const BodyLink*>& found) const;

private:
    using Square = std::uint64_t;

    std::unordered_map<Square, std::vector<const BodyLink*>> m_bodies;
    std::unordered_map<const BodyLink*, Square> m_squares;
};

} // namespace hoophole::godot
