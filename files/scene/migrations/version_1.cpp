#include "core/params/spelling.h"
#include "files/scene/migrations/migrations.h"
#include "files/scene/param_json.h"

namespace hoophole {
namespace {

bool hasType(const Json& object, std::string_view type) {
    const Json* stated = memberNamed(object, "type");
    return stated != nullptr && stated->is_string() && sameWord(trimmed(stated->get_ref<const std::string&>()), type);
}

bool isLinkedCopy(const Json& object) {
    const Json* link = memberNamed(object, "link");
    return link != nullptr && !link->is_null() && *link != "";
}

bool isSwitchedOn(const Json& object, std::string_view key) {
    const Json* params = memberNamed(object, "params");
    const Json* flag = params != nullptr ? memberNamed(*params, key) : nullptr;
    return flag != nullptr && valueFromJson({.defaultValue = false}, *flag).value_or(false) == ParamValue(true);
}

void switchOffUnlessStated(Json& object, const char* key) {
    Json* params = memberNamed(object, "params");
    params = params != nullptr ? params : &(object["params"] = Json::object());
    if (params->is_object() && memberNamed(*params, key) == nullptr) {
        (*params)[key] = false;
    }
}

} // namespace

void migrateFromVersion1(Json& scene) {
    Json* objects = memberNamed(scene, "objects");
    if (objects == nullptr || !objects->is_array()) {
        return;
    }
    for (Json& object : *objects) {
        if (isLinkedCopy(object)) { // It takes its original's values.
            continue;
        }
        if (hasType(object, "city")) {
            switchOffUnlessStated(object, "followGround");
            switchOffUnlessStated(object, "clearLanes");
        } else if (hasType(object, "court")) {
            switchOffUnlessStated(object, "keepClear");
        } else if (hasType(object, "hoop") && isSwitchedOn(object, "cordsResistCompression")) {
            switchOffUnlessStated(object, "cordMaterial"); // In version 1, rigid cords had no material.
        }
    }
}

} // namespace hoophole
