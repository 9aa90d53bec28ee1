#include "core/sim/props/cell_contacts.h"

#include <algorithm>

namespace hoophole {

namespace {

constexpr double slabThickness = 0.1;

} // namespace

std::span<const ConvexContact> CellContacts::find(const Ground& ground, const CellGrid& cells,
                                                  const PlacedConvex& piece, const Bounds& swept,
                                                  const Closing& closing, const Vec3& origin) {
    m_contacts.clear();
    if (swept.min.y > ground.height || piece.bounds().max.y < ground.height - slabThickness) {
        return {};
    }
    const auto [first, last] = cells.cellsAround({plan(swept.centre()), glm::length(plan(swept.size())) / 2});
    mergeCells(cells, {first, last + 1});
    if (m_slabs.size() == 1 && m_slabs.front().first == first && m_slabs.front().last == last + 1 &&
        ground.isSolidUnder(swept)) {
        for (const Vec3& vertex : piece.convex->polytope.vertices) {
            if (const Vec3 corner = piece.toWorld(vertex); corner.y - ground.height < closing.marginAlong(up)) {
                m_contacts.push_back({corner - origin, up, static_cast<float>(corner.y - ground.height)});
            }
        }
        return m_contacts;
    }
    const glm::dmat3 axes = glm::mat3_cast(cells.orientation());
    for (const Slab& slab : m_slabs) {
        const Vec3 least = cells.corner(slab.first) - up * slabThickness;
        const Vec3 most = cells.corner(slab.last);
        m_box.resizeBox((most - least) * axes);
        const std::span found = m_collider.collide(piece, {m_box, (least + most) / 2.0, axes}, closing, origin);
        m_contacts.insert(m_contacts.end(), found.begin(), found.end());
    }
    return m_contacts;
}

/// Each run of solid cells along a row joins the slab of the row before, if that spans the same columns.
void CellContacts::mergeCells(const CellGrid& cells, const Slab& region) {
    m_slabs.clear();
    for (int row = region.first.y; row < region.last.y; ++row) {
        for (int column = region.first.x; column < region.last.x; ++column) {
            const int start = column;
            while (column < region.last.x && cells.isSolid({column, row})) {
                ++column;
            }
            if (column == start) {
                continue;
            }
            const auto before = std::ranges::find_if(m_slabs, [&](const Slab& slab) {
                return slab.first.x == start && slab.last == CellGrid::Cell(column, row);
            });
            if (before != m_slabs.end()) {
                ++before->last.y;
            } else {
                m_slabs.push_back({{start, row}, {column, row + 1}});
            }
        }
    }
}

} // namespace hoophole
