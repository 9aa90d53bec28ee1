#pragma once

#include "core/sim/math/math.h"

#include <algorithm>
#include <cstdint>

namespace hoophole {

/// Finds circles in plan by where they are. It is a list sorted along X, and so cheap enough to make again whenever
/// holes move.
class CircleIndex {
public:
    /// `circleOf` gives the centre and the radius for each index from `first` up to `end`.
    template <class CircleOf>
    void assign(std::size_t first, std::size_t end, CircleOf circleOf) {
        m_entries.clear();
        m_widest = 0;
        m_entries.reserve(end - first);
        for (std::size_t index = first; index < end; ++index) {
            const auto [centre, radius] = circleOf(index);
            m_entries.push_back({centre, radius, index});
            m_widest = std::max<double>(m_widest, radius);
        }
        std::ranges::sort(m_entries, {}, [](const Entry& entry) { return std::pair(entry.centre.x, entry.index); });
    }

    /// Calls `visit` with the index of every circle that may come within `reach` of the point.
    template <class Visit>
    void forEachNear(const Vec2& point, double reach, Visit visit) const {
        const auto xOf = [](const Entry& entry) { return entry.centre.x; };
        for (auto entry = std::ranges::lower_bound(m_entries, point.x - reach - m_widest, {}, xOf);
             entry != m_entries.end() && entry->centre.x <= point.x + reach + m_widest; ++entry) {
            if (const Vec2 offset = entry->centre - point;
                std::max(std::abs(offset.x), std::abs(offset.y)) <= reach + entry->radius) {
                visit(entry->index);
            }
        }
    }

    /// The same for a box, as seen from above.
    template <class Visit>
    void forEachNear(const Bounds& box, double margin, Visit visit) const {
        forEachNear(plan(box.centre()), std::max(box.size().x, box.size().z) / 2 + margin, visit);
    }

private:
    struct Entry {
        Vec2 centre;
        double radius;
        std::size_t index;
    };

    std::vector<Entry> m_entries;
    double m_widest = 0;
};

} // namespace hoophole
