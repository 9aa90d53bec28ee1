#include "files/models/reader/assimp_model.h"

#include "core/mesh/weld.h"
#include "files/models/reader/assimp_hierarchy.h"
#include "files/models/reader/assimp_material.h"

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr float sharpestSmoothEdge = 35;

template <class Value>
Value metadataOf(const aiScene& scene, const char* key, Value otherwise) {
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get(key, otherwise);
    }
    return otherwise;
}

/// Assimp turns and scales a DAE by itself, and leaves an FBX as it is stored.
glm::dmat3 findAxes(const aiScene& scene, const QString& suffix, ImportedModel& model) {
    model.unitIsKnown = suffix != "obj" && suffix != "stl" && suffix != "ply";
    int upAxis = suffix == "stl" || suffix == "ply" ? 2 : 1;
    double sign = 1;
    if (suffix == "fbx") {
        scene.mRootNode->mTransformation = {}; // Newer versions of Assimp put their own change of axes here.
        const double centimetres =
            metadataOf(scene, "UnitScaleFactor", double{metadataOf(scene, "UnitScaleFactor", 1.0F)});
        model.metresPerUnit = centimetres > 0 && std::isfinite(centimetres) ? centimetres / 100 : 0.01;
        upAxis = std::clamp(metadataOf(scene, "UpAxis", 1), 0, 2);
        sign = metadataOf(scene, "UpAxisSign", 1) < 0 ? -1 : 1;
    }
    model.wasZUp = upAxis == 2;
    const std::array<Vec3, 3> turns{{{0, 0, 90 * sign}, {90 - 90 * sign, 0, 0}, {-90 * sign, 0, 0}}};
    return glm::mat3_cast(orientationFromDegrees(turns[static_cast<std::size_t>(upAxis)]));
}

AssimpHierarchy::Origin originOf(const aiScene& scene, const QString& suffix) {
    using Origin = AssimpHierarchy::Origin;
    if (suffix == "fbx") {
        return Origin::Fbx;
    }
    const aiString generator = metadataOf(scene, AI_METADATA_SOURCE_GENERATOR, aiString());
    return suffix == "dae" && QString(generator.C_Str()).startsWith("Blender") ? Origin::BlenderDae : Origin::Other;
}

/// These formats have sRGB colours, and some OBJ files count them to 255.
std::vector<glm::vec4> colorsOf(const aiMesh& source) {
    const std::span stored(source.mColors[0], source.HasVertexColors(0) ? source.mNumVertices : 0);
    const bool areBytes =
        std::ranges::any_of(stored, [](const aiColor4D& color) { return std::max({color.r, color.g, color.b}) > 2; });
    std::vector<glm::vec4> colors;
    for (const aiColor4D& color : stored) {
        colors.emplace_back(linearColor(Color{color.r, color.g, color.b}.scaled(areBytes ? 1.0 / 255 : 1), 1));
    }
    return colors;
}

Mesh meshOf(const aiMesh& source) {
    const auto vectorOf = [](const aiVector3D& vector) { return Vec3(vector.x, vector.y, vector.z); };
    const auto uvOf = [&](unsigned set, unsigned vertex) {
        return source.HasTextureCoords(set)
                   ? Vec2(source.mTextureCoords[set][vertex].x, 1 - source.mTextureCoords[set][vertex].y)
                   : Vec2(0);
    };
    Mesh mesh{.colors = colorsOf(source)};
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.addVertex(vectorOf(source.mVertices[vertex]), source.HasNormals() ? vectorOf(source.mNormals[vertex]) : up,
                       uvOf(0, vertex));
        if (source.HasTextureCoords(1)) {
            mesh.secondUvs.emplace_back(uvOf(1, vertex));
        }
        if (source.HasTangentsAndBitangents()) {
            const Vec3 tangent = vectorOf(source.mTangents[vertex]);
            const Vec3 unmirrored = glm::cross(Vec3(mesh.vertices.back().normal), tangent);
            mesh.tangents.emplace_back(tangent,
                                       glm::dot(unmirrored, vectorOf(source.mBitangents[vertex])) < 0 ? -1 : 1);
        }
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + (face.mNumIndices == 3 ? 3 : 0));
    }
    return mesh;
}

} // namespace

Result<ImportedModel> readWithAssimp(const QString& path, TimeLimit& timeLimit) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    ModelAssembly assembly(path, timeLimit);
    Assimp::Importer importer;
    auto* files = new AssimpFiles(assembly);
    importer.SetIOHandler(files);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, sharpestSmoothEdge);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true); // Only then are joints' sids kept.
    // An STL's own normals are often zeros.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS, suffix == "stl" ? aiComponent_NORMALS : aiComponent_CAMERAS);
    // Assimp's own welding joins vertices that differ in colour, in their second coordinates or in their bones.
    const aiScene* scene = importer.ReadFile(
        path.toStdString(), aiProcess_ValidateDataStructure | aiProcess_RemoveComponent | aiProcess_Triangulate |
                                aiProcess_SortByPType | aiProcess_GenSmoothNormals);
    if (scene == nullptr) {
        return fail("{0}", importer.GetErrorString());
    }
    ImportedModel model;
    const glm::dmat3 turn = findAxes(*scene, suffix, model);
    const AssimpHierarchy hierarchy(*scene->mRootNode, glm::dmat4(turn * model.metresPerUnit),
                                    originOf(*scene, suffix));
    for (const aiNode* node : hierarchy.nodes()) {
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& source = *scene->mMeshes[index];
            if ((source.mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0) {
                assembly.warn(ImportLoss::Kind::PointsAndLines);
            }
            if (source.mNumAnimMeshes > 0) {
                assembly.warn(ImportLoss::Kind::Animations);
            }
            Mesh mesh = meshOf(source);
            hierarchy.place(mesh, source, *node);
            const ModelAssembly::Look look{source.mMaterialIndex,
                                           static_cast<int>(std::min(source.GetNumUVChannels(), 2U)),
                                           source.HasVertexColors(0)};
            if (const Result<> added =
                    assembly.add(welded(mesh), glm::dmat4(1), look,
                                 [&] { return assimpMaterial(*scene, source, assembly, *files, suffix); });
                !added) {
                return Failure(added.error());
            }
        }
    }
    if (const QString library = files->missingLibrary(); !library.isEmpty()) {
        assembly.warn(ImportLoss::Kind::MissingFile, library.toStdString());
    }
    if (scene->HasAnimations()) {
        assembly.warn(ImportLoss::Kind::Animations);
    }
    return assembly.finish(std::move(model));
}

} // namespace hoophole
