#pragma once

#include "core/prefab/site.h"
#include "core/stage/frame.h"

namespace hoophole {

/// Finds the ground under a point. The frame outlives it.
class GroundFinder {
public:
    /// It passes over an object that has no prefab yet.
    explicit GroundFinder(const Frame& frame);

    /// The highest under the point, and of those the smallest. Null when there is none.
    [[nodiscard]] const ObjectState* below(const Vec3& point) const;

private:
    std::vector<std::pair<const ObjectState*, Plot>> m_grounds;
};

} // namespace hoophole
