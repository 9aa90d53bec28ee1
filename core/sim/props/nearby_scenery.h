#pragma once

#include "core/sim/props/contact_list.h"
#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

/// Keeps, from step to step, the pieces of scenery round each prop that is awake. The tree is searched again only when
/// a prop leaves the region that was searched, so its depth hardly counts.
class NearbyScenery {
public:
    void beginStep(const SceneryColliders& scenery);
    /// Every piece that overlaps `swept` is among those that it returns, in the order of `SceneryColliders::forEachIn`.
    /// Call it once for each prop of the step, in their order. `lastIndex` is the prop's place in the last step.
    std::span<const SceneryColliders::Piece* const> around(const Bounds& swept, const glm::vec3& travel,
                                                           std::optional<std::uint32_t> lastIndex);

private:
    struct Search {
        Bounds region;
        IndexRange pieces;
    };

    struct Step {
        std::vector<Search> searches;
        std::vector<const SceneryColliders::Piece*> pieces;
        std::uint64_t revision = 0;
    };

    const SceneryColliders* m_scenery = nullptr;
    Step m_now;
    Step m_last;
};

} // namespace hoophole
