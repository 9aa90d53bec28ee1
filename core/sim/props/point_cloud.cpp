#include "core/sim/props/point_cloud.h"
#include "core/sim/simd/targets.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/props/point_cloud.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {
namespace {

std::size_t furthestInBlocks(std::span<const PointCloud::Block> blocks, const glm::vec3& direction) {
    constexpr hn::CappedTag<float, PointCloud::lanes> tag;
    using Floats = hn::Vec<decltype(tag)>;
    const Points<Floats> along = all<Floats>(direction);
    Floats most = all<Floats>(-std::numeric_limits<float>::max());
    Floats best = all<Floats>(0);
    Floats indices = hn::Iota(tag, 0);
    for (const PointCloud::Block& block : blocks) {
        for (std::size_t at = 0; at < PointCloud::lanes; at += hn::Lanes(tag)) {
            const Floats reach =
                dot({hn::Load(tag, block.x + at), hn::Load(tag, block.y + at), hn::Load(tag, block.z + at)}, along);
            best = hn::IfThenElse(reach > most, indices, best);
            most = hn::Max(most, reach);
            indices = indices + all<Floats>(static_cast<float>(hn::Lanes(tag)));
        }
    }
    const Floats winners = hn::IfThenElse(most < hn::MaxOfLanes(tag, most), indices, best);
    return static_cast<std::size_t>(static_cast<int>(hn::GetLane(hn::MinOfLanes(tag, winners))));
}

} // namespace

PointCloud::Search pointSearch() {
    return furthestInBlocks;
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hoophole {

HWY_EXPORT(pointSearch);

PointCloud::PointCloud(std::span<const glm::vec3> points)
    : m_blocks((points.size() + lanes - 1) / lanes), m_search(HWY_DYNAMIC_DISPATCH(pointSearch)()) {
    for (std::size_t index = 0; index < m_blocks.size() * lanes; ++index) {
        const glm::vec3& point = points[std::min(index, points.size() - 1)];
        Block& block = m_blocks[index / lanes];
        block.x[index % lanes] = point.x;
        block.y[index % lanes] = point.y;
        block.z[index % lanes] = point.z;
    }
}

} // namespace hoophole
#endif
