#pragma once

#include "core/sim/ball/obstacle.h"
#include "core/sim/math/motion.h"
#include "core/sim/net/net_solver.h"

namespace hoophole {

/// Keeps a net's cords out of obstacles of any shape, and gives those that have a mass the reaction. It keeps nothing
/// from one step to the next.
class ObstacleCollider {
public:
    /// `def` outlives it.
    explicit ObstacleCollider(const NetDef& def);

    void clear();
    /// For the coming step, which `obstacle` outlives. Its geometry is a shape, and lies at least `gap` from the net.
    /// No point of it that is near the net moves faster than `speed`.
    void watch(Obstacle& obstacle, double gap, double speed);

    [[nodiscard]] bool isEmpty() const { return m_watched.empty(); }
    /// Of any obstacle.
    [[nodiscard]] double topSpeed() const { return m_topSpeed; }
    /// No cord is nearer to an obstacle than this.
    [[nodiscard]] double gap() const { return m_gap; }

    /// Corrects the cords at the end of a substep, in which no knot has moved more than `travel`. The net is at `pose`.
    /// Returns the top speed of what touched it.
    double keepOut(NetSolver& solver, const Pose& pose, double duration, double travel);

private:
    struct Watched {
        Obstacle* obstacle;
        double speed;
        double travelled = 0; ///< The most that it and any knot may have closed since the step began.
        double nextLook;      ///< The least of its cords' entries in `m_nextLooks`.
    };

    /// Returns the gap that was between them. `frame` is the obstacle's pose in the net's frame.
    double separate(NetSolver& solver, const NetDef::Link& cord, Obstacle& obstacle, const Pose& frame,
                    const Pose& pose, double duration) const;

    const NetDef& m_def;
    std::vector<double> m_mobilities;
    double m_meanKnotMass;
    std::vector<Watched> m_watched;
    std::vector<double> m_nextLooks; // For each obstacle and cord: they cannot touch before it has `travelled` so far.
    double m_time = 0;               // From the start of the step.
    double m_topSpeed = 0;
    double m_gap = infinity;
};

} // namespace hoophole
