#pragma once

#include "core/document/scene.h"

#include <functional>

namespace hoophole {

/// What one row of the panel shows and edits: a parameter, or another view of one.
struct ParamField {
    const ParamSpec& spec;
    /// The object is null for the world.
    std::function<ParamValue(const Scene&, const SceneObject*)> read;
    std::function<Result<>(Scene&, ObjectId, const ParamValue&)> write;
    std::function<std::optional<Phrase>(const Scene&, const SceneObject*)> whyUnused;
    bool isStored = true; ///< It has a key in the file, and a default.
};

/// One for each of the specs, which are those of the world, a type or the placement. A velocity is followed by its
/// speed, angle and heading.
std::vector<ParamField> fieldsOf(const ParamSpecs& specs);

} // namespace hoophole
