#include "core/uv/packing.h"

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

/// The top edge of what has been placed, as level stretches from left to right. Each is (where it starts, its height).
class Skyline {
public:
    explicit Skyline(double width) : m_width(width) {}

    /// As low as it can go, and then as far left.
    Vec2 place(const Vec2& size) {
        std::size_t best = 0;
        double lowest = infinity;
        for (std::size_t first = 0; first < m_steps.size() && m_steps[first].x + size.x <= m_width; ++first) {
            double height = 0;
            for (std::size_t step = first;
                 step < m_steps.size() && m_steps[step].x < m_steps[first].x + size.x && height < lowest; ++step) {
                height = std::max(height, m_steps[step].y);
            }
            if (height < lowest) {
                lowest = height;
                best = first;
            }
        }
        const Vec2 corner(m_steps[best].x, lowest);
        const auto first = m_steps.begin() + static_cast<std::ptrdiff_t>(best);
        const auto end =
            std::find_if(first + 1, m_steps.end(), [&](const Vec2& step) { return step.x > corner.x + size.x; });
        const Vec2 rest(corner.x + size.x, (end - 1)->y);
        m_steps.insert(m_steps.erase(first, end), {{corner.x, corner.y + size.y}, rest});
        m_steps.erase(std::ranges::unique(m_steps, {}, [](const Vec2& step) { return step.y; }).begin(), m_steps.end());
        return corner;
    }

private:
    double m_width;
    std::vector<Vec2> m_steps{Vec2(0)};
};

} // namespace

Packing packRectangles(std::span<const Vec2> sizes, double gap) {
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return std::max(sizes[index].x, sizes[index].y); });
    double area = 0;
    double longest = 0;
    for (const Vec2& size : sizes) {
        area += (size.x + gap) * (size.y + gap);
        longest = std::max({longest, size.x + gap, size.y + gap});
    }
    Packing best{.side = infinity};
    double width = std::max(longest, std::sqrt(1.1 * area));
    for (int attempt = 0; attempt < 3 && best.side > 1.02 * width; ++attempt) {
        width = attempt == 0 ? width : std::sqrt(width * best.side);
        Packing tried{.corners = std::vector<Vec2>(sizes.size())};
        Skyline skyline(width);
        for (const std::size_t index : order) {
            const Vec2 corner = skyline.place(sizes[index] + gap);
            tried.corners[index] = corner + gap / 2;
            tried.side = std::max({tried.side, corner.x + sizes[index].x + gap, corner.y + sizes[index].y + gap});
        }
        if (tried.side < best.side) {
            best = std::move(tried);
        }
    }
    return best;
}

} // namespace hoophole
