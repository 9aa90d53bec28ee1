#pragma once

#include "core/params/spec.h"
#include "core/scene/limits.h"
#include "core/scene/world.h"

#include <optional>

namespace hoophole {

class Assets;
struct Frame;
struct Model;

/// What a generator may read besides its parameters.
struct Surroundings {
    const WorldSettings& world;
    Pose pose; ///< Only its height and tilt, and only for a type whose `readsPose` says so.
    Assets& assets;
};

/// A value that is allowed, but makes no sense beside the others.
struct Doubt {
    const char* key;
    Message why;
};

/// A named set of values for one object, and for the world where it needs them.
struct ParamPreset {
    using Settings = std::vector<std::pair<const char*, ParamValue>>;

    const char* label;
    const char* help;
    Settings params;
    Settings world;
    std::optional<double> height; ///< To which it moves the object.
};

/// One kind of object: its parameters, and the generator that turns them into a model.
struct ObjectType {
    const char* key;   ///< As in the scene file.
    const char* label; ///< Also the name of a new object.
    const char* help;
    const ParamSpecs& specs;
    Model (*generate)(const ParamValues&, const Surroundings&);
    Load (*load)(const ParamValues&);
    bool (*readsPose)(const ParamValues&) = nullptr; ///< Whether it is generated again when raised or tilted.
    /// `start` holds the whole scene.
    std::vector<Doubt> (*doubts)(const ParamValues&, const Frame& start) = nullptr;
    bool staysLevel = false; ///< It turns about Y only.
    bool readsWorld = false; ///< It is generated again when a world setting changes.
    bool hasMembers = false; ///< Names of the form `<Object>_<n>` are kept for them.
    double usualHeight = 0;  ///< Where the editor puts a new one.
    std::vector<ParamPreset> presets;
};

constexpr const char* worldHelp = "Settings that hold for the whole scene.";

} // namespace hoophole
