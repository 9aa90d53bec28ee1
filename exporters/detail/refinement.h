#pragma once

#include "core/stage/stage_builder.h"

#include <functional>

namespace hoophole {

/// What the triangle budget, the levels of detail, the atlas and merging add to a stage.
struct Refinement {
    /// The coarser models of each prefab of the stage that has any, the finest first.
    std::map<const Prefab*, std::vector<Model>> lods;
    std::vector<Error> warnings;
};

struct RefinementJob {
    const ExportSettings& settings;
    StageBuilder& builder;                    ///< It has built the stage.
    std::vector<const ObjectState*> exported; ///< Of the stage, without members.
    /// How many triangles an object of the stage, as that is now, has once holes have cut it.
    std::function<std::size_t(const ObjectState&)> trianglesOf;
};

/// Gives the exported objects the prefabs that the settings ask for. Their bodies stay the same. It fails if the budget
/// cannot be met.
Result<Refinement> refine(Stage& stage, const RefinementJob& job);

} // namespace hoophole
