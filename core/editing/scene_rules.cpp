#include "core/editing/scene_rules.h"

#include "core/editing/array_spacing.h"
#include "core/editing/sizing.h"
#include "core/generators/court/far_hoop.h"

namespace hoophole {

Result<> applySceneRules(const Scene& before, Scene& after, StageBuilder& builder) {
    return keepStanding(before, after, builder).and_then([&] { return keepFarHoops(before, after); }).and_then([&] {
        return keepArraySpacing(before, after, builder);
    });
}

Result<> assignWithRules(Scene& scene, Assets& assets, const std::function<Result<>(Scene&)>& assign) {
    const Scene before = scene;
    StageBuilder builder(&assets);
    return assign(scene)
        .and_then([&] { return keepStanding(before, scene, builder); })
        .and_then([&] { return assign(scene); })
        .and_then([&] { return keepFarHoops(before, scene); });
}

} // namespace hoophole
