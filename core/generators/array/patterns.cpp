#include "core/generators/array/patterns.h"

#include "core/sim/math/random.h"
#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// Between copies that stand side by side at the automatic spacing.
constexpr double gap = 0.01;

Pose onRing(const ArrayParams& array, int index) {
    const int steps = array.arc == 360 ? array.count : std::max(array.count - 1, 1);
    const Quat turn = orientationFromDegrees(up * (array.arc * index / steps));
    return {turn * Vec3(0, 0, array.radius), array.turnCopies ? turn : Pose().orientation};
}

/// Each row has one fewer than the row under it. The lowest is the shortest that leaves room for all.
Pose inPyramid(int count, int index, const Vec3& pitch) {
    int width = 1;
    while (width * (width + 1) / 2 < count) {
        ++width;
    }
    int row = 0;
    for (; index >= width - row; ++row) {
        index -= width - row;
    }
    return {{(index + row / 2.0) * pitch.x, row * pitch.y, 0}};
}

/// Spreads the copies evenly over a path that starts at the origin. A turned copy has its X axis along the path.
class PathWalker {
public:
    explicit PathWalker(const ArrayParams& array) : m_turns(array.turnCopies) {
        std::ranges::unique_copy(array.path, std::back_inserter(m_corners));
        if (m_corners.empty() || m_corners.front() != Vec2(0)) {
            m_corners.insert(m_corners.begin(), Vec2(0));
        }
        if (array.loopPath && m_corners.back() != Vec2(0)) {
            m_corners.emplace_back(0);
        }
        for (std::size_t leg = 1; leg < m_corners.size(); ++leg) {
            m_stride += glm::distance(m_corners[leg - 1], m_corners[leg]);
        }
        m_stride /= array.loopPath ? array.count : std::max(array.count - 1, 1);
    }

    Pose next() {
        if (m_corners.size() < 2) {
            return {};
        }
        const auto leg = [this] { return m_corners[m_leg + 1] - m_corners[m_leg]; };
        for (; m_leg + 2 < m_corners.size() && m_along > glm::length(leg()) - 1e-9; ++m_leg) {
            m_along -= glm::length(leg());
        }
        const Vec2 ahead = directionOr(leg(), Vec2(1, 0));
        const Vec2 half = directionOr(ahead + Vec2(1, 0), Vec2(0, 1)); // Half of the turn from +X.
        return {atHeight(m_corners[m_leg] + ahead * std::exchange(m_along, m_along + m_stride), 0),
                m_turns ? Quat(half.x, 0, -half.y, 0) : Pose().orientation};
    }

private:
    Points m_corners;
    bool m_turns;
    double m_stride = 0;
    std::size_t m_leg = 0;
    double m_along = 0;
};

} // namespace

std::vector<Slot> slotsOf(const ArrayParams& array, const Bounds& contents, std::size_t most) {
    const Vec3 size = contents.empty() ? Vec3(1) : contents.size();
    const Vec3 pitch = array.spacing > 0 ? Vec3(array.spacing) : size + Vec3(gap, 0, gap);
    const int columns = array.columns > 0 ? array.columns : static_cast<int>(std::ceil(std::sqrt(array.count)));
    PathWalker walker(array);
    const auto poseOf = [&](int index) -> Pose {
        switch (array.pattern) {
        case Pattern::Grid: {
            const auto [row, column] = std::div(index, columns);
            return {pitch * Vec3(column, 0, row)};
        }
        case Pattern::Ring:
            return onRing(array, index);
        case Pattern::Stack:
            return {up * (pitch.y * index)};
        case Pattern::Pyramid:
            return inPyramid(array.count, index, {pitch.x, size.y, 0});
        case Pattern::Path:
            return walker.next();
        case Pattern::Row:
            break;
        }
        return {{pitch.x * index, 0, 0}};
    };

    Random random(static_cast<std::uint64_t>(array.seed));
    std::vector<Slot> slots;
    for (int index = 0; index < array.count && slots.size() < most; ++index) {
        const Vec3 shake{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        const Pose jitter{atHeight(plan(shake) * array.jitter, 0),
                          orientationFromDegrees(up * (shake.y * array.turnJitter))};
        slots.push_back({poseOf(index) * jitter, array.delayStep * index});
    }
    return slots;
}

} // namespace hoophole
