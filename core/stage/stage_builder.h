#pragma once

#include "core/document/scene.h"
#include "core/image/bitmap_cache.h"
#include "core/prefab/assets.h"
#include "core/prefab/recipe.h"
#include "core/stage/frame.h"

#include <unordered_map>

namespace hoophole {

/// Runs the generators. It remembers the last build, so only changed objects are generated again, and objects with
/// equal parameters share one prefab. An object that would take the scene past a limit is left empty, with a fault.
class StageBuilder {
public:
    /// `assets` outlives it. With none, every object that needs a file has a fault.
    explicit StageBuilder(Assets* assets = nullptr) : m_assets(assets) {}

    Stage build(const Scene& scene);
    /// The same, over a stage that this has built. Its members stay in place unless their owners have changed.
    void rebuild(Stage& stage, const Scene& scene);
    /// Generates a prefab of the last build again, with fewer triangles. It shares that build's maps.
    Prefab generateAt(const Recipe& recipe, Detail detail);
    /// The prefab of an object that reads nothing round it, such as a prop. It is that of the last build if there was
    /// one like it, and otherwise the next build can use it.
    std::shared_ptr<const Prefab> prefabOf(const SceneObject& object);
    /// The same as `build`, but a fault fails it. A scene beyond a limit is refused before anything is generated.
    Result<Stage> buildChecked(const Scene& scene);
    /// Makes the next build try again for each object that has a fault.
    void forgetFaults();

private:
    using Prefabs =
        std::unordered_multimap<std::size_t, std::shared_ptr<const Prefab>>; // By `hashOf` their parameters.
    /// The prefab that an object had, if that depends on its parameters alone. It spares comparing them.
    struct Shortcut {
        SharedParams params;
        std::shared_ptr<const Prefab> prefab;
    };
    class Build;

    Assets* m_assets;
    Prefabs m_prefabs;
    std::vector<Shortcut> m_shortcuts; // In the order of the last scene's objects.
    BitmapCache m_bitmaps;
    WorldParams m_world;
};

inline Stage buildStage(const Scene& scene, Assets* assets = nullptr) {
    return StageBuilder(assets).build(scene);
}

inline Result<Stage> buildCheckedStage(const Scene& scene, Assets& assets) {
    return StageBuilder(&assets).buildChecked(scene);
}

} // namespace hoophole
