#include "core/image/noise.h"

namespace hoophole {
namespace {

float eased(float share) {
    return share * share * share * (10 + share * (6 * share - 15));
}

/// Where one row or column of texels lies among the lattice's.
struct Between {
    int before;
    int after;
    float share;
    float ease;
};

std::vector<Between> placesAmong(int size, int cells, float shift) {
    std::vector<Between> places;
    for (int texel = 0; texel < size; ++texel) {
        const float place =
            ((static_cast<float>(texel) + 0.5F) / static_cast<float>(size) + shift) * static_cast<float>(cells);
        const auto cell = static_cast<int>(place);
        const float share = place - static_cast<float>(cell);
        places.push_back({cell % cells, (cell + 1) % cells, share, eased(share)});
    }
    return places;
}

void addOctave(Field& field, const glm::ivec2& cells, float strength, std::uint64_t seed) {
    const std::vector<Between> columns = placesAmong(field.size(), cells.x, hashOf(seed, -1));
    const std::vector<Between> rows = placesAmong(field.size(), cells.y, hashOf(seed, -2));
    std::vector<glm::vec2> above(static_cast<std::size_t>(cells.x));
    std::vector<glm::vec2> below(above.size());
    std::vector<glm::vec2> blended(above.size()); // At each lattice column: the slope across, and the value.
    int loaded = -1;
    for (int y = 0; y < field.size(); ++y) {
        const Between& row = rows[static_cast<std::size_t>(y)];
        for (int cell = 0; cell < cells.x; ++cell) {
            const auto gradient = [&](int lattice) {
                return glm::vec2(hashOf(seed, 2 * cell, lattice), hashOf(seed, 2 * cell + 1, lattice)) * 2.0F - 1.0F;
            };
            const auto at = static_cast<std::size_t>(cell);
            if (loaded != row.before) {
                above[at] = gradient(row.before);
                below[at] = gradient(row.after);
            }
            blended[at] = strength * glm::mix(above[at] * glm::vec2(1, row.share),
                                              below[at] * glm::vec2(1, row.share - 1), row.ease);
        }
        loaded = row.before;
        float* value = &field.at(0, y);
        for (const Between& column : columns) {
            const glm::vec2& left = blended[static_cast<std::size_t>(column.before)];
            const glm::vec2& right = blended[static_cast<std::size_t>(column.after)];
            *value++ += glm::mix(left.x * column.share + left.y, right.x * (column.share - 1) + right.y, column.ease);
        }
    }
}

} // namespace

Field fractalNoise(int size, const NoiseStyle& style, std::uint64_t seed) {
    constexpr float octaveDeviation = 0.2F;
    float variance = 0;
    for (int octave = 0; octave < style.octaves; ++octave) {
        variance += std::pow(style.gain, 2.0F * static_cast<float>(octave));
    }
    Field field(size);
    float strength = 1 / (octaveDeviation * std::sqrt(variance));
    glm::ivec2 cells = style.cells;
    for (int octave = 0; octave < style.octaves && std::max(cells.x, cells.y) <= size; ++octave) {
        addOctave(field, cells, strength, seed * 31 + static_cast<std::uint64_t>(octave));
        strength *= style.gain;
        cells *= 2;
    }
    return field;
}

float hashOf(std::uint64_t seed, int x, int y) {
    std::uint64_t bits = seed * 0x9E3779B97F4A7C15U + (std::uint64_t{static_cast<std::uint32_t>(x)} << 32U) +
                         static_cast<std::uint32_t>(y);
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ bits >> 32U) * 0xD6E8FEB86659FD93U;
    }
    return static_cast<float>(bits >> 40U) * 0x1p-24F;
}

float noiseAt(const glm::vec3& point) {
    const glm::vec3 cell = glm::floor(point);
    const glm::vec3 within = point - cell;
    const glm::vec3 ease(eased(within.x), eased(within.y), eased(within.z));
    float sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::ivec3 lattice(cell + step);
        const glm::vec3 weights = glm::mix(1.0F - ease, ease, step);
        const float hash = hashOf(static_cast<std::uint64_t>(lattice.z), lattice.x, lattice.y);
        const glm::vec3 gradient = glm::fract(hash * glm::vec3(1, 251, 63001)) * 2.0F - 1.0F;
        sum += weights.x * weights.y * weights.z * glm::dot(gradient, within - step);
    }
    return 1.8F * sum;
}

Image::Pixel normalPixel(const glm::vec2& slope) {
    return pixelOf(glm::normalize(glm::vec3(-slope.x, slope.y, 1)) * 0.5F + 0.5F);
}

Image normalMapOf(const Field& heights, float gain) {
    return paintEach(heights.size(), heights.size(), [&](int x, int y) {
        return normalPixel(
            glm::vec2(heights.at(x + 1, y) - heights.at(x - 1, y), heights.at(x, y + 1) - heights.at(x, y - 1)) *
            (gain / 2));
    });
}

} // namespace hoophole
