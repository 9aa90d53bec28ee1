#pragma once

#include "core/sim/math/shape.h"

namespace hoophole {

using Triangle = std::array<Vec3, 3>;

/// The air round a mesh, in voxels. It is what can be reached from above or from the sides, so the mesh may be any soup
/// of triangles, and a building with no floor is still solid.
class EmptySpace {
public:
    /// The triangles lie within the unit cube, from 0 to 1.
    explicit EmptySpace(std::span<const Triangle> triangles);

    /// How many voxels of air the hull would wrongly fill, not counting those just under its surface.
    [[nodiscard]] int voxelsInside(const Polytope& hull) const;

private:
    enum class Voxel : std::uint8_t { Unreached, Surface, Air };

    void markSurface(const Triangle& triangle);
    void floodAir();

    std::vector<Voxel> m_voxels;
};

} // namespace hoophole
