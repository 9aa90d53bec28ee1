#pragma once

#include "core/document/scene.h"
#include "files/json_text.h"

namespace hoophole {

/// The scene file's form: every value, in a fixed order.
Json toJson(const Scene& scene);

/// An earlier version is migrated. What is left out takes its default. Anything unknown, wrongly typed or out of range
/// is an error. It also takes one flat object, as Unity writes it.
Result<Scene> sceneFromJson(Json json);

/// A scene file's bytes as JSON, within the limits of a scene.
Result<Json> parseSceneJson(const std::string& bytes, bool* hasComments = nullptr);

} // namespace hoophole
