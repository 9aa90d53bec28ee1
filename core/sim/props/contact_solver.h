#pragma once

#include "core/sim/props/contact_kernels.h"
#include "core/sim/props/islands.h"

namespace hoophole {

/// Solves inelastic contacts with Coulomb friction.
///
/// Plain sequential impulses need thousands of iterations to carry a load down a tall stack, and the stack sways and
/// falls on what they leave unsolved. So the iterations are accelerated by the nonsmooth nonlinear conjugate gradient
/// method (Silcowitz-Hansen, Niebe and Erleben 2010), start from the whole of the last step's impulses, and go on until
/// they have converged or used what the island can afford. Islands that need about as many are solved as one batch,
/// whose manifolds are coloured so that those that share no body fill vectors.
class ContactSolver {
public:
    struct Problem {
        std::span<SolverBody> bodies;
        std::span<const Manifold> manifolds;
        std::span<ManifoldPoint> points;
        float duration;
    };

    void solve(const Problem& problem, std::span<const Islands::Island> islands);

private:
    struct Effort {
        const Islands::Island* island;
        int iterations;  ///< At most.
        float tolerance; ///< In m/s.
    };

    struct Member {
        std::uint32_t manifold;
        std::uint32_t first; ///< In the batch, as is `second`.
        std::uint32_t second;
        std::uint32_t key; ///< Its colour, and then the points that it lacks.
        float tolerance;
    };

    /// What a body's manifolds have taken.
    struct Colours {
        std::uint64_t taken = 0;
        std::uint32_t beyond = 0; ///< The first that is free after those.
    };

    using Relax = IterationResult (*)(const ContactBatch&, float);

    Effort effortFor(const Islands::Island& island);
    template <class Counts>
    int depthOf(const Islands::Island& island, Counts counts);
    void solveBatch(std::span<const Effort> efforts);
    /// Returns how many colours it used.
    std::uint32_t enrol(std::span<const Effort> efforts);
    ContactBatch pack(std::uint32_t colourCount);
    void iterate(const ContactBatch& batch, Relax relax, int limit);

    ContactKernels m_kernels = chooseContactKernels();
    Problem m_problem{};
    std::array<std::vector<Effort>, 11> m_efforts; // By the bit width of their iterations.
    std::vector<std::uint32_t> m_scratch;          // For each body, its depth or its place in the batch.

    std::vector<std::array<std::uint32_t, 2>> m_links; // The bodies of the manifolds that count toward a depth.

    // Of one batch. Body 0 is the scenery.
    std::vector<BodyVelocity> m_velocities;
    std::vector<BodyVelocity> m_velocitiesBefore;
    std::vector<BodyVelocity> m_trends;
    std::vector<BodyMass> m_masses;
    std::vector<Colours> m_colours;
    std::vector<Member> m_members;
    std::vector<Member> m_sorted;
    std::vector<std::uint32_t> m_keyEnds;
    std::vector<ContactPacket> m_packets;
    std::vector<ContactRow> m_rows;
};

} // namespace hoophole
