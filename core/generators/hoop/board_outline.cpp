#include "core/generators/hoop/board_outline.h"

#include "core/mesh/outline.h"

namespace hoophole {
namespace {

/// In a unit box about the origin: a short base, two shoulders, and an arch over them.
Points fanOutline(Detail detail) {
    constexpr double shoulderHeight = -0.18;
    const int shoulderSteps = detail.segments(4, 1);
    const int archSteps = detail.segments(12, 3);
    Points right{{0.19, -0.5}};
    for (int step = shoulderSteps; step > 0; --step) {
        right.push_back(Vec2(0.38, shoulderHeight) + directionAt(-1.13 * step / shoulderSteps) * Vec2(0.12, 0.19));
    }
    for (int step = 0; step < archSteps; ++step) {
        right.push_back(Vec2(0, shoulderHeight) +
                        directionAt(pi / 2 * step / archSteps) * Vec2(0.5, 0.5 - shoulderHeight));
    }
    Points outline = right;
    outline.emplace_back(0, 0.5);
    std::transform(right.rbegin(), right.rend(), std::back_inserter(outline),
                   [](const Vec2& point) { return Vec2(-point.x, point.y); });
    return outline;
}

} // namespace

Points boardOutline(const HoopParams& hoop, Detail detail) {
    const Vec2 size(hoop.backboardWidth, hoop.backboardHeight);
    const bool isFan = hoop.backboardShape == BoardShape::Fan;
    Points outline = isFan ? fanOutline(detail)
                           : roundedRectangle(size, hoop.backboardCornerRadius,
                                              hoop.backboardShape == BoardShape::Rounded ? detail.segments(6, 1) : 0);
    for (Vec2& point : outline) {
        point = point * (isFan ? size : Vec2(1)) + Vec2(0, size.y / 2 - hoop.rimAboveBoardEdge);
    }
    return outline;
}

double frameWidthOf(const HoopParams& hoop) {
    return std::min(hoop.frameWidth, 0.2 * std::min(hoop.backboardWidth, hoop.backboardHeight));
}

} // namespace hoophole
