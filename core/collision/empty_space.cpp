#include "core/collision/empty_space.h"

#include <algorithm>

namespace hoophole {

namespace {

constexpr int resolution = 64;
/// With a layer of air on each side.
constexpr int side = resolution + 2;
constexpr double shallow = 0.012;

std::size_t indexOf(const glm::ivec3& voxel) {
    const int index = (voxel.z * side + voxel.y) * side + voxel.x;
    return static_cast<std::size_t>(index);
}

glm::ivec3 voxelAt(const Vec3& point) {
    return glm::clamp(glm::ivec3(point * (1.0 * resolution)), 0, resolution - 1) + 1;
}

Vec3 centreOf(const glm::ivec3& voxel) {
    return (Vec3(voxel) - 0.5) / (1.0 * resolution);
}

int samplesAlong(double length) {
    return 1 + static_cast<int>(2.5 * resolution * length);
}

} // namespace

EmptySpace::EmptySpace(std::span<const Triangle> triangles) : m_voxels(indexOf({0, 0, side}), Voxel::Unreached) {
    for (const Triangle& triangle : triangles) {
        markSurface(triangle);
    }
    floodAir();
}

void EmptySpace::markSurface(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const int rows = samplesAlong(std::max(glm::distance(a, b), glm::distance(a, c)));
    for (int row = 0; row <= rows; ++row) {
        const Vec3 from = glm::mix(a, b, 1.0 * row / rows);
        const Vec3 to = glm::mix(a, c, 1.0 * row / rows);
        const int samples = samplesAlong(glm::distance(from, to));
        for (int sample = 0; sample <= samples; ++sample) {
            m_voxels[indexOf(voxelAt(glm::mix(from, to, 1.0 * sample / samples)))] = Voxel::Surface;
        }
    }
}

void EmptySpace::floodAir() {
    std::vector<glm::ivec3> front{glm::ivec3(side - 1)};
    while (!front.empty()) {
        const glm::ivec3 voxel = front.back();
        front.pop_back();
        for (int direction = 0; direction < 6; ++direction) {
            glm::ivec3 next = voxel;
            next[direction / 2] += direction % 2 == 0 ? 1 : -1;
            if (next == glm::clamp(next, {0, 1, 0}, glm::ivec3(side - 1)) &&
                m_voxels[indexOf(next)] == Voxel::Unreached) {
                m_voxels[indexOf(next)] = Voxel::Air;
                front.push_back(next);
            }
        }
    }
}

/// The planes leave one stretch of each row of voxels, so only that stretch is looked at.
int EmptySpace::voxelsInside(const Polytope& hull) const {
    const Bounds bounds = Bounds::of(hull.vertices);
    const glm::ivec3 first = voxelAt(bounds.min);
    const glm::ivec3 last = voxelAt(bounds.max);
    int count = 0;
    for (int z = first.z; z <= last.z && !hull.faces.empty(); ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            double from = first.x;
            double to = last.x;
            for (const Polytope::Face& face : hull.faces) {
                const double room = -(hull.heightOver(face, centreOf({0, y, z})) + shallow) * resolution;
                const double limit = room / std::max(std::abs(face.normal.x), 1e-12);
                from = face.normal.x < 0 ? std::max(from, -limit) : from;
                to = face.normal.x < 0 ? to : std::min(to, limit);
            }
            for (int x = from <= to ? static_cast<int>(std::ceil(from)) : side; x <= to; ++x) {
                count += m_voxels[indexOf({x, y, z})] == Voxel::Air ? 1 : 0;
            }
        }
    }
    return count;
}

} // namespace hoophole
