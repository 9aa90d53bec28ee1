#include "exporters/detail/detail_ladder.h"

namespace hoophole {

DetailLadder::DetailLadder(StageBuilder& builder, std::shared_ptr<const Prefab> full)
    : m_builder(&builder), m_recipe(full->recipe), m_levels{std::move(full)} {}

const std::shared_ptr<const Prefab>& DetailLadder::at(int level) {
    std::shared_ptr<const Prefab>& prefab = m_levels[static_cast<std::size_t>(level)];
    if (!prefab) {
        prefab = std::make_shared<const Prefab>(m_builder->generateAt(*m_recipe, {level}));
    }
    return prefab;
}

std::size_t DetailLadder::trianglesAt(int level) {
    return at(level)->triangleCount();
}

std::vector<int> DetailLadder::coarserLevels(int count) {
    std::vector<int> levels;
    std::size_t last = trianglesAt(chosen);
    for (int level = chosen + 1; level <= Detail::coarsest && std::ssize(levels) < count; ++level) {
        // It takes a smaller step where too few levels are left for halving.
        const bool isNeeded = Detail::coarsest - level < count - std::ssize(levels);
        if (const std::size_t triangles = trianglesAt(level);
            100 * triangles <= (isNeeded ? 95 : 62) * last && triangles < last) {
            levels.push_back(level);
            last = triangles;
        }
    }
    return levels;
}

void DetailLadder::dress(Frame& frame, const std::shared_ptr<const Prefab>& prefab) const {
    for (const std::size_t index : objects) {
        frame.objects[index].prefab = prefab;
        if (!prefab->members.empty()) {
            auto state =
                frame.objects.begin() + (frame.find(memberId(frame.objects[index].id, 0)) - frame.objects.data());
            for (const Member& member : prefab->members) {
                (state++)->prefab = member.prefab;
            }
        }
    }
}

} // namespace hoophole
