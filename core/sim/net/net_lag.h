#pragma once

#include "core/sim/math/math.h"

#include <optional>
#include <span>

namespace hoophole {

class Archive;

/// Makes a net that is not carried trail behind its object's moves. The displacement is spread over the substeps.
class NetLag {
public:
    /// `change` takes a point from the object's old frame to its new one. `knots` are at rest.
    void add(const Pose& change, std::span<const Vec3> knots);
    /// What the free knots undergo in a substep, which moves none further than `longestShift`. Empty with no lag.
    std::optional<Pose> take(double duration, double longestShift);

    /// Of the furthest knot.
    [[nodiscard]] double speed() const { return m_speed; }

    void transfer(Archive& archive);

private:
    Pose m_left;
    double m_distance = 0; // How far that takes the furthest knot.
    double m_speed = 0;
};

} // namespace hoophole
