#pragma once

#include "core/scene/frame.h"

namespace hoophole {

/// The floors of a frame, which outlives it.
class Floors {
public:
    explicit Floors(const Frame& frame);

    /// The highest under the point, and of those the smallest. Null when there is none.
    [[nodiscard]] const ObjectState* below(const Vec3& point) const;

private:
    std::vector<const ObjectState*> m_floors;
};

} // namespace hoophole
