#pragma once

#include "core/params/spec.h"
#include "files/json_text.h"

namespace hoophole {

/// Unity reads an enum only as an integer, so each choice is written again as one, under its key with this suffix.
constexpr std::string_view choiceIndexSuffix = "Index";

// One object as a flat JSON object in Unity's axes, as its `JsonUtility` reads and writes.

/// Whether this is such an object, and not a scene: it has a type, or a key of a hoop's.
bool isFlatObject(const Json& json);

/// The scene file that holds just that object. It is a hoop unless it says otherwise. Its values are not checked yet.
Result<Json> sceneOfFlatObject(const Json& flat);

} // namespace hoophole
