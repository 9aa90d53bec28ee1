#pragma once

#include "core/scene/frame.h"
#include "core/scene/scene.h"

#include <map>

namespace hoophole {

/// Runs the generators. It remembers the last build, so only changed objects are generated again, and objects with
/// equal parameters share one model.
class StageBuilder {
public:
    Stage build(const Scene& scene);

private:
    using Models = std::map<std::string, std::shared_ptr<const Model>>;

    Models m_models;
    WorldSettings m_world;
};

inline Stage buildStage(const Scene& scene) {
    return StageBuilder().build(scene);
}

} // namespace hoophole
