#pragma once

#include "core/sim/props/ball_contacts.h"
#include "core/sim/props/contact_finder.h"
#include "core/sim/props/contact_reports.h"
#include "core/sim/props/contact_solver.h"

namespace hoophole {

class Archive;

/// Moves the props that are awake through one step: it finds their contacts, solves those, and integrates.
class RigidWorld {
public:
    /// Adds a prop to the next step, once it has been measured where it is. Returns how it will travel.
    const Mover& enrol(const Prop& prop, const PropSurroundings& around);
    /// `props` are those that were enrolled, in that order. Returns their islands, which last until the next call. In
    /// those, the pinched balls are numbered after the props.
    std::span<const Islands::Island> step(std::span<Prop* const> props, const PropSurroundings& around,
                                          PinchedBalls& pinched, const BallContacts::AwakeProp& awakeProp,
                                          ContactReports& reports);
    /// Those that bore a load in the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

    /// `props` are all that there are, in ascending order of id.
    void transfer(Archive& archive, std::span<Prop* const> props);

private:
    void integrate(Prop& prop, std::uint32_t index, bool isTouching, double duration);

    std::vector<Mover> m_movers;
    std::vector<SolverBody> m_bodies;
    std::vector<std::pair<Vec3, Vec3>> m_freeVelocities; // With spins: those of props that touch nothing.
    std::vector<BodyVelocity> m_unsolvedVelocities;
    std::vector<Mover> m_lastMovers;

    ContactFinder m_finder;
    BallContacts m_ballContacts;
    Islands m_islands;
    ContactSolver m_solver;
    ContactReporter m_reporter;
};

} // namespace hoophole
