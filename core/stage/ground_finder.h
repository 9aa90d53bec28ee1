#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// Finds the ground under a point. The frame outlives it.
class GroundFinder {
public:
    explicit GroundFinder(const Frame& frame);

    /// The highest under the point, and of those the smallest. Null when there is none.
    [[nodiscard]] const ObjectState* below(const Vec3& point) const;

private:
    std::vector<const ObjectState*> m_grounds;
};

} // namespace hoophole
