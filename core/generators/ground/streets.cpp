#include "core/generators/ground/streets.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr int mostStreetsEachSide = 50;
/// Enough for an engine's depth buffer to tell street from grass, and too little to see under a prop.
constexpr double streetLift = 0.005;

/// One block of the grid, with a crossing at each corner. It repeats over the streets.
Image paintMarkings(const StreetGrid& grid, const Color& asphalt) {
    constexpr int size = streetTextureSize;
    const double perMetre = size / grid.spacing;
    const Color paint = asphalt.mixedWith({0.95, 0.94, 0.88}, 0.8);
    const Color kerb = asphalt.mixedWith({0.78, 0.78, 0.76}, 0.7);
    Image image(size, size, asphalt);
    // Draws along the street that runs along X, and again along the other; `across` is from the centre line.
    const auto mark = [&](double from, double to, double across, double thickness, const Color& color) {
        for (const double line : {across, grid.spacing + across}) {
            const Vec2 min = Vec2(from, line - thickness / 2) * perMetre;
            const Vec2 max = Vec2(to, line + thickness / 2) * perMetre;
            image.fillRectangle(min, max, color);
            image.fillRectangle({min.y, min.x}, {max.y, max.x}, color);
        }
    };
    const double half = grid.width / 2;
    const double kerbWidth = grid.width * 0.04;
    for (const double side : {-half, half}) {
        mark(half - kerbWidth, grid.spacing - half + kerbWidth, side, 2 * kerbWidth, kerb);
    }
    const double block = grid.spacing - grid.width;
    const int dashes = std::clamp(static_cast<int>(block / (grid.width * 0.55)), 0, 40);
    for (int dash = 0; dash < dashes; ++dash) {
        mark(half + block * (dash + 0.25) / dashes, half + block * (dash + 0.75) / dashes, 0, grid.width * 0.03, paint);
    }
    return image;
}

} // namespace

std::vector<double> StreetGrid::centreLines(int axis) const {
    std::vector<double> lines;
    if (spacing > 0 && width < size[axis]) {
        const int eachSide =
            static_cast<int>(std::min<double>((size[axis] - width) / 2 / spacing, mostStreetsEachSide));
        for (int street = -eachSide; street <= eachSide; ++street) {
            lines.push_back(street * spacing);
        }
    }
    return lines;
}

std::vector<Contour> uncovered(std::vector<Contour> area, std::span<const Contour> covers) {
    for (const Contour& cover : covers) {
        area.emplace_back(cover.rbegin(), cover.rend());
    }
    return covers.empty() ? area : unite(area);
}

Part paveStreets(const StreetGrid& grid, const Color& asphalt, std::span<const Contour> covers) {
    // Streets that run into each other are one paved area, with no markings.
    const bool apart = grid.spacing > grid.width * 1.001;
    const std::array lines{grid.centreLines(0), grid.centreLines(1)};
    std::vector<Contour> strips;
    for (std::size_t index = 0; index < (apart ? std::max(lines[0].size(), lines[1].size()) : 1); ++index) {
        for (const int axis : {0, 1}) {
            if (const std::vector<double>& across = lines[static_cast<std::size_t>(axis)]; index < across.size()) {
                Vec2 min = -grid.size / 2.0;
                Vec2 max = grid.size / 2.0;
                min[axis] = across[index] - grid.width / 2;
                max[axis] = (apart ? across[index] : across.back()) + grid.width / 2;
                strips.push_back(rectangleContour(min, max));
            }
        }
    }
    if (strips.empty()) {
        return {};
    }
    const Sheet sheet{uncovered(unite(strips), covers), streetLift, Vec2(std::max(grid.spacing, grid.width))};
    return {.name = "Streets",
            .mesh = carveSheet(sheet, {}),
            .material = {.name = "Asphalt",
                         .color = apart ? Color{1, 1, 1} : asphalt,
                         .roughness = 0.9,
                         .colorMap = {apart ? bitmapOf(paintMarkings(grid, asphalt)) : nullptr}},
            .sheet = sheet,
            .decal = true};
}

} // namespace hoophole
