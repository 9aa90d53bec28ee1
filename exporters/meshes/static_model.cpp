#include "exporters/meshes/static_model.h"

#include "exporters/detail/material_sampler.h"
#include "exporters/validity.h"
#include "files/png.h"

#include <QDir>
#include <QRegularExpression>
#include <assimp/Exporter.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <algorithm>
#include <map>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// These formats repeat each prop's triangles, and Assimp holds them several times over as text.
constexpr std::size_t mostTriangles = 3'000'000;

struct Format {
    const char* suffix;
    const char* assimpId;
    bool hasMaterials;
};

/// PLY is text, because Assimp writes a binary one with colours wrongly.
constexpr std::array<Format, 4> formats{
    {{"obj", "obj", true}, {"stl", "stlb", false}, {"ply", "ply", false}, {"dae", "collada", true}}};

/// Hands the items over as the array that Assimp will delete.
template <class Item>
void give(std::vector<std::unique_ptr<Item>>& items, Item**& array, unsigned& count) {
    array = new Item*[items.size()];
    count = static_cast<unsigned>(items.size());
    std::ranges::transform(items, array, [](std::unique_ptr<Item>& item) { return item.release(); });
}

/// The colour that it has from afar.
Color meanColorOf(const Material& material) {
    const glm::vec4 mean = MaterialSampler(material, Vec2(infinity)).at(Vec2(0)).color;
    return material.colorMap ? Color{srgbFromLinear(mean.r), srgbFromLinear(mean.g), srgbFromLinear(mean.b)}
                             : material.color;
}

class SceneMaker {
public:
    SceneMaker(const Format& format, const QString& path, ExportProduct& product)
        : m_format(format), m_file(path), m_product(product) {}

    /// `material` outlives this.
    void add(const std::string& name, const Mesh& local, const Pose& pose, const Material& material) {
        Mesh mesh;
        mesh.append(local, Pose{.orientation = orientationFromDegrees({m_format.hasMaterials ? 0 : 90, 0, 0})} * pose);
        const auto& [index, color] = materialFor(material);
        aiMesh& made = *m_meshes.emplace_back(std::make_unique<aiMesh>());
        made.mName = name;
        made.mMaterialIndex = index;
        made.mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
        made.mNumVertices = static_cast<unsigned>(mesh.vertices.size());
        made.mVertices = new aiVector3D[made.mNumVertices];
        made.mNormals = new aiVector3D[made.mNumVertices];
        if (!m_format.hasMaterials) {
            made.mColors[0] = new aiColor4D[made.mNumVertices];
            std::fill_n(made.mColors[0], made.mNumVertices, aiColor4D(color.r, color.g, color.b, 1));
        } else {
            made.mTextureCoords[0] = new aiVector3D[made.mNumVertices];
            made.mNumUVComponents[0] = 2;
        }
        for (unsigned vertex = 0; vertex < made.mNumVertices; ++vertex) {
            const auto& [position, normal, uv] = mesh.vertices[vertex];
            made.mVertices[vertex] = {position.x, position.y, position.z};
            made.mNormals[vertex] = {normal.x, normal.y, normal.z};
            if (made.HasTextureCoords(0)) { // These formats have one set of coordinates, and no transform.
                const Texture& map = material.colorMap;
                const glm::vec2 placed =
                    map.transform.linearPart() * Vec2(map.usesSecondUvs ? mesh.secondUvs[vertex] : uv) +
                    map.transform.offset;
                made.mTextureCoords[0][vertex] = {placed.x, 1 - placed.y, 0};
            }
            if (made.HasVertexColors(0) && !mesh.colors.empty()) {
                const glm::dvec4 tint = mesh.colors[vertex];
                const glm::vec3 tinted =
                    Vec3(color) * Vec3(srgbFromLinear(tint.r), srgbFromLinear(tint.g), srgbFromLinear(tint.b));
                made.mColors[0][vertex] = {tinted.r, tinted.g, tinted.b, 1};
            }
        }
        made.mNumFaces = static_cast<unsigned>(mesh.indices.size() / 3);
        made.mFaces = new aiFace[made.mNumFaces];
        for (std::size_t face = 0; face < made.mNumFaces; ++face) {
            made.mFaces[face].mNumIndices = 3;
            made.mFaces[face].mIndices = new unsigned[3];
            std::copy_n(&mesh.indices[3 * face], 3, made.mFaces[face].mIndices);
        }
        m_product.triangles += made.mNumFaces;

        aiNode& node = *m_nodes.emplace_back(std::make_unique<aiNode>(name));
        node.mNumMeshes = 1;
        node.mMeshes = new unsigned[1]{static_cast<unsigned>(m_meshes.size() - 1)};
    }

    std::unique_ptr<aiScene> finish() {
        auto scene = std::make_unique<aiScene>();
        scene->mRootNode = new aiNode("Scene");
        for (const std::unique_ptr<aiNode>& node : m_nodes) {
            node->mParent = scene->mRootNode;
        }
        m_product.materials = m_format.hasMaterials ? m_materials.size() : 0;
        give(m_nodes, scene->mRootNode->mChildren, scene->mRootNode->mNumChildren);
        give(m_meshes, scene->mMeshes, scene->mNumMeshes);
        give(m_materials, scene->mMaterials, scene->mNumMaterials);
        return scene;
    }

    bool dropsMaps = false;

private:
    struct Known {
        unsigned index;
        glm::vec3 color;
    };

    const Known& materialFor(const Material& material) {
        const auto [known, isNew] = m_known.try_emplace(&material);
        if (!isNew) {
            return known->second;
        }
        const auto isEqual = [&](const auto& other) { return other.first != &material && *other.first == material; };
        if (const auto equal = material.colorMap ? std::ranges::find_if(m_known, isEqual) : m_known.end();
            equal != m_known.end()) {
            return known->second = equal->second;
        }
        dropsMaps |= material.normalMap || material.finishMap || material.occlusionMap || material.emissiveMap;
        const Color flat = m_format.hasMaterials ? material.color : meanColorOf(material);
        known->second = {static_cast<unsigned>(m_materials.size()), Vec3(flat.r, flat.g, flat.b)};
        aiMaterial& made = *m_materials.emplace_back(std::make_unique<aiMaterial>());
        const aiString name(fmt::format("{}_{}", material.name, m_materials.size()));
        // Readers show a texture in place of the colour, and not tinted by it.
        const Color shown = material.colorMap ? Color{1, 1, 1} : material.color;
        // Readers take an OBJ's colours as sRGB, and a DAE's as linear.
        const glm::vec4 color = m_format.suffix == std::string_view("obj")
                                    ? glm::vec4(shown.r, shown.g, shown.b, material.opacity)
                                    : glm::vec4(linearColor(shown, material.opacity));
        const aiColor3D diffuse(color.r, color.g, color.b);
        made.AddProperty(&name, AI_MATKEY_NAME);
        made.AddProperty(&diffuse, 1, AI_MATKEY_COLOR_DIFFUSE);
        if (material.opacity < 1) {
            made.AddProperty(&color.a, 1, AI_MATKEY_OPACITY);
        }
        if (material.colorMap && m_format.hasMaterials) {
            const aiString file(addTexture(material).toStdString());
            made.AddProperty(&file, AI_MATKEY_TEXTURE_DIFFUSE(0));
        }
        return known->second;
    }

    QString addTexture(const Material& material) {
        Image tinted = material.colorMap.bitmap->image();
        const glm::dvec4 tint(material.color.r, material.color.g, material.color.b, 1);
        std::ranges::transform(tinted.pixels(), tinted.pixels().begin(), [&](const Image::Pixel& pixel) {
            return Image::Pixel(glm::round(glm::dvec4(pixel) * tint));
        });
        const QString name =
            QString("%1.texture%2.png").arg(companionStemOf(m_file.filePath()), QString::number(++m_textures));
        m_product.files.push_back({m_file.dir().filePath(name), encodePng(tinted)});
        return name;
    }

    const Format& m_format;
    QFileInfo m_file;
    ExportProduct& m_product;
    std::vector<std::unique_ptr<aiMesh>> m_meshes;
    std::vector<std::unique_ptr<aiNode>> m_nodes;
    std::vector<std::unique_ptr<aiMaterial>> m_materials;
    std::map<const Material*, Known> m_known;
    int m_textures = 0;
};

} // namespace

QStringList staticSuffixes() {
    QStringList suffixes;
    std::ranges::transform(formats, std::back_inserter(suffixes), &Format::suffix);
    return suffixes;
}

QString companionStemOf(const QString& path) {
    return QFileInfo(path).completeBaseName().replace(QRegularExpression(R"([\s#%&<>"'])"), "_");
}

Result<ExportProduct> makeStaticModel(const ExportSet& set, const QString& path, const Progress& progress) {
    const Format& format = *std::ranges::find(formats, QFileInfo(path).suffix().toLower(), &Format::suffix);
    ExportProduct product{.files = {{path}}};
    SceneMaker maker(format, path, product);
    for (const ObjectState* owner : set.objects()) {
        for (const std::span<const ObjectState> objects : {std::span(owner, 1), set.membersOf(*owner)}) {
            for (const ObjectState& object : objects) {
                for (const ExportSet::Piece& piece : set.piecesOf(object)) {
                    const Result<> valid = checkValid(piece.mesh()).and_then([&] {
                        return checkValid(piece.part->material, piece.mesh());
                    });
                    if (!valid) {
                        return inObject(valid.error(), object.name);
                    }
                    maker.add(nodeName(object, piece.part->name), piece.mesh(), object.pose, piece.part->material);
                }
                if (product.triangles > mostTriangles) {
                    return fail("this format holds at most {0} triangles here; glTF shares the meshes of equal props",
                                mostTriangles);
                }
            }
        }
        if (const std::optional<NetLook>& net = owner->model().net) {
            maker.add(nodeName(*owner, net->part.name), net->part.mesh, owner->pose, net->part.material);
        }
    }
    if (product.triangles == 0) {
        return fail("there is nothing to export, and this format cannot be empty");
    }
    if (set.settings().record > 0) {
        product.warnings.push_back({.cause = say("only glTF holds a recording")});
    }
    if (set.settings().lods > 0 || set.settings().lightmapUvs || set.settings().instancing ||
        set.settings().pivot != Pivot::Origin) {
        product.warnings.push_back(
            {.cause = say("only glTF holds levels of detail, lightmap coordinates, pivots and instances")});
    }
    if (maker.dropsMaps) {
        product.warnings.push_back({.cause = say("only glTF holds normal, roughness, occlusion and emissive maps")});
    }
    return progress.reach(0.3).and_then([&]() -> Result<ExportProduct> {
        Assimp::Exporter exporter;
        Assimp::ExportProperties properties;
        properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME,
                                     companionStemOf(path).toStdString() + '.' + format.suffix);
        const aiExportDataBlob* blob = exporter.ExportToBlob(maker.finish().get(), format.assimpId, 0, &properties);
        if (blob == nullptr) {
            return fail("cannot be made: {0}", exporter.GetErrorString());
        }
        product.files.front().bytes.assign(static_cast<const char*>(blob->data), blob->size);
        while ((blob = blob->next) != nullptr) {
            product.files.push_back({QFileInfo(path).dir().filePath(blob->name.C_Str()),
                                     std::string(static_cast<const char*>(blob->data), blob->size)});
        }
        return std::move(product);
    });
}

} // namespace hoophole
