#include "exporters/detail/atlas_canvas.h"

#include "core/image/noise.h"

#include <algorithm>

namespace hoophole {
namespace {

Image::Pixel srgbPixel(const glm::vec3& linear, float alpha) {
    constexpr std::size_t steps = 8191;
    static const auto encoded = [] {
        std::array<float, steps + 1> table{};
        for (std::size_t step = 0; step <= steps; ++step) {
            table[step] = static_cast<float>(srgbFromLinear(static_cast<double>(step) / steps));
        }
        return table;
    }();
    const glm::vec<3, std::size_t> step = glm::clamp(linear, 0.0F, 1.0F) * static_cast<float>(steps) + 0.5F;
    return pixelOf({encoded[step.r], encoded[step.g], encoded[step.b]}, alpha);
}

} // namespace

AtlasCanvas::AtlasCanvas(const glm::ivec2& size, std::span<const Material* const> sources)
    : m_material{.roughness = sources.front()->roughness, .metallic = sources.front()->metallic},
      m_color(size.x, size.y, {0.5, 0.5, 0.5}) {
    const auto need = [&](std::optional<Image>& map, bool needed, const Color& blank) {
        if (needed && !map) {
            map.emplace(size.x, size.y, blank);
        }
    };
    for (const Material* source : sources) {
        m_hasOcclusion |= static_cast<bool>(source->occlusionMap);
        need(m_normals, static_cast<bool>(source->normalMap), {0.5, 0.5, 1});
        need(m_emission, source->unlit || source->emission != Vec3(0), {});
        need(m_finish,
             source->finishMap || source->occlusionMap || source->unlit || source->roughness != m_material.roughness ||
                 source->metallic != m_material.metallic,
             {1, 1, 0});
        m_material.doubleSided |= source->doubleSided;
        if (source->alphaMode != AlphaMode::Opaque) {
            m_material.alphaMode = AlphaMode::Mask;
        }
        if (source->alphaMode == AlphaMode::Mask) {
            m_material.alphaCutoff = std::clamp(source->alphaCutoff, 0.1, m_material.alphaCutoff);
        }
    }
}

MaterialSample AtlasCanvas::adapted(MaterialSample sample, const Material& source) const {
    const auto cutoff = static_cast<float>(m_material.alphaCutoff);
    const auto own =
        static_cast<float>(source.alphaMode == AlphaMode::Mask ? std::clamp(source.alphaCutoff, 0.01, 0.99) : 0.5);
    float& alpha = sample.color.a;
    alpha = alpha < own ? alpha * cutoff / own : std::lerp(cutoff, 1.0F, (alpha - own) / (1 - own));
    if (source.alphaMode != AlphaMode::Mask) {
        alpha = source.alphaMode == AlphaMode::Opaque || alpha >= cutoff ? 1 : 0;
    }
    if (source.unlit) { // A black metal reflects nothing.
        sample = {{0, 0, 0, alpha}, {0, 0, 1}, {1, 1, 1}, sample.color};
    }
    return sample;
}

void AtlasCanvas::set(const glm::ivec2& texel, const MaterialSample& sample) {
    const int place = texel.y * m_color.width() + texel.x;
    const auto index = static_cast<std::size_t>(place);
    m_color.pixels()[index] = srgbPixel(sample.color, sample.color.a);
    if (m_normals) {
        m_normals->pixels()[index] = pixelOf(glm::normalize(sample.normal + glm::vec3(0, 0, 1e-6F)) * 0.5F + 0.5F);
    }
    if (m_finish) {
        m_finish->pixels()[index] = pixelOf(sample.finish);
    }
    if (m_emission) {
        m_emission->pixels()[index] = srgbPixel(sample.emission, 1);
    }
}

Material AtlasCanvas::take(const std::string& name) {
    const auto textureOf = [](std::optional<Image>& map) {
        return Texture::clamped(map ? bitmapOf(std::move(*map)) : nullptr);
    };
    Material material = m_material;
    material.name = name;
    material.colorMap = Texture::clamped(bitmapOf(std::move(m_color)));
    material.normalMap = textureOf(m_normals);
    material.finishMap = textureOf(m_finish);
    material.emissiveMap = textureOf(m_emission);
    material.occlusionMap = m_hasOcclusion ? material.finishMap : Texture();
    material.emission = Vec3(material.emissiveMap ? 1 : 0);
    if (material.finishMap) {
        material.roughness = material.metallic = 1;
    }
    return material;
}

} // namespace hoophole
