#pragma once

#include "files/json_text.h"

namespace hoophole {

/// The version of the scene format that is written.
constexpr int sceneFormatVersion = 2;

/// Rewrites a scene of an earlier version, from 1, so that it has the same values in the newest. Whatever makes no
/// sense is left as it is, for the reader to refuse.
Json migratedScene(Json scene, int version);

// One step for each version, in a file of its name.
void migrateFromVersion1(Json& scene);

} // namespace hoophole
