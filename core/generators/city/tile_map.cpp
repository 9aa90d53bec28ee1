#include "core/generators/city/tile_map.h"

#include "core/sim/math/footprint.h"

namespace hoophole {

TileMap::TileMap(const Spot& size)
    : m_corner(Vec2(size / Millimetres{2}) / -1000.0), m_tiles(size / tile), m_taken(indexOf(0, m_tiles.y)),
      m_freeCount(m_tiles.x * m_tiles.y) {}

bool TileMap::isFree(const TileBlock& block) const {
    if (block.end.x > m_tiles.x || block.end.y > m_tiles.y) {
        return false;
    }
    for (std::int64_t z = block.first.y; z < block.end.y; ++z) {
        for (std::int64_t x = block.first.x; x < block.end.x; ++x) {
            if (m_taken[indexOf(x, z)]) {
                return false;
            }
        }
    }
    return true;
}

void TileMap::mark(const TileBlock& block, bool taken) {
    for (std::int64_t z = block.first.y; z < block.end.y; ++z) {
        for (std::int64_t x = block.first.x; x < block.end.x; ++x) {
            if (m_taken[indexOf(x, z)] != taken) {
                m_taken[indexOf(x, z)] = taken;
                m_freeCount += taken ? -1 : 1;
            }
        }
    }
}

void TileMap::cover(const Points& area) {
    constexpr double side = tile / 1000.0;
    Vec2 min(infinity);
    Vec2 max(-infinity);
    for (const Vec2& point : area) {
        min = glm::min(min, (point - m_corner) / side);
        max = glm::max(max, (point - m_corner) / side);
    }
    const Spot first(glm::clamp(glm::floor(min), Vec2(0), Vec2(m_tiles)));
    const Spot end(glm::clamp(glm::ceil(max), Vec2(0), Vec2(m_tiles)));
    for (std::int64_t z = first.y; z < end.y; ++z) {
        for (std::int64_t x = first.x; x < end.x; ++x) {
            if (proximityTo(area, m_corner + (Vec2(x, z) + 0.5) * side).distance < side / std::numbers::sqrt2) {
                mark({{x, z}, {x + 1, z + 1}}, true);
            }
        }
    }
}

} // namespace hoophole
