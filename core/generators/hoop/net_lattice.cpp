#include "core/generators/hoop/net_lattice.h"

#include <algorithm>
#include <array>

namespace hoophole {

Vec3 restingPoint(const HoopParams& hoop, const NetPlace& place) {
    const double radius = hoop.rimRadius * std::lerp(1.0, hoop.bottomRadiusRatio, place.y);
    return atHeight(directionAt(fullTurn * place.x) * radius, -hoop.netDepth * place.y);
}

Mesh::Binding bindingAt(const HoopParams& hoop, const NetPlace& place) {
    const int columns = hoop.netColumns;
    const double depth = std::clamp(place.y, 0.0, 1.0) * (hoop.netRows - 1);
    const int row = std::min(static_cast<int>(depth), hoop.netRows - 2);
    const double down = depth - row;
    // Each row is half a column on from the one above, so the cells are sheared.
    const double sheared = place.x * columns - 0.5 * (row % 2) - 0.5 * down;
    const auto column = static_cast<int>(std::floor(sheared));
    const double across = sheared - column;
    const auto upper = [&](int step) { return row * columns + ((column + step) % columns + columns) % columns; };
    const auto lower = [&](int step) { return upper(step + row % 2) + columns; };
    using Share = std::pair<double, int>;
    std::array<Share, 3> shares{{{1 - across - down, upper(0)}, {across, upper(1)}, {down, lower(0)}}};
    if (across + down > 1) {
        shares = {{{1 - down, upper(1)}, {1 - across, lower(0)}, {across + down - 1, lower(1)}}};
    }
    std::ranges::sort(shares, std::greater());
    Mesh::Binding binding;
    for (int index = 1; index < 3; ++index) {
        if (const auto& [weight, joint] = shares[static_cast<std::size_t>(index)]; weight > 1e-3) {
            binding.joints[index] = static_cast<std::uint16_t>(joint);
            binding.weights[index] = static_cast<float>(weight);
            binding.weights[0] -= binding.weights[index];
        }
    }
    binding.joints[0] = static_cast<std::uint16_t>(shares[0].second);
    return binding;
}

} // namespace hoophole
