#include "files/models/reader/assimp_material.h"

#include "files/models/reader/material_rules.h"
#include "files/models/reader/picture.h"

#include <assimp/scene.h>

#include <algorithm>

namespace hoophole {
namespace {

constexpr Color plainGrey{0.75, 0.75, 0.75};

double share(float value, double otherwise) {
    return std::isfinite(value) ? std::clamp(double{value}, 0.0, 1.0) : otherwise;
}

/// OBJ has one keyword for height maps and normal maps. A normal map is blue on the whole.
bool isNormalMap(const Image& image) {
    Vec3 sum(0);
    for (const Image::Pixel& pixel : image.pixels()) {
        sum += Vec3(pixel);
    }
    return sum.b > 1.3 * std::max(sum.r, sum.g);
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const aiMesh& mesh, ModelAssembly& assembly, const AssimpFiles& files)
        : m_scene(scene), m_mesh(mesh), m_source(*scene.mMaterials[mesh.mMaterialIndex]), m_assembly(assembly),
          m_name(QString(m_source.GetName().C_Str()).simplified()), m_library(files.libraryOfMaterial(m_name)) {}

    Material read(const QString& suffix) {
        m_material.name = materialName(m_name);
        readColor(m_name == AI_DEFAULT_MATERIAL_NAME || m_name.isEmpty());
        readOpacity();
        readCutOut();
        readFinish(suffix);
        m_material.normalMap = map({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
        if (m_material.normalMap && !isNormalMap(m_material.normalMap.bitmap->image())) {
            m_material.normalMap = {};
            m_assembly.warn(ImportLoss::Kind::UnusedMap, m_material.name);
        }
        m_material.occlusionMap = map({aiTextureType_AMBIENT_OCCLUSION});
        m_material.emissiveMap = map({aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        aiColor3D glow(0);
        m_source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        m_material.emission =
            m_material.emissiveMap ? Vec3(1) : Vec3(share(glow.r, 0), share(glow.g, 0), share(glow.b, 0));
        for (const aiTextureType type : {aiTextureType_SPECULAR, aiTextureType_DISPLACEMENT, aiTextureType_LIGHTMAP}) {
            if (m_source.GetTextureCount(type) > 0) {
                m_assembly.warn(ImportLoss::Kind::UnusedMap, m_material.name);
            }
        }
        m_material.doubleSided = number(AI_MATKEY_TWOSIDED, 0) != 0;
        return m_material;
    }

private:
    [[nodiscard]] float number(const char* key, unsigned type, unsigned index, float otherwise) const {
        m_source.Get(key, type, index, otherwise);
        return otherwise;
    }

    SharedBitmap bitmapNamed(const aiString& reference) {
        const aiTexture* inside = m_scene.GetEmbeddedTexture(reference.C_Str());
        if (inside == nullptr) {
            return m_assembly.textureFile(reference.C_Str(), m_library.folder);
        }
        const auto width = static_cast<int>(inside->mWidth);
        return inside->mHeight == 0
                   ? m_assembly.texture(QByteArray(reinterpret_cast<const char*>(inside->pcData), width),
                                        reference.C_Str())
                   : bitmapOf(imageOf(
                         QImage(&inside->pcData->b, width, static_cast<int>(inside->mHeight), QImage::Format_ARGB32)));
    }

    /// The first of these types that the material has.
    Texture map(std::initializer_list<aiTextureType> types) {
        const auto* type =
            std::ranges::find_if(types, [&](aiTextureType other) { return m_source.GetTextureCount(other) > 0; });
        if (type == types.end()) {
            return {};
        }
        if (!m_mesh.HasTextureCoords(0)) {
            m_assembly.warn(ImportLoss::Kind::NoCoordinates, m_material.name);
            return {};
        }
        aiString reference;
        std::array<aiTextureMapMode, 3> modes{};
        unsigned set = 0;
        m_source.GetTexture(*type, 0, &reference, nullptr, &set, nullptr, nullptr, modes.data());
        aiUVTransform placed;
        m_source.Get(AI_MATKEY_UVTRANSFORM(*type, 0), placed);
        const auto wrapOf = [](aiTextureMapMode mode) {
            const Wrap unmirrored = mode == aiTextureMapMode_Clamp ? Wrap::Clamp : Wrap::Repeat;
            return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : unmirrored;
        };
        // These formats count v from the bottom of the picture.
        const UvTransform transform{{placed.mTranslation.x, 1 - placed.mScaling.y - placed.mTranslation.y},
                                    0,
                                    {placed.mScaling.x, placed.mScaling.y}};
        Texture texture{.wrapU = wrapOf(modes[0]),
                        .wrapV = wrapOf(modes[1]),
                        .usesSecondUvs = set == 1 && m_mesh.HasTextureCoords(1),
                        .transform = transform};
        texture.bitmap = bitmapNamed(reference);
        return texture ? texture : Texture();
    }

    void readColor(bool isDefault) {
        m_material.colorMap = map({aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        aiColor4D paint;
        if (m_material.colorMap || (isDefault && m_mesh.HasVertexColors(0))) {
            m_material.color = {1, 1, 1}; // These formats show a texture in place of the colour.
        } else if (!isDefault && m_source.Get(AI_MATKEY_COLOR_DIFFUSE, paint) == AI_SUCCESS) {
            const Vec3 stated(share(paint.r, 1), share(paint.g, 1), share(paint.b, 1));
            m_material.color = m_library.isSrgb ? Color{stated.r, stated.g, stated.b} : colorFromLinear(stated);
        } else {
            m_material.color = plainGrey;
        }
    }

    /// Some programs write an opacity of 0, or an FBX TransparencyFactor of 1, for a material that is opaque. So the
    /// factor counts only when it is under 1, and nothing else makes the material clear.
    void readOpacity() {
        const double stated = share(number(AI_MATKEY_OPACITY, 1), 1);
        const double opacity = stated < 1 ? stated : 1 - share(number(AI_MATKEY_TRANSPARENCYFACTOR, 0), 0);
        m_material = m_material.withOpacity(opacity > 0 ? opacity : 1);
    }

    /// A cut-out is the alpha of its map, or the grey of one that has no alpha.
    void readCutOut() {
        const Texture cutOut = map({aiTextureType_OPACITY});
        if (!cutOut) {
            return;
        }
        m_material.alphaMode = std::max(m_material.alphaMode, AlphaMode::Mask);
        if (m_material.colorMap && m_material.colorMap.bitmap->image() == cutOut.bitmap->image()) {
            return;
        }
        const int channel = hasAlpha(cutOut) ? 3 : 1;
        m_material.colorMap = combinedMap(std::array{m_material.colorMap, cutOut},
                                          [&](const Image::Pixel& color, const Image::Pixel& mask) {
                                              return Image::Pixel(color.r, color.g, color.b, mask[channel]);
                                          });
    }

    /// Blender writes (1 - roughness)² as the specular exponent, out of 1000 in OBJ and 100 in FBX, and its roughness
    /// and metalness maps as those of the exponent and the reflection.
    void readFinish(const QString& suffix) {
        if (const double exponent = share(number(AI_MATKEY_SHININESS, 0) / (suffix == "obj" ? 1000.0F : 100.0F), 0);
            exponent > 0 && (suffix == "obj" || suffix == "fbx")) {
            m_material.roughness = 1 - std::sqrt(exponent);
        }
        if (const double stated = share(number(AI_MATKEY_ROUGHNESS_FACTOR, 1), 1);
            suffix == "obj" && stated > 0 && stated < 1) {
            m_material.roughness = stated;
        }
        m_material.metallic = share(number(AI_MATKEY_METALLIC_FACTOR, 0), 0);
        const Texture rough = map({aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS});
        const Texture metal = map({aiTextureType_METALNESS, aiTextureType_REFLECTION});
        if (!rough && !metal) {
            return;
        }
        m_material.finishMap =
            combinedMap(std::array{rough, metal}, [](const Image::Pixel& roughness, const Image::Pixel& metalness) {
                return Image::Pixel(255, roughness.g, metalness.g, 255);
            });
        m_material.roughness = rough ? 1 : m_material.roughness;
        m_material.metallic = metal ? 1 : m_material.metallic;
    }

    const aiScene& m_scene;
    const aiMesh& m_mesh;
    const aiMaterial& m_source;
    ModelAssembly& m_assembly;
    QString m_name;
    AssimpFiles::Library m_library;
    Material m_material;
};

} // namespace

Material assimpMaterial(const aiScene& scene, const aiMesh& mesh, ModelAssembly& assembly, const AssimpFiles& files,
                        const QString& suffix) {
    return MaterialReader(scene, mesh, assembly, files).read(suffix);
}

} // namespace hoophole
