#include "exporters/gltf/gltf_builder.h"

#include "files/png.h"

#include <algorithm>

// The members of GltfBuilder that write materials and textures.
namespace hoophole {
namespace {

template <class Item>
int indexOrAppend(std::vector<Item>& items, Item item) {
    const auto index = std::ranges::find(items, item) - items.begin();
    if (index == std::ssize(items)) {
        items.push_back(std::move(item));
    }
    return static_cast<int>(index);
}

tinygltf::Sampler samplerOf(const Texture& texture) {
    constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    // By mipmaps, and then by filter.
    constexpr std::array<std::array<int, 2>, 3> filters{
        {{TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR},
         {TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST},
         {TINYGLTF_TEXTURE_FILTER_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST}}};
    tinygltf::Sampler sampler;
    sampler.magFilter = filters.back()[static_cast<std::size_t>(texture.magnify)];
    sampler.minFilter = filters[static_cast<std::size_t>(texture.mipmaps)][static_cast<std::size_t>(texture.minify)];
    sampler.wrapS = wraps[static_cast<std::size_t>(texture.wrapU)];
    sampler.wrapT = wraps[static_cast<std::size_t>(texture.wrapV)];
    return sampler;
}

} // namespace

int GltfBuilder::addMaterial(const Material& material) {
    constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
    tinygltf::Material gltf;
    gltf.name = material.name;
    gltf.doubleSided = material.doubleSided;
    gltf.alphaMode = alphaModes[static_cast<std::size_t>(material.alphaMode)];
    gltf.alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : gltf.alphaCutoff;
    tinygltf::PbrMetallicRoughness& pbr = gltf.pbrMetallicRoughness;
    const glm::dvec4 linear = linearColor(material.color, material.opacity);
    pbr.baseColorFactor = {linear.r, linear.g, linear.b, linear.a};
    pbr.metallicFactor = material.metallic;
    pbr.roughnessFactor = material.roughness;
    const auto extend = [this](tinygltf::ExtensionMap& extensions, const char* name, const Json& content) {
        extensions[name] = toValue(content);
        useExtension(name, {});
    };
    const auto link = [&](auto& slot, const Texture& texture, const char* suffix) {
        if (texture) {
            slot.index = addTexture(texture, material.name + suffix);
            slot.texCoord = texture.usesSecondUvs ? 1 : 0;
            if (const auto& [offset, rotation, scale] = texture.transform; texture.transform != UvTransform()) {
                extend(slot.extensions, "KHR_texture_transform",
                       {{"offset", {offset.x, offset.y}}, {"rotation", rotation}, {"scale", {scale.x, scale.y}}});
            }
        }
    };
    link(pbr.baseColorTexture, material.colorMap, "");
    link(gltf.normalTexture, material.normalMap, "_Normal");
    link(pbr.metallicRoughnessTexture, material.finishMap, "_MetallicRoughness");
    link(gltf.occlusionTexture, material.occlusionMap, "_Occlusion");
    link(gltf.emissiveTexture, material.emissiveMap, "_Emissive");
    gltf.normalTexture.scale = material.normalScale;
    gltf.occlusionTexture.strength = material.occlusionStrength;
    const double strength = std::max({material.emission.r, material.emission.g, material.emission.b, 1.0});
    gltf.emissiveFactor = {material.emission.r / strength, material.emission.g / strength,
                           material.emission.b / strength};
    if (strength > 1) {
        extend(gltf.extensions, "KHR_materials_emissive_strength", {{"emissiveStrength", strength}});
    }
    if (material.unlit) {
        extend(gltf.extensions, "KHR_materials_unlit", Json::object());
    }
    for (auto [known, last] = m_materials.equal_range(pbr.baseColorFactor); known != last; ++known) {
        if (m_gltf.materials[static_cast<std::size_t>(known->second)] == gltf) {
            return known->second;
        }
    }
    const int index = m_materials.emplace(pbr.baseColorFactor, static_cast<int>(m_gltf.materials.size()))->second;
    m_gltf.materials.push_back(std::move(gltf));
    return index;
}

int GltfBuilder::addTexture(const Texture& texture, const std::string& name) {
    const Bitmap& bitmap = *texture.bitmap;
    const auto known = std::ranges::find_if(m_bitmaps, [&](const SharedBitmap& other) {
        return other == texture.bitmap ||
               (other->original().bytes == bitmap.original().bytes && other->image() == bitmap.image());
    });
    tinygltf::Texture made;
    made.source = static_cast<int>(known - m_bitmaps.begin());
    made.sampler = indexOrAppend(m_gltf.samplers, samplerOf(texture));
    if (known == m_bitmaps.end()) {
        m_bitmaps.push_back(texture.bitmap);
        const Bitmap::Encoding& encoded = bitmap.original().bytes.empty()
                                              ? Bitmap::Encoding{"image/png", encodePng(bitmap.image())}
                                              : bitmap.original();
        tinygltf::Image& image = m_gltf.images.emplace_back();
        image.name = name;
        image.mimeType = encoded.mimeType;
        image.bufferView = m_accessors.addView(encoded.bytes);
    }
    return indexOrAppend(m_gltf.textures, std::move(made));
}

} // namespace hoophole
