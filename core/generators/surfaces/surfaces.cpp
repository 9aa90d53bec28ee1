#include "core/generators/surfaces/surfaces.h"

#include "core/image/noise.h"

namespace hoophole {
namespace {

constexpr int strips = 32;
constexpr int boardsAStrip = 2;

/// Where a texel lies in the floor's boards.
struct OnBoard {
    int board;
    bool onSeam;
};

OnBoard boardAt(int size, int x, int y) {
    const int strip = x * strips / size;
    const int along = (y + static_cast<int>(hashOf(7, strip) * static_cast<float>(size))) % size;
    const bool seam = (x - 1 + size) % size * strips / size != strip || along % (size / boardsAStrip) == 0;
    return {strip * boardsAStrip + along * boardsAStrip / size, seam && size > 4 * strips};
}

Image paintHardwood(int size) {
    const Field figure = fractalNoise(size, {{24, 2}, 3, 0.45F}, 11);
    const Field fibres = fractalNoise(size, {{200, 6}, 2, 0.7F}, 12);
    return paintEach(size, size, [&](int x, int y) {
        const auto [board, onSeam] = boardAt(size, x, y);
        const int shifted = (y + static_cast<int>(hashOf(8, board) * static_cast<float>(size))) % size;
        const float rings =
            glm::fract(1.3F * figure.at(x, shifted) + 100.0F * static_cast<float>(x) / static_cast<float>(size));
        const float age = hashOf(9, board);
        const float shade =
            0.995F - 0.085F * age * age - 0.03F * rings * rings - 0.008F * fibres.at(x, shifted) - (onSeam ? 0.07F : 0);
        const float stepped = std::round(std::min(shade, 1.0F) * 160) / 160; // Few colours make a small file.
        return pixelOf({stepped, 1.3F * stepped - 0.3F, 1.7F * stepped - 0.7F});
    });
}

Image paintHardwoodNormals(int size) {
    return paintEach(size, size, [&](int x, int y) {
        const int board = boardAt(size, x, y).board;
        const float across = glm::fract((static_cast<float>(x) + 0.5F) * strips / static_cast<float>(size)) - 0.5F;
        // Each board is a little cupped and tilted, which is what breaks up a reflection on a real floor.
        return normalPixel({0.03F * across + 0.016F * (hashOf(10, board) - 0.5F), 0});
    });
}

Field aggregate(int size) {
    return fractalNoise(size, {{110, 110}, 3, 1.0F}, 21);
}

/// From 0 to 1. Cracks follow the zero lines of one noise, where another allows them.
Field cracks(int size) {
    Field lines = fractalNoise(size, {{2, 2}, 7, 0.52F}, 22);
    const Field allowed = fractalNoise(size, {{2, 2}, 2}, 23);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            lines.at(x, y) = glm::smoothstep(0.5F, 1.6F, allowed.at(x, y)) *
                             (1 - glm::smoothstep(0.004F, 0.03F, std::abs(lines.at(x, y))));
        }
    }
    return lines;
}

Image paintAsphalt(int size) {
    const Field stones = aggregate(size);
    const Field patches = fractalNoise(size, {{4, 4}, 5, 0.75F}, 24);
    const Field cracked = cracks(size);
    return paintEach(size, size, [&](int x, int y) {
        const float stone = stones.at(x, y);
        const float shade =
            0.86F + 0.035F * stone + 0.07F * glm::smoothstep(1.2F, 2.0F, stone) + 0.016F * patches.at(x, y);
        return pixelOf(glm::vec3(std::round(shade * (1 - 0.4F * cracked.at(x, y)) * 48) / 48));
    });
}

Image paintAsphaltNormals(int size) {
    return normalMapOf(aggregate(size), static_cast<float>(size) / 4000);
}

SharedBitmap cached(BitmapCache& bitmaps, const char* name, int size, Image (*paint)(int)) {
    return bitmaps.get(name, [&] { return paintedLater(size, paint); });
}

} // namespace

SurfaceMaps hardwoodMaps(BitmapCache& bitmaps) {
    return {cached(bitmaps, "hardwood", 1024, paintHardwood),
            cached(bitmaps, "hardwood normals", 512, paintHardwoodNormals), 2.2};
}

SurfaceMaps asphaltMaps(BitmapCache& bitmaps) {
    return {cached(bitmaps, "asphalt", 1024, paintAsphalt),
            cached(bitmaps, "asphalt normals", 512, paintAsphaltNormals), 3.4};
}

} // namespace hoophole
