#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace hoophole {

/// Points laid out in lanes, so that the furthest along a direction is found quickly.
class PointCloud {
public:
    /// A generated hull has no more corners than this, so its search has no branch to mispredict.
    static constexpr std::size_t blockSize = 32;

    PointCloud() = default;
    /// There is at least one.
    explicit PointCloud(std::span<const glm::vec3> points);

    /// The index of the first that lies furthest.
    [[nodiscard]] std::size_t furthestAlong(const glm::vec3& direction) const { return m_search(m_blocks, direction); }

    struct alignas(32) Block {
        float x[blockSize];
        float y[blockSize];
        float z[blockSize];
    };
    using Search = std::size_t (*)(std::span<const Block>, const glm::vec3&);

private:
    std::vector<Block> m_blocks; // The last is filled up with the last point.
    Search m_search = nullptr;
};

} // namespace hoophole
