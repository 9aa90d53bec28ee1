#include "core/sim/props/point_cloud.h"
#include "core/sim/simd/targets.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/props/point_cloud.cpp"
#include <bit>
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<float, 8> tag;
using Floats = hn::Vec<decltype(tag)>;
constexpr std::size_t width = sizeof(Floats) / sizeof(float);

std::size_t furthestInBlocks(std::span<const PointCloud::Block> blocks, const glm::vec3& direction) {
    const Points<Floats> along = all<Floats>(direction);
    float most = -std::numeric_limits<float>::infinity();
    std::size_t best = 0;
    for (std::size_t first = 0; const PointCloud::Block& block : blocks) {
        Floats reaches[PointCloud::blockSize / width];
        Floats furthest = all<Floats>(most);
        HWY_UNROLL(8)
        for (std::size_t index = 0; index < std::size(reaches); ++index) {
            const std::size_t at = index * width;
            reaches[index] =
                dot({hn::Load(tag, block.x + at), hn::Load(tag, block.y + at), hn::Load(tag, block.z + at)}, along);
            furthest = hn::Max(furthest, reaches[index]);
        }
        furthest = hn::MaxOfLanes(tag, furthest);
        std::uint32_t winners = 1U << (PointCloud::blockSize - 1);
        HWY_UNROLL(8)
        for (std::size_t index = 0; index < std::size(reaches); ++index) {
            winners |= bitsOf(tag, reaches[index] == furthest) << (index * width);
        }
        best = hn::GetLane(furthest) > most ? first + static_cast<std::size_t>(std::countr_zero(winners)) : best;
        most = hn::GetLane(furthest);
        first += PointCloud::blockSize;
    }
    return best;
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
    : m_blocks((points.size() + blockSize - 1) / blockSize), m_search(HWY_DYNAMIC_DISPATCH(pointSearch)()) {
    for (std::size_t index = 0; index < m_blocks.size() * blockSize; ++index) {
        const glm::vec3& point = points[std::min(index, points.size() - 1)];
        Block& block = m_blocks[index / blockSize];
        block.x[index % blockSize] = point.x;
        block.y[index % blockSize] = point.y;
        block.z[index % blockSize] = point.z;
    }
}

} // namespace hoophole
#endif
