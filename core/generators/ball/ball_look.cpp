#include "core/generators/ball/ball_look.h"

#include "core/image/noise.h"
#include "core/mesh/primitives.h"
#include "core/params/spec.h"

namespace hoophole {
namespace {

constexpr int panelsWidth = 384;
constexpr int octantSize = 512;
constexpr double seamHalfAngle = 0.028;

/// The angle from a point of the unit sphere to the nearest seam of the eight-panel pattern.
double angleToSeam(const Vec3& point) {
    const double straight = std::min(std::abs(point.x), std::abs(point.y));
    // A closed curve round each of +X and -X, which reaches toward the axis where the straight seams cross.
    const double roundAxis = point.z * point.z / (point.y * point.y + point.z * point.z + 1e-12);
    const double curved = std::abs(std::acos(std::min(std::abs(point.x), 1.0)) - (0.72 + 0.5 * roundAxis * roundAxis));
    return std::min(straight, curved * 0.9);
}

Image paintPanels(const Color& color) {
    constexpr int width = panelsWidth;
    constexpr int height = width / 2;
    Image image(width, height, color);
    const Color seam = color.scaled(0.14);
    for (int y = 0; y < height; ++y) {
        const double polar = pi * (y + 0.5) / height;
        for (int x = 0; x < width; ++x) {
            const double around = fullTurn * (x + 0.5) / width;
            const Vec3 point(std::sin(polar) * std::cos(around), std::cos(polar), std::sin(polar) * std::sin(around));
            const double coverage = 0.5 + (seamHalfAngle - angleToSeam(point)) * height / pi;
            image.paint(x, y, seam, std::clamp(coverage, 0.0, 1.0));
        }
    }
    return image;
}

// The seams are the same in all eight octants, so a ball with relief wears one triangle of texture, mirrored. It has
// no poles, and its pebbles are of one size all over.
constexpr std::array<Vec2, 3> octantCorners{{{0.02, 0.93}, {0.5, 0.0986}, {0.98, 0.93}}};

/// From barycentric coordinates. The sines spread the triangle almost evenly over the sphere.
Vec3 octantDirection(const Vec3& weights) {
    const Vec3 angles = weights * (pi / 2);
    return glm::normalize(Vec3(directionAt(angles.x).y, directionAt(angles.y).y, directionAt(angles.z).y));
}

Mesh octantSphere(double radius, int steps) {
    Mesh mesh;
    for (int octant = 0; octant < 8; ++octant) {
        const Vec3 mirror(1 - 2 * (octant & 1), 1 - (octant & 2), 1 - (octant & 4) / 2);
        const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            mirror.x* mirror.y* mirror.z > 0 ? mesh.addTriangle(a, b, c) : mesh.addTriangle(a, c, b);
        };
        for (int row = 0; row <= steps; ++row) {
            for (int step = 0; step <= row; ++step) {
                const Vec3 weights = Vec3(step, steps - row, row - step) / static_cast<double>(steps);
                const Vec3 normal = octantDirection(weights) * mirror;
                const std::uint32_t here = mesh.addVertex(normal * radius, normal,
                                                          octantCorners[2] * weights.x + octantCorners[1] * weights.y +
                                                              octantCorners[0] * weights.z);
                const std::uint32_t above = here - static_cast<std::uint32_t>(row);
                if (step > 0) {
                    add(here - 1, here, above - 1);
                }
                if (step > 0 && step < row) {
                    add(here, above, above - 1);
                }
            }
        }
    }
    return mesh;
}

/// The angle to the nearest seam, for a point of the octant's texture.
double seamAngleAt(const Vec2& uv) {
    const double top = (octantCorners[0].y - uv.y) / (octantCorners[0].y - octantCorners[1].y);
    const double right = (uv.x - octantCorners[0].x) / (octantCorners[2].x - octantCorners[0].x) - top / 2;
    return angleToSeam(octantDirection({right, top, 1 - right - top}));
}

/// From 0 between pebbles to 1 on top of one. They lie in a jittered hexagonal grid.
float pebbleAt(const Vec2& uv) {
    constexpr double across = 72;
    const Vec2 point = uv * across;
    double nearest = 1;
    for (int corner = 0; corner < 4; ++corner) {
        const int row = static_cast<int>(point.y / 0.866) + corner / 2;
        const int column = static_cast<int>(std::floor(point.x - 0.5 * (row % 2))) + corner % 2;
        const Vec2 jitter = Vec2(hashOf(1, column, row), hashOf(2, column, row)) - 0.5;
        nearest = std::min(nearest, glm::distance(point, Vec2(column + 0.5 * (row % 2), row * 0.866) + 0.24 * jitter));
    }
    return static_cast<float>(1 - glm::smoothstep(0.16, 0.52, nearest));
}

float panelShare(double seamAngle) {
    return static_cast<float>(glm::smoothstep(0.8 * seamHalfAngle, 0.98 * seamHalfAngle, seamAngle));
}

/// Grey, for the ball's colour to tint.
Image paintOctant(int size, float pebbling) {
    return paintEach(size, size, [&](int x, int y) {
        const Vec2 uv = (Vec2(x, y) + 0.5) / static_cast<double>(size);
        const float panel = 1 - 0.13F * pebbling * (1 - (size == octantSize ? pebbleAt(uv) : 0.5F));
        return pixelOf(glm::vec3(std::round(std::lerp(0.14F, panel, panelShare(seamAngleAt(uv))) * 64) / 64));
    });
}

/// `channelDepth` is a share of the radius.
Image paintOctantNormals(int size, float pebbling, float channelDepth) {
    const float texelsARadian = static_cast<float>(size) * 0.61F;
    Field heights(size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Vec2 uv = (Vec2(x, y) + 0.5) / static_cast<double>(size);
            const double seam = seamAngleAt(uv);
            const auto groove = static_cast<float>(glm::smoothstep(0.3 * seamHalfAngle, 2 * seamHalfAngle, seam));
            const float pebble = size == octantSize ? pebbleAt(uv) * panelShare(seam) : 0;
            heights.at(x, y) = texelsARadian * (channelDepth * groove + 0.0028F * pebbling * pebble);
        }
    }
    return normalMapOf(heights, 1);
}

} // namespace

int BallLook::texels() const {
    return hasRelief() ? 2 * octantSize * octantSize : panelsWidth * panelsWidth / 2;
}

Part dressBall(const BallLook& look, Detail detail, BitmapCache& bitmaps) {
    Material skin{.name = "Ball", .roughness = look.roughness, .metallic = look.metalness};
    if (!look.hasRelief()) {
        skin.colorMap = Texture::clamped(
            bitmaps.get("panels " + toText(look.color), [&] { return bitmapOf(paintPanels(look.color)); }));
        return {"Body", sphereMesh(look.radius, detail.segments(32, 8), detail.segments(16, 5)), skin};
    }
    const auto pebbling = static_cast<float>(look.pebbling);
    const auto depth = static_cast<float>(std::min(look.channelDepth / look.radius, 0.05));
    skin.color = look.color;
    skin.colorMap = Texture::clamped(bitmaps.get(fmt::format("octant {}", pebbling), [&] {
        return paintedLater(octantSize, [pebbling](int size) { return paintOctant(size, pebbling); });
    }));
    skin.normalMap = Texture::clamped(bitmaps.get(fmt::format("octant normals {} {}", pebbling, depth), [&] {
        return paintedLater(octantSize,
                            [pebbling, depth](int size) { return paintOctantNormals(size, pebbling, depth); });
    }));
    return {"Body", octantSphere(look.radius, detail.segments(14, 3)), skin};
}

} // namespace hoophole
