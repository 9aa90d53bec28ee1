#pragma once

#include "core/sim/change_list.h"
#include "core/sim/defs/world_def.h"
#include "core/sim/ground/ground_state.h"
#include "core/sim/props/contact_list.h"
#include "core/sim/props/convex.h"
#include "core/sim/props/piece_bounds.h"

namespace hoophole {

class Archive;

/// What equal props share: their definition, and what is derived from it.
struct PropKind {
    explicit PropKind(std::shared_ptr<const BodyDef> from);

    std::shared_ptr<const BodyDef> source;
    const PropDef& body; ///< That of `source`.
    Shape shape;         ///< About its centre of mass, as are the next two.
    std::vector<Convex> pieces;
    std::vector<Vec3> corners;            ///< Those of its convex hull, which alone can touch a plane.
    std::vector<IndexRange> cornerGroups; ///< The corners of each piece that has any.
    PointCloud cornerCloud;
    PieceBounds pieceBounds;
    bool isBox;         ///< It is one box about its centre of mass.
    bool isIsotropic;   ///< Its inertia is the same about every axis.
    glm::dmat3 inertia; ///< In its own axes.
    glm::dmat3 inverseInertia;
    double reach = 0;     ///< The radius of its bounding sphere.
    double core;          ///< The least distance from its centre to its surface, or 0 if the centre is outside it.
    double footprint = 0; ///< The radius of the smallest hole under its centre that it drops through upright.
};

/// A prop this near the ground, or the top of something, stands on it.
constexpr double standingGap = 0.0015;

/// What a prop stands on.
enum class Footing : std::uint8_t {
    Loose,       ///< Anything but the two below: it may lean on other things, or be in the air.
    ExactGround, ///< Flat on ground that is uncut under all of its foot. It need not be in balance.
    CellGround,  ///< The same, on a ground of cells.
};

/// What moves a prop.
enum class Driver : std::uint8_t {
    Simulation,
    HostPhysics, ///< It is a guest body. It has no weight here, and what it gets from other props goes to its host.
    Hand,        ///< It is held: nothing pushes it, and it passes through scenery.
};

/// Decides when a prop has come to rest.
class RestWatch {
public:
    /// After each step that the prop was awake for. `energy` is kinetic, for each kilogram.
    void observe(double energy, bool steady, double duration, double threshold);
    /// It has been slow for a while, and is not gathering speed as a tall one does that has begun to topple.
    [[nodiscard]] bool hasSettled() const;
    /// It has been slow for longer, whatever else it does. In a heap, some prop is always gathering speed.
    [[nodiscard]] bool hasSettledInHeap() const;
    static RestWatch settled();

    void transfer(Archive& archive);

private:
    double m_energy = 0;
    double m_slowFor = 0;
    double m_quietFor = 0;
    double m_growingFor = 0;
};

/// A prop in play.
struct Prop {
    ObjectId id = worldId;
    std::shared_ptr<const PropKind> kind;
    Motion motion; ///< Of its centre of mass.
    Pose origin;   ///< Of its object.
    // These three are in world axes, as of the last `measure`.
    glm::dmat3 axes{1};
    Bounds bounds;
    Bounds foot; ///< Of the part that it stands on, unless its footing is loose.
    Footing footing = Footing::Loose;
    /// Of one that was placed at rest on others, until it first wakes: how far from its centre of mass, as seen from
    /// above, a load may lie without tipping it or anything under it. Otherwise 0.
    double leeway = 0;
    bool awake = false;
    Driver driver = Driver::Simulation;
    bool avoidsHoles = false;   ///< A guest that is kept out of them.
    bool isSlippery = false;    ///< An upright guest that is taken over, which could otherwise stand on a hole's edge.
    float sinceImpact = 1;      ///< The seconds that it has been awake since its last impact event.
    std::uint64_t listedAt = 0; ///< When it was last listed as an obstacle for balls, and where.
    std::uint32_t obstacleIndex = 0;
    RestWatch rest = RestWatch::settled();
    ChangeList::Stamp changeStamp = 0;
    std::uint64_t contactStep = 0; ///< The last step in which it was awake, and its place and its pairs in that.
    std::uint32_t contactIndex = 0;
    IndexRange contactPairs;
    std::uint64_t gridTurn = 0; ///< When it last entered the grid of all props, and that of the sleepers.
    std::uint64_t sleepersTurn = 0;

    /// Takes a new motion of its centre of mass.
    void setMotion(const Motion& next);
    /// Brings `axes`, `bounds`, `foot` and `footing` up to date.
    void measure(const GroundState& groundState);
    /// The same for one whose footing is known.
    void measureWith(Footing known);
    [[nodiscard]] Motion objectMotion() const { return {origin, motion.velocity, motion.spin}; }
    [[nodiscard]] bool isHosted() const { return driver != Driver::Simulation; }
    /// Whether a hole could ever swallow it.
    [[nodiscard]] bool isEdible() const { return driver != Driver::Hand && !avoidsHoles; }
    /// It is known to lean on nothing.
    [[nodiscard]] bool standsByItself() const { return footing != Footing::Loose || leeway > 0; }
    /// No point of it moves faster than this.
    [[nodiscard]] double topSpeed() const {
        return glm::length(motion.velocity) + glm::length(motion.spin) * kind->reach;
    }
    [[nodiscard]] double energyPerKilogram() const;
    /// About the world's axes.
    [[nodiscard]] glm::dmat3 inverseInertia() const;
    /// One of its kind's pieces, where it is now.
    [[nodiscard]] PlacedConvex placed(const Convex& piece) const { return {piece, motion.pose.position, axes}; }

    /// While reading, it already has its id and its kind.
    void transfer(Archive& archive, const GroundState& groundState);
};

} // namespace hoophole
