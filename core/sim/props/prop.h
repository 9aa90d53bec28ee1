#pragma once

#include "core/sim/change_list.h"
#include "core/sim/defs/world_def.h"
#include "core/sim/ground/ground_state.h"

namespace hoophole {

/// What equal props share: their definition, and what is derived from it.
struct PropKind {
    explicit PropKind(std::shared_ptr<const BodyDef> from);

    std::shared_ptr<const BodyDef> source;
    const PropDef& body; ///< That of `source`.
    Polytope polytope;
    Vec3 inertia;
    double reach;     ///< The radius of its bounding sphere.
    double core;      ///< The least distance from its centre to its surface.
    double footprint; ///< The radius of the smallest hole that it drops through upright.
};

/// What a prop stands on.
enum class Footing : std::uint8_t {
    Loose,       ///< Anything but the two below: it may lean on other things, or be in the air.
    ExactGround, ///< Flat on ground that is whole under all of it.
    CellGround,  ///< The same, on a ground of cells.
};

/// Decides when a prop has come to rest.
class RestWatch {
public:
    /// After each step that the prop was awake for. `energy` is kinetic, for each kilogram.
    void observe(double energy, bool steady, double duration, double threshold);
    /// It has been slow for a while, and is not gathering speed as a tall one does that has begun to topple.
    [[nodiscard]] bool hasSettled() const;
    static RestWatch settled();

private:
    double m_energy = 0;
    double m_quietFor = 0;
    double m_growingFor = 0;
};

/// A prop in play.
struct Prop {
    ObjectId id = worldId;
    std::shared_ptr<const PropKind> kind;
    Motion motion;
    Bounds bounds; ///< In world axes, as of the last `measure`.
    Footing footing = Footing::Loose;
    bool awake = false;
    RestWatch rest = RestWatch::settled();
    ChangeList::Stamp changeStamp = 0;

    /// Brings `bounds` and `footing` up to date.
    void measure(const GroundState& groundState);
    /// No point of it moves faster than this.
    [[nodiscard]] double topSpeed() const {
        return glm::length(motion.velocity) + glm::length(motion.spin) * kind->reach;
    }
    [[nodiscard]] double energyPerKilogram() const;
    /// About the world's axes.
    [[nodiscard]] glm::dmat3 inverseInertia() const;
};

} // namespace hoophole
