#pragma once

#include "core/sim/math/math.h"

#include <cstdint>

namespace hoophole {

/// A rigid body during one step, in world axes and about its centre of mass.
struct SolverBody {
    Vec3 velocity{0};
    Vec3 spin{0};
    double inverseMass = 0;
    glm::dmat3 inverseInertia{0};
    /// Velocities that ease it out of overlaps. They move it in this step only, so they never add energy.
    Vec3 push{0};
    Vec3 pushSpin{0};
};

struct SolverContact {
    /// As `second`: something that cannot be pushed.
    static constexpr std::uint32_t scenery = UINT32_MAX;

    std::uint32_t first;
    std::uint32_t second;
    Vec3 firstArm;
    Vec3 secondArm;
    Vec3 normal;     ///< From the second toward the first.
    double distance; ///< Negative when they overlap. Otherwise they may close just this gap.
    double friction;
    Vec3 surfaceVelocity{0}; ///< Of scenery.
    Vec3 impulse{0};         ///< On the first: a guess going in, and the answer coming out.
};

/// Solves inelastic contacts with Coulomb friction, island by island.
///
/// Plain sequential impulses need thousands of iterations to carry a load down a tall stack, and the stack sways and
/// falls on what they leave unsolved. So the iterations are accelerated by the nonsmooth nonlinear conjugate gradient
/// method (Silcowitz-Hansen, Niebe and Erleben 2010), start from the whole of the last step's impulses, and go on until
/// each island has converged. A lone box takes one or two.
class ContactSolver {
public:
    void solve(std::span<SolverBody> bodies, std::span<SolverContact> contacts, double duration);

private:
    /// A contact in its own axes: X is the normal, and Y and Z are the tangents.
    struct Row {
        SolverBody* first;
        SolverBody* second;
        Vec3 firstArm;
        Vec3 secondArm;
        glm::dmat3 axes;
        Vec3 target;   ///< The relative velocity to reach; along the normal, to reach or exceed.
        Vec3 response; ///< The relative velocity that a unit impulse along the normal gives.
        double normalMass;
        glm::dmat2 stickingMass;
        double slidingMass;
        double friction;
        Vec3 impulse;
        Vec3 change{0}; ///< In the last iteration.
        Vec3 trend{0};  ///< The conjugate direction.
    };

    /// The same three for a body's velocities, which are linear in the impulses.
    struct Trend {
        SolverBody* body;
        std::uint32_t index;
        Vec3 velocityBefore{0};
        Vec3 spinBefore{0};
        Vec3 velocity{0};
        Vec3 spin{0};
    };

    struct Progress {
        double energy = 0;  ///< Of the changes of one iteration.
        double largest = 0; ///< The square of the largest change of velocity.
    };

    void groupIslands(std::size_t bodyCount, std::span<const SolverContact> contacts);
    std::uint32_t rootOf(std::uint32_t body);
    void solveIsland(std::span<SolverBody> bodies, std::span<SolverContact> contacts,
                     std::span<const std::uint32_t> island, double duration);
    void addRow(std::span<SolverBody> bodies, const SolverContact& contact, double duration);
    double difficultyOf(std::span<const SolverContact> contacts, std::span<const std::uint32_t> island);
    void iterate(double toleranceScale, int limit);
    /// One iteration. Each impulse first goes on by `share` of its trend, as the bodies already have.
    Progress relax(double share);
    void extrapolateBodies(double share);
    void easeOutOverlaps(std::span<const SolverContact> contacts, std::span<const std::uint32_t> island,
                         double duration);

    std::vector<std::uint32_t> m_parents;
    std::vector<std::uint32_t> m_islandEnds; // By the island's root.
    std::vector<std::uint32_t> m_order;      // The contacts, island by island.
    std::vector<std::uint32_t> m_depths;     // For each body, the fewest contacts between it and the scenery.
    std::vector<Row> m_rows;
    std::vector<Trend> m_trends;
};

} // namespace hoophole
