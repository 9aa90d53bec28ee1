#pragma once

#include "core/document/limits.h"
#include "core/params/spec.h"

#include <optional>

namespace hoophole {

struct Frame;
struct Plot;
struct Prefab;
struct Site;
struct Surroundings;

/// A value that is allowed, but makes no sense beside the others.
struct ParamWarning {
    const char* key;
    Message why;
};

/// A named set of values for one object, and for the world where it needs them.
struct ParamPreset {
    /// The part of the menu that lists it.
    enum class Section : std::uint8_t { Style, Rulebook, Feel };

    Phrase label;
    Phrase help;
    ParamSettings params;
    ParamSettings world;
    std::optional<double> height; ///< To which it moves the object.
    Section section = Section::Style;
};

/// A length that is dragged in the viewport. Its handle lies that far from the origin.
struct SizeHandle {
    const char* key;
    Vec3 direction; ///< In the object's frame.
};

/// A length, or a vector of three, that the scale tool multiplies.
struct ScaledLength {
    static constexpr int everyAxis = -1;

    const char* key;
    int axis = everyAxis; ///< Of the object, along which a number lies.
};

/// One place at which an array puts its children, in its own frame.
struct Slot {
    Pose pose;
    double delay = 0; ///< Added to the launch delay of the balls there.
};

/// One kind of object: its parameters, and the generator that turns them into a prefab.
struct ObjectType {
    const char* key; ///< As in the scene file.
    Phrase label;    ///< Also the name of a new object.
    Phrase help;
    const ParamSpecs& specs;
    Prefab (*generate)(const ParamValues&, const Surroundings&);
    Load (*load)(const ParamValues&);
    /// For what reaches down to the ground: a point above its foot, in its own frame. It is generated again when it
    /// tilts, or when its height over the ground there changes.
    std::optional<Vec3> (*footing)(const ParamValues&) = nullptr;
    /// `start` holds the whole scene.
    std::vector<ParamWarning> (*paramWarnings)(const ParamValues&, const Frame& start) = nullptr;
    Plot (*plot)(const ParamValues&) = nullptr; ///< In its own frame.
    /// The part of the scene's site that the generator reads, in world axes.
    Site (*survey)(const ParamValues&, const Pose& pose, const Site& scene) = nullptr;
    /// The first `most` places of its children, which fill `contents`. The first place is the same whatever `contents`
    /// is, so a scene can place its own objects before anything is generated.
    std::vector<Slot> (*slotsFor)(const ParamValues&, const Bounds& contents, std::size_t most) = nullptr;
    bool staysLevel = false; ///< It turns about Y only.
    bool readsWorld = false; ///< It is generated again when a world setting changes.
    bool hasMembers = false; ///< Names of the form `<Object>_<n>` are kept for them.
    double usualHeight = 0;  ///< Where the editor puts a new one.
    bool stands = false;     ///< The editor keeps its lowest point in place when its size changes.
    std::vector<SizeHandle> handles;
    std::vector<ScaledLength> lengths;
    std::vector<ParamPreset> presets;
};

} // namespace hoophole
