#include "files/models/reader/gltf_material.h"

#include "files/models/reader/material_conversions.h"
#include "files/models/reader/material_rules.h"

#include <algorithm>

namespace hoophole {
namespace {

using Node = GltfData::Node;

double shareAt(const Node& holder, const char* key, double otherwise) {
    return std::clamp(holder.value(key, otherwise), 0.0, 1.0);
}

template <int Length>
glm::vec<Length, double> vectorAt(const Node& holder, const char* key, double otherwise) {
    glm::vec<Length, double> vector(otherwise);
    for (int index = 0; holder.contains(key) && index < Length; ++index) {
        vector[index] = holder[key].at(static_cast<std::size_t>(index));
    }
    return vector;
}

void readSampler(const Node& sampler, Texture& texture) {
    const auto wrapAt = [&](const char* key) {
        const std::map<int, Wrap> wraps{{33071, Wrap::Clamp}, {33648, Wrap::Mirror}};
        const auto found = wraps.find(sampler.value(key, 0));
        return found != wraps.end() ? found->second : Wrap::Repeat;
    };
    constexpr int nearest = 9728;
    constexpr int firstWithMipmaps = 9984;
    const int minify = sampler.value("minFilter", firstWithMipmaps + 3);
    texture.wrapU = wrapAt("wrapS");
    texture.wrapV = wrapAt("wrapT");
    texture.magnify = sampler.value("magFilter", 0) == nearest ? Filter::Nearest : Filter::Linear;
    texture.minify = minify % 2 == 0 ? Filter::Nearest : Filter::Linear;
    texture.mipmaps = minify < firstWithMipmaps + 2 ? Mipmaps::Nearest : Mipmaps::Linear;
    if (minify < firstWithMipmaps) {
        texture.mipmaps = Mipmaps::None;
    }
}

Texture textureOf(GltfData& data, ModelAssembly& assembly, const Node& reference, int uvSets,
                  const std::string& material) {
    if (reference.empty()) {
        return {};
    }
    const Node& transform = GltfData::extension(reference, "KHR_texture_transform");
    const int set = transform.value("texCoord", reference.value("texCoord", 0));
    if (set < 0 || set >= uvSets) {
        assembly.warn(ImportLoss::Kind::NoCoordinates, material);
        return {};
    }
    const Node& source = data.item("textures", reference.at("index"));
    Texture texture{.usesSecondUvs = set == 1,
                    .transform = {vectorAt<2>(transform, "offset", 0), transform.value("rotation", 0.0),
                                  vectorAt<2>(transform, "scale", 1)}};
    for (const Node* holder : {&source, &GltfData::extension(source, "EXT_texture_webp"),
                               &GltfData::extension(source, "KHR_texture_basisu")}) {
        if (!texture && holder->contains("source")) {
            texture.bitmap = data.image((*holder)["source"]);
        }
    }
    readSampler(source.contains("sampler") ? data.item("samplers", source["sampler"]) : Node::object(), texture);
    return texture ? texture : Texture();
}

class MaterialReader {
public:
    MaterialReader(GltfData& data, ModelAssembly& assembly, const Node& source, int uvSets)
        : m_data(data), m_assembly(assembly), m_source(source), m_uvSets(uvSets) {}

    Material read() {
        m_material = {.name = materialName(QString::fromStdString(m_source.value("name", ""))),
                      .alphaCutoff = std::max(m_source.value("alphaCutoff", 0.5), 0.0),
                      .normalScale = GltfData::member(m_source, "normalTexture").value("scale", 1.0),
                      .occlusionStrength = shareAt(GltfData::member(m_source, "occlusionTexture"), "strength", 1),
                      .emission =
                          glm::max(vectorAt<3>(m_source, "emissiveFactor", 0) *
                                       extension("KHR_materials_emissive_strength").value("emissiveStrength", 1.0),
                                   0.0),
                      .doubleSided = m_source.value("doubleSided", false),
                      .unlit = uses("KHR_materials_unlit")};
        m_material.normalMap = map(m_source, "normalTexture");
        m_material.occlusionMap = map(m_source, "occlusionTexture");
        m_material.emissiveMap = map(m_source, "emissiveTexture");
        if (uses("KHR_materials_pbrSpecularGlossiness")) {
            readSpecularGlossiness(extension("KHR_materials_pbrSpecularGlossiness"));
        } else {
            readMetallicRoughness(GltfData::member(m_source, "pbrMetallicRoughness"));
        }
        return m_material;
    }

private:
    [[nodiscard]] bool uses(const char* name) const { return GltfData::member(m_source, "extensions").contains(name); }
    [[nodiscard]] const Node& extension(const char* name) const { return GltfData::extension(m_source, name); }

    Texture map(const Node& holder, const char* key) {
        return textureOf(m_data, m_assembly, GltfData::member(holder, key), m_uvSets, m_material.name);
    }

    /// Whether the maps can be combined texel by texel. If not, it warns that one is left out.
    bool checkAligned(const Texture& one, const Texture& other) {
        const bool areAligned =
            !one || !other || (one.usesSecondUvs == other.usesSecondUvs && one.transform == other.transform);
        if (!areAligned) {
            m_assembly.warn(ImportLoss::Kind::UnusedMap, m_material.name);
        }
        return areAligned;
    }

    /// Sets the alpha, and returns the linear colour.
    Vec3 readColor(const Node& holder, const char* key) {
        const glm::dvec4 color = glm::clamp(vectorAt<4>(holder, key, 1), 0.0, 1.0);
        if (const std::string mode = m_source.value("alphaMode", ""); mode == "MASK" || mode == "BLEND") {
            m_material.alphaMode = mode == "MASK" ? AlphaMode::Mask : AlphaMode::Blend;
            m_material.opacity = color.a;
        }
        return color;
    }

    void readMetallicRoughness(const Node& pbr) {
        const Node& glass = extension("KHR_materials_transmission");
        const double transmission = m_material.unlit ? 0 : shareAt(glass, "transmissionFactor", 0);
        m_material.color = colorFromLinear(readColor(pbr, "baseColorFactor"));
        m_material.colorMap = map(pbr, "baseColorTexture");
        m_material.finishMap = map(pbr, "metallicRoughnessTexture");
        m_material.roughness = shareAt(pbr, "roughnessFactor", 1);
        // glTF's default is a metal, which lets no light through. Glass that says nothing of metalness is not one.
        m_material.metallic = shareAt(pbr, "metallicFactor", transmission > 0 && !m_material.finishMap ? 0 : 1);
        if (transmission > 0) {
            const Texture share = map(glass, "transmissionTexture");
            if (checkAligned(m_material.colorMap, m_material.finishMap) && checkAligned(share, m_material.colorMap) &&
                checkAligned(share, m_material.finishMap)) {
                convertTransmission(transmission, share, m_material);
            }
        }
    }

    void readSpecularGlossiness(const Node& glossy) {
        SpecularGlossiness source{readColor(glossy, "diffuseFactor"),
                                  glm::clamp(vectorAt<3>(glossy, "specularFactor", 1), 0.0, 1.0),
                                  shareAt(glossy, "glossinessFactor", 1), map(glossy, "diffuseTexture"),
                                  map(glossy, "specularGlossinessTexture")};
        // Factors that were meant to scale a map would make a mirror without it.
        if (glossy.contains("specularGlossinessTexture") &&
            (!source.specularMap || !checkAligned(source.diffuseMap, source.specularMap))) {
            source.specularMap = {};
            source.specular = Vec3(0);
            source.glossiness /= 2;
        }
        convertSpecularGlossiness(source, m_material);
    }

    GltfData& m_data;
    ModelAssembly& m_assembly;
    const Node& m_source;
    int m_uvSets;
    Material m_material;
};

} // namespace

Material gltfMaterial(GltfData& data, ModelAssembly& assembly, const Node& primitive, int uvSets) {
    const Node& source = primitive.contains("material") ? data.item("materials", primitive["material"])
                                                        : GltfData::member(primitive, "material");
    return MaterialReader(data, assembly, source, uvSets).read();
}

} // namespace hoophole
