#pragma once

#include "core/stage/stage_builder.h"

namespace hoophole {

/// The objects that share one prefab, and that prefab at each level of detail, generated when it is first asked for.
class DetailLadder {
public:
    /// The builder has built `full`, and outlives this.
    DetailLadder(StageBuilder& builder, std::shared_ptr<const Prefab> full);

    const std::shared_ptr<const Prefab>& at(int level);
    /// Of one object with its members, before holes cut it.
    std::size_t trianglesAt(int level);
    /// Makes this the prefab at every level.
    void fix(const std::shared_ptr<const Prefab>& prefab) { m_levels.fill(prefab); }

    /// Up to `count` levels after the chosen one, each with clearly fewer triangles than the last.
    std::vector<int> coarserLevels(int count);

    /// Gives its objects, and their members, this prefab.
    void dress(Frame& frame, const std::shared_ptr<const Prefab>& prefab) const;

    std::vector<std::size_t> objects; ///< Indices into the frame.
    int chosen = 0;

private:
    StageBuilder* m_builder;
    std::shared_ptr<const Recipe> m_recipe;
    std::array<std::shared_ptr<const Prefab>, Detail::coarsest + 1> m_levels;
};

} // namespace hoophole
