#pragma once

#include "core/sim/math/counting_sort.h"
#include "core/sim/search/plan_cells.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace hoophole {

/// Finds circles in plan by where they are. It is a hashed grid that is filled by a counting sort, and so cheap enough
/// to make again whenever holes move.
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
        if (m_entries.size() > few) {
            fillBuckets();
        }
    }

    /// Calls `visit` with the index of every circle that may come within `reach` of the point.
    template <class Visit>
    void forEachNear(const Vec2& point, double reach, Visit visit) const {
        const auto offer = [&](const Entry& entry) {
            if (const Vec2 offset = entry.centre - point;
                std::max(std::abs(offset.x), std::abs(offset.y)) <= reach + entry.radius) {
                visit(entry.index);
            }
        };
        const std::optional<PlanSpan> span = m_entries.size() > few ? spanToSearch(point, reach) : std::nullopt;
        if (!span) {
            std::ranges::for_each(m_entries, offer);
            return;
        }
        span->forEach([&](const PlanCell& cell) {
            for (const std::uint32_t entry : m_buckets[bucketOf(cell)]) {
                if (m_entries[entry].cell == cell) {
                    offer(m_entries[entry]);
                }
            }
        });
    }

    /// The same for a box, as seen from above.
    template <class Visit>
    void forEachNear(const Bounds& box, double margin, Visit visit) const {
        forEachNear(plan(box.centre()), std::max(box.size().x, box.size().z) / 2 + margin, visit);
    }

private:
    /// So many are simply all tested.
    static constexpr std::size_t few = 8;

    struct Entry {
        Vec2 centre;
        double radius;
        std::size_t index;
        PlanCell cell;
    };

    void fillBuckets() {
        constexpr double narrowestCell = 2;
        m_cellsAMetre = 1 / std::max(6 * m_widest, narrowestCell);
        m_shift = std::countl_zero(static_cast<std::uint32_t>(2 * m_entries.size()));
        for (Entry& entry : m_entries) {
            entry.cell = planCellAt(entry.centre, m_cellsAMetre);
        }
        m_buckets.assign(m_entries.size(), std::size_t{UINT32_MAX >> m_shift} + 1,
                         [this](std::uint32_t entry) { return bucketOf(m_entries[entry].cell); });
    }
    [[nodiscard]] std::uint32_t bucketOf(const PlanCell& cell) const { return cellHashOf(cell) >> m_shift; }
    /// It is empty if there would be more cells than circles.
    [[nodiscard]] std::optional<PlanSpan> spanToSearch(const Vec2& point, double reach) const {
        const PlanSpan span{planCellAt(point - (reach + m_widest), m_cellsAMetre),
                            planCellAt(point + (reach + m_widest), m_cellsAMetre)};
        return span.area() < static_cast<double>(m_entries.size()) ? std::optional(span) : std::nullopt;
    }

    std::vector<Entry> m_entries;
    Groups m_buckets;
    double m_widest = 0;
    double m_cellsAMetre = 1;
    int m_shift = 0;
};

} // namespace hoophole
