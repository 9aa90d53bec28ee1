#include "files/scene/migrations/migrations.h"

#include <array>
#include <span>

namespace hoophole {

Json migratedScene(Json scene, int version) {
    static constexpr std::array steps{migrateFromVersion1};
    static_assert(steps.size() + 1 == sceneFormatVersion, "each earlier version needs a step to the next");
    for (const auto step : std::span(steps).subspan(static_cast<std::size_t>(version - 1))) {
        step(scene);
    }
    return scene;
}

} // namespace hoophole
