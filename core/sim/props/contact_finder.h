#pragma once

#include "core/sim/host/overrides.h"
#include "core/sim/math/counting_sort.h"
#include "core/sim/props/cell_contacts.h"
#include "core/sim/props/ground_contacts.h"
#include "core/sim/props/nearby_scenery.h"
#include "core/sim/props/prop_collider.h"
#include "core/sim/search/pair_finder.h"

namespace hoophole {

class Archive;

/// What props meet in one step, besides each other. During it the ground changes from `from` to `to`.
struct PropSurroundings {
    const SceneryColliders& scenery;
    const GroundState& from;
    const GroundState& to;
    const Overrides& overrides;
    double gravity; ///< The world's.
    double duration;

    /// On a prop that the simulation moves, without the pull of holes.
    [[nodiscard]] Vec3 gravityOn(ObjectId prop) const {
        const GravityAndAir* own = overrides.ownGravityAndAirOf(prop);
        return own != nullptr ? own->gravity : up * -gravity;
    }
};

/// Finds the contacts of the props that are awake, and starts each from its impulse in the last step.
class ContactFinder {
public:
    /// What the edge or wall of a hole does to a prop in this step.
    struct HoleTouch {
        bool isMoving = false;
        bool isInside = false;
    };

    /// There is one mover for each prop, which has been measured where it is.
    ContactList& find(std::span<Prop* const> props, std::span<const Mover> movers, const PropSurroundings& around);
    [[nodiscard]] const ContactList& contacts() const { return m_now; }
    [[nodiscard]] const HoleTouch& holeTouchOf(std::size_t index) const { return m_holeTouches[index]; }

    /// `props` are all that there are, in ascending order of id.
    void transfer(Archive& archive, std::span<Prop* const> props);

private:
    std::span<const PairFinder::Pair> findPairs(std::span<Prop* const> props, const CollisionFilter& filter);
    void touchGround(std::uint32_t index, const Prop& prop, const PropSurroundings& around);
    /// It meets every ground in these two states.
    void touchGround(std::uint32_t index, const Prop& prop, const GroundState& from, const GroundState& to,
                     double duration);
    void touchScenery(std::uint32_t index, const Prop& prop, const PropSurroundings& around);
    void touchProp(std::uint32_t index, std::uint32_t otherIndex, const ContactList::Pair* last);
    /// Carries the contacts of the last step over, for two props that have hardly moved on each other.
    void reuse(const Manifold& between, const ContactList::Pair& last);
    /// The contact is in world axes, from the prop's centre of mass.
    void addSceneryContact(std::uint32_t index, const ConvexContact& contact, double friction, const Vec3& velocity,
                           ObjectId owner = worldId);
    /// It joins the last manifold if that is like this one and has room.
    void add(const Manifold& like, const glm::vec3& arm, float distance, const ContactList::Anchors& anchors);
    void warmStart(const ContactList::Pair& pair, const ContactList::Pair& last, float reach);

    std::span<const Mover> m_movers; // During a step.
    std::uint64_t m_stepCount = 1;
    ContactList m_now;
    ContactList m_last;
    std::vector<std::uint8_t> m_wereInLastStep; // For each prop.
    std::vector<HoleTouch> m_holeTouches;
    std::vector<PairFinder::Box> m_boxes;
    Groups m_pairsByOwner;

    PairFinder m_pairFinder;
    NearbyScenery m_nearbyScenery;
    GroundContacts m_groundContacts;
    CellContacts m_cellContacts;
    ConvexCollider m_collider;
    PropCollider m_propCollider;
};

} // namespace hoophole
