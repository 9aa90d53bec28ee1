#pragma once

#include "files/json_text.h"

namespace hoophole {

/// A JSON Schema (draft 7) of the scene file, made from the parameter tables. It describes files in the form that is
/// saved, with any values left out, and not the looser forms that the reader also takes.
Json sceneSchema();

} // namespace hoophole
