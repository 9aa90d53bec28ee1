#pragma once

#include "core/params/spec.h"
#include "files/json_text.h"

namespace hoophole {

/// The parameters of one type of object, or of the world.
struct TypeDescription {
    const char* key;
    Phrase help;
    const ParamSpecs& specs;
};

Json typesJson(std::span<const TypeDescription> types);
std::string typesText(std::span<const TypeDescription> types);

} // namespace hoophole
