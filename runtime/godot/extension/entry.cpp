#include "godot_classes.h"
#include "native_classes.h"

#include <hoophole.h>

using namespace hoophole::godot;

namespace {

void initialize(void*, Initialization::Level level) {
    if (level == Initialization::Scene) {
        registerBodyWatch();
        registerExportReader();
        registerInstancedMesh();
        registerNativeWorld();
    }
}

void deinitialize(void*, Initialization::Level level) {
    for (; level == Initialization::Scene && !registeredClasses.empty(); registeredClasses.pop_back()) {
        const StringName name(registeredClasses.back());
        api.classdb_unregister_extension_class(api.library, &name);
    }
}

} // namespace

extern "C" HH_API Bool hoophole_godot_init(GetProcAddress find, void* library, Initialization* initialization) {
    bool isComplete = true;
#define HOOPHOLE_GODOT_LOAD(name, ...)                                                                                 \
    api.name = reinterpret_cast<decltype(api.name)>(find(#name));                                                      \
    isComplete = isComplete && api.name != nullptr;
    HOOPHOLE_GODOT_FUNCTIONS(HOOPHOLE_GODOT_LOAD)
    api.library = library;
    *initialization = {Initialization::Scene, nullptr, initialize, deinitialize};
    return isComplete;
}
