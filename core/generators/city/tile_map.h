#pragma once

#include "core/sim/math/math.h"

#include <cstdint>

namespace hoophole {

using Millimetres = std::int64_t;
/// A point in millimetres, or a tile by its column and row.
using Spot = glm::vec<2, std::int64_t>;

/// A cone fits one tile, as does a tiny crate at any heading. A small crate fits two by two.
constexpr Millimetres tile = 500;

/// The tiles from `first` up to `end`.
struct TileBlock {
    Spot first;
    Spot end;

    [[nodiscard]] std::int64_t area() const { return (end.x - first.x) * (end.y - first.y); }
};

/// Which tiles of a rectangle are taken. It lies about the origin, and tiles count from its corner.
class TileMap {
public:
    /// In millimetres.
    explicit TileMap(const Spot& size);

    [[nodiscard]] const Spot& tiles() const { return m_tiles; }
    [[nodiscard]] std::int64_t freeCount() const { return m_freeCount; }
    /// A block that leaves the map is not free.
    [[nodiscard]] bool isFree(const TileBlock& block) const;
    void mark(const TileBlock& block, bool taken);
    /// Takes every tile that a convex outline, in metres, may touch.
    void cover(const Points& area);

private:
    [[nodiscard]] std::size_t indexOf(std::int64_t x, std::int64_t z) const {
        return static_cast<std::size_t>(z * m_tiles.x + x);
    }

    Vec2 m_corner;
    Spot m_tiles;
    std::vector<bool> m_taken;
    std::int64_t m_freeCount;
};

} // namespace hoophole
