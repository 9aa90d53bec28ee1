#pragma once

#include "core/sim/props/cell_contacts.h"
#include "core/sim/props/contact_solver.h"
#include "core/sim/props/ground_contacts.h"
#include "core/sim/props/pair_finder.h"
#include "core/sim/props/prop.h"
#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

/// Moves the props that are awake through one step: it finds their contacts, solves those, and integrates. Between
/// steps it remembers only the contacts' impulses.
class RigidWorld {
public:
    /// During the step the ground changes from `from` to `to`. The props have been measured where they are.
    void step(std::span<Prop* const> props, const SceneryColliders& scenery, const GroundState& from,
              const GroundState& to, double gravity, double duration);
    /// Those that bore a load in the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

private:
    /// What is kept of a contact, to warm-start the same one in the next step.
    struct Remembered {
        ObjectId other; ///< `worldId` for the ground and the holes' walls.
        Vec3 anchor;    ///< In the first body's frame.
        Vec3 point;
    };

    /// How a prop may move in this step.
    struct Travel {
        Vec3 shift;
        double turning;
        bool nearMovingEdge = false;
        bool inHole = false;
    };

    void beginStep(const GroundState& groundState, double gravity);
    void touchGround(std::uint32_t index, const GroundState& from, const GroundState& to);
    void touchScenery(std::uint32_t index, const SceneryColliders& scenery);
    void touchProp(std::uint32_t index, std::uint32_t otherIndex);
    SolverContact& addContact(std::uint32_t index, ObjectId other, const ConvexContact& contact, double friction);
    void warmStart(std::uint32_t index, std::size_t firstContact);
    void integrate(std::uint32_t index);

    // During a step.
    std::span<Prop* const> m_props;
    double m_duration = 0;
    std::vector<SolverBody> m_bodies;
    std::vector<Travel> m_travels;
    std::vector<Bounds> m_swept;

    std::uint64_t m_stepCount = 1;
    double m_lastDuration = 1;
    std::vector<SolverContact> m_contacts;
    std::vector<Remembered> m_remembered; // One for each contact.
    std::vector<SolverContact> m_lastContacts;
    std::vector<Remembered> m_lastRemembered;

    PairFinder m_pairFinder;
    GroundContacts m_groundContacts;
    CellContacts m_cellContacts;
    ConvexCollider m_collider;
    ContactSolver m_solver;
};

} // namespace hoophole
