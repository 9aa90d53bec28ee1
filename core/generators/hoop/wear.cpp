#include "core/generators/hoop/wear.h"

#include "core/image/noise.h"

namespace hoophole {
namespace {

/// A channel of the pattern holds this many standard deviations either way.
constexpr float spread = 4;

float deviationOf(std::uint8_t channel) {
    return (static_cast<float>(channel) / 127.5F - 1) * spread;
}

/// Fine curved scratches, in bunches. The brighter one is, the sooner it appears.
Field scratches(int size, std::uint64_t seed) {
    Field field(size);
    const auto side = static_cast<float>(size);
    for (int scratch = 0; scratch < 420; ++scratch) {
        const auto own = [&](int index) { return hashOf(seed, scratch, index); };
        const auto shared = [&](int index) { return hashOf(seed + 1, scratch / 6, index); };
        glm::vec2 point = (glm::vec2(shared(0), shared(1)) + glm::vec2(own(0), own(1)) * 0.07F) * side;
        float heading = 6.3F * shared(2) + 0.35F * own(2);
        const auto steps = static_cast<int>((0.015F + 0.12F * own(3) * own(4)) * side);
        const float strength = own(5) * std::min(side / 256, 1.0F);
        const float bend = (own(6) - 0.5F) * 9 / side;
        for (int step = 0; step < steps; ++step) {
            heading += bend;
            point += glm::vec2(std::cos(heading), std::sin(heading));
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            float& value = field.at(static_cast<int>(point.x) % size, static_cast<int>(point.y) % size);
            value = std::max(value, strength * std::min(1.0F, 6 * share * (1 - share)));
        }
    }
    return field;
}

/// Red is where chips start, green where rust and dirt do, blue the scratches, and alpha a fine grain.
Image paintPattern(int size, std::uint64_t seed) {
    const Field chips = fractalNoise(size, {{7, 7}, 6, 0.78F}, 4 * seed);
    const Field stains = fractalNoise(size, {{5, 4}, 6, 0.62F}, 4 * seed + 1);
    const Field grain = fractalNoise(size, {{60, 60}, 3, 0.8F}, 4 * seed + 2);
    const Field lines = scratches(size, 4 * seed + 3);
    const auto stored = [](float deviation) { return deviation / (2 * spread) + 0.5F; };
    return paintEach(size, size, [&](int x, int y) {
        return pixelOf({stored(chips.at(x, y)), stored(stains.at(x, y)), lines.at(x, y)}, stored(grain.at(x, y)));
    });
}

Coat mixed(const Coat& a, const Coat& b, float share) {
    return {glm::mix(a.color, b.color, share), std::lerp(a.roughness, b.roughness, share),
            std::lerp(a.metallic, b.metallic, share), std::lerp(a.height, b.height, share)};
}

/// How far a field has passed the threshold that this amount of wear gives it.
float excessOf(float deviation, float amount) {
    return amount > 0 ? deviation - 3.3F + 3.2F * std::sqrt(amount) : -10;
}

} // namespace

Wear::Wear(const HoopParams& hoop, BitmapCache& bitmaps)
    : m_seed(hoop.wearSeed), m_size(hoop.wearTextureSize), m_chips(static_cast<float>(hoop.chips)),
      m_rust(static_cast<float>(hoop.rust)), m_scuffs(static_cast<float>(hoop.scuffs)),
      m_pattern(bitmaps.get(fmt::format("wear {} {}", m_seed, m_size), [this] {
          return paintedLater(
              m_size, [seed = static_cast<std::uint64_t>(m_seed)](int size) { return paintPattern(size, seed); });
      })) {}

std::string Wear::recipe() const {
    return fmt::format("{} {} {} {} {}", m_seed, m_size, m_chips, m_rust, m_scuffs);
}

float Wear::chipAt(const Image::Pixel& texel, float exposure) const {
    return glm::smoothstep(0.0F, 0.14F, excessOf(deviationOf(texel.r) + 1.5F * exposure, m_chips));
}

Coat Wear::scuffed(Coat paint, const Image::Pixel& texel, float exposure) const {
    const float dirt =
        m_scuffs * glm::smoothstep(-1.2F, 2.8F, exposure - deviationOf(texel.g) + 0.25F * deviationOf(texel.a));
    const float scratch = glm::smoothstep(0.0F, 0.6F, static_cast<float>(texel.b) / 255 - (1 - m_scuffs) * 0.999F);
    paint.color = glm::mix(paint.color, glm::vec3(0.3F, 0.28F, 0.25F), 0.42F * dirt);
    paint.color = glm::mix(paint.color, glm::vec3(0.62F), 0.6F * scratch);
    paint.roughness = std::lerp(paint.roughness, 0.85F, std::max(0.8F * dirt, scratch));
    paint.height -= 0.4F * scratch;
    return paint;
}

Coat Wear::weathered(const Coat& paint, const Image::Pixel& texel, float exposure) const {
    const float grain = deviationOf(texel.a);
    const float damp = deviationOf(texel.g);
    const Coat steel{glm::vec3(0.42F, 0.42F, 0.43F) + 0.025F * grain, 0.48F, 0.9F, -1};
    const Coat rust{glm::mix(glm::vec3(0.22F, 0.11F, 0.07F), glm::vec3(0.56F, 0.29F, 0.13F),
                             glm::clamp(0.5F + 0.2F * grain - 0.2F * (damp - 1), 0.0F, 1.0F)),
                    0.92F, 0, 0.22F * grain - 0.5F};
    const float corrosion = excessOf(0.75F * deviationOf(texel.r) + 0.66F * damp + 1.5F * exposure, m_rust);
    Coat coat = scuffed(paint, texel, exposure);
    coat.color = glm::mix(coat.color, coat.color * glm::vec3(0.8F, 0.55F, 0.33F) + glm::vec3(0.1F, 0.04F, 0),
                          0.8F * glm::smoothstep(-1.1F, 0.2F, corrosion));
    const Coat bare = mixed(steel, rust, m_rust > 0 ? glm::smoothstep(-1.6F, -0.6F, corrosion) : 0);
    return mixed(mixed(coat, bare, chipAt(texel, exposure)), rust, glm::smoothstep(0.0F, 0.35F, corrosion));
}

Image::Pixel finishPixel(const Coat& coat) {
    // In steps too small to see, which halves the file.
    return pixelOf(glm::round(glm::vec3(1, coat.roughness, coat.metallic) * glm::vec3(1, 40, 5)) / glm::vec3(1, 40, 5));
}

Material wornPaint(Material paint, const HoopParams& hoop, BitmapCache& bitmaps) {
    if (!hoop.isWorn()) {
        return paint;
    }
    const Wear wear(hoop, bitmaps);
    const Coat fresh{Vec3(paint.color.r, paint.color.g, paint.color.b), static_cast<float>(paint.roughness),
                     static_cast<float>(paint.metallic)};
    const auto map = [&](const std::string& recipe, const std::function<Image(const Image&)>& derive) {
        return Texture{bitmaps.get(recipe + ' ' + wear.recipe(), [&] { return derivedFrom(wear.pattern(), derive); })};
    };
    const auto eachCoat = [wear, fresh](Image::Pixel (*pixel)(const Coat&)) {
        return [wear, fresh, pixel](const Image& pattern) {
            return paintEach(pattern.width(), pattern.height(),
                             [&](int x, int y) { return pixel(wear.weathered(fresh, pattern.at(x, y), 0)); });
        };
    };
    paint.colorMap =
        map("paint " + toText(paint.color), eachCoat([](const Coat& coat) { return pixelOf(coat.color); }));
    paint.finishMap = map(fmt::format("finish {} {}", paint.roughness, paint.metallic), eachCoat(finishPixel));
    paint.normalMap = map("relief", [wear, fresh](const Image& pattern) {
        Field heights(pattern.width());
        for (int y = 0; y < heights.size(); ++y) {
            for (int x = 0; x < heights.size(); ++x) {
                heights.at(x, y) = wear.weathered(fresh, pattern.at(x, y), 0).height;
            }
        }
        return normalMapOf(heights, static_cast<float>(heights.size()) / 900);
    });
    paint.color = {1, 1, 1};
    paint.roughness = paint.metallic = 1;
    return paint;
}

} // namespace hoophole
