#pragma once

#include "core/error.h"
#include "core/params/spec.h"
#include "core/prefab/detail.h"
#include "core/prefab/model.h"
#include "core/sim/defs/body_def.h"

namespace hoophole {

/// Where a painted line or shape lies, to its outer edges. The paint is laid from this, and rulebooks measure it.
struct Marking {
    enum class Kind : std::uint8_t {
        Square, ///< The shooter's square of a board.
        Border, ///< The left side of a board's border.
        Half,   ///< Of a court: inside the boundary lines, up to the middle.
        EndLine,
        Lane,
        FarLane, ///< Of a full court.
        ThreePoint,
    };

    Kind kind;
    Bounds area;
};

struct Prefab;
struct Recipe;

/// One of many props that an object scatters. In a frame it is an object of its own, named `<Object>_<n>` from 1.
struct Member {
    std::shared_ptr<const Prefab> prefab;
    Pose pose;
};

/// All that a generator makes of one object's parameters, in the object's own frame. The viewport, the simulation and
/// the exporters read only this, and never ask what type of object it came from.
struct Prefab {
    Model model;
    BodyDef body;
    Vec3 startVelocity{0}; ///< In the parent's frame, as is the spin, which is in rad/s.
    Vec3 startSpin{0};
    double launchDelay = 0;
    bool keepsClear = false;              ///< Cities put nothing where it is, or where anything in it is.
    std::shared_ptr<const Recipe> recipe; ///< Null only if a limit kept it from being generated.
    ParamSettings automatic;              ///< What each parameter came to for which a zero means automatic.
    std::vector<Member> members;
    std::vector<Marking> markings;
    Detail detail;                 ///< At which its model was generated.
    Phrase tier;                   ///< Of a prop: its tier, or "model" if it uses a file.
    std::vector<Message> warnings; ///< Where it could not be made as its parameters ask.
    std::optional<Error> fault;    ///< It is only a placeholder: a file cannot be used, or a limit is exceeded.

    /// Of the parts, the members and the net at rest.
    [[nodiscard]] Bounds bounds() const;
    /// Of a sphere about the origin that holds those bounds.
    [[nodiscard]] double reach() const;
    /// With those of its members.
    [[nodiscard]] std::size_t triangleCount() const;
    /// Null when it has no such marking.
    [[nodiscard]] const Bounds* find(Marking::Kind kind) const;
};

} // namespace hoophole
