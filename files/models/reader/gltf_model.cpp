#include "files/models/reader/gltf_model.h"

#include "core/mesh/flat_shading.h"
#include "core/mesh/weld.h"
#include "files/models/reader/gltf_material.h"
#include "files/models/reader/mesh_transform.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

using Node = GltfData::Node;
using Table = GltfData::Table;

constexpr auto knownExtensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp", "KHR_draco_mesh_compression",
     "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_transmission",
     "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_node_visibility", "KHR_texture_transform"});

/// Whether a prop has its shape and textures without this extension, even if its file requires it: lights, sound,
/// behaviour, physics, metadata, and the further layers of a material.
bool isDispensable(std::string_view extension) {
    constexpr auto prefixes = std::to_array<std::string_view>(
        {"EXT_lights_", "EXT_structural_metadata", "EXT_mesh_features", "EXT_instance_features", "KHR_animation_",
         "KHR_audio", "KHR_collision_shapes", "KHR_implicit_shapes", "KHR_interactivity", "KHR_lights_",
         "KHR_materials_", "KHR_node_", "KHR_physics_", "KHR_xmp", "MSFT_audio_", "MSFT_lod", "OMI_"});
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return extension.starts_with(prefix); });
}

enum Mode : std::uint8_t { Triangles = 4, Strip, Fan };

glm::dmat4 matrixOf(const Vec3& translation, const glm::dvec4& turn, const Vec3& scale) {
    return glm::scale(Pose{translation, glm::normalize(Quat(turn.w, turn.x, turn.y, turn.z))}.matrix(), scale);
}

glm::dmat4 matrixOf(const Node& node) {
    if (node.contains("matrix")) {
        return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    }
    return matrixOf(glm::make_vec3(node.value("translation", std::array{0.0, 0.0, 0.0}).data()),
                    glm::make_vec4(node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0}).data()),
                    glm::make_vec3(node.value("scale", std::array{1.0, 1.0, 1.0}).data()));
}

std::vector<std::uint32_t> trianglesOf(const std::optional<Table>& indices, std::size_t vertices, int mode) {
    std::vector<std::uint32_t> listed;
    for (std::size_t index = 0; index < (indices ? indices->rows() : vertices); ++index) {
        const double corner = indices ? indices->row(index).x : static_cast<double>(index);
        if (std::isnan(corner) || corner < 0 || corner >= static_cast<double>(vertices)) {
            throw GltfRefusal{fail("a triangle has a vertex that does not exist")};
        }
        listed.push_back(static_cast<std::uint32_t>(corner));
    }
    if (mode == Triangles) {
        return listed;
    }
    std::vector<std::uint32_t> corners;
    for (std::size_t last = 2; last < listed.size(); ++last) {
        const std::size_t odd = mode == Strip ? last % 2 : 0;
        corners.insert(corners.end(), {listed[mode == Fan ? 0 : last - 2], listed[last - 1 + odd], listed[last - odd]});
    }
    return corners;
}

/// As the specification asks of a mesh that has no normals, whose tangents it says to ignore.
Mesh faceted(Mesh mesh) {
    mesh.tangents.clear();
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        shadeFlat(mesh, triangle);
    }
    return welded(mesh);
}

class GltfReader {
public:
    GltfReader(const QString& path, TimeLimit& timeLimit) : m_assembly(path, timeLimit), m_data(path, m_assembly) {}

    Result<ImportedModel> read() {
        checkExtensions();
        placeNodes();
        for (const std::size_t index : nodesOfDefaultScene()) {
            const Node& node = m_data.item("nodes", index);
            if (node.contains("mesh") && !m_hidden.contains(index)) {
                addMesh(node, m_placings.at(index));
            }
        }
        if (!GltfData::member(m_data.root(), "animations").empty()) {
            m_assembly.warn(ImportLoss::Kind::Animations);
        }
        return m_assembly.finish({.unitIsKnown = true});
    }

private:
    void checkExtensions() {
        if (const std::string version = m_data.root().at("asset").at("version"); !version.starts_with('2')) {
            throw GltfRefusal{fail("it is glTF {0}, and only version 2 can be read", version)};
        }
        for (const char* list : {"extensionsRequired", "extensionsUsed"}) {
            for (const std::string& name : m_data.root().value(list, std::vector<std::string>())) {
                if (std::ranges::count(knownExtensions, name) > 0) {
                    continue;
                }
                if (list == std::string_view("extensionsRequired") && !isDispensable(name)) {
                    throw GltfRefusal{fail("it requires the extension {0}, which Hoophole does not read", name)};
                }
                m_assembly.warn(ImportLoss::Kind::UnknownExtension, name);
            }
        }
    }

    /// These nodes and all under them, level by level.
    [[nodiscard]] std::vector<std::size_t> withDescendants(std::vector<std::size_t> nodes) const {
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            std::ranges::copy(m_data.item("nodes", nodes[at]).value("children", std::vector<std::size_t>()),
                              std::back_inserter(nodes));
            if (nodes.size() > m_data.root()["nodes"].size()) {
                throw GltfRefusal{fail("its nodes are not a tree")};
            }
        }
        return nodes;
    }

    /// All of them, since a skin's joints need not be in the scene.
    void placeNodes() {
        const Node& nodes = GltfData::member(m_data.root(), "nodes");
        std::map<std::size_t, std::size_t> parents;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            for (const std::size_t child : nodes.at(index).value("children", std::vector<std::size_t>())) {
                parents[child] = index;
            }
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (!parents.contains(index)) {
                m_roots.push_back(index);
            }
        }
        for (const std::size_t index : withDescendants(m_roots)) {
            m_placings[index] =
                (parents.contains(index) ? m_placings[parents[index]] : glm::dmat4(1)) * matrixOf(nodes[index]);
            if (!GltfData::extension(nodes[index], "KHR_node_visibility").value("visible", true) ||
                (parents.contains(index) && m_hidden.contains(parents[index]))) {
                m_hidden.insert(index);
            }
        }
        if (m_placings.size() < nodes.size()) {
            throw GltfRefusal{fail("its nodes are not a tree")};
        }
    }

    std::vector<std::size_t> nodesOfDefaultScene() {
        const Node& scenes = GltfData::member(m_data.root(), "scenes");
        if (scenes.size() > 1) {
            m_assembly.warn(ImportLoss::Kind::OtherScenes);
        }
        return withDescendants(scenes.empty() ? m_roots
                                              : m_data.item("scenes", m_data.root().value("scene", Node(0U)))
                                                    .value("nodes", std::vector<std::size_t>()));
    }

    std::vector<glm::dmat4> instancesOf(const Node& node, const glm::dmat4& placing) {
        const Node& attributes = GltfData::member(GltfData::extension(node, "EXT_mesh_gpu_instancing"), "attributes");
        std::map<std::string, Table> tables;
        for (const auto& [name, index] : attributes.items()) {
            tables[name] = m_data.accessor(index);
        }
        std::vector<glm::dmat4> placings;
        for (std::size_t row = 0; row < (tables.empty() ? 1 : tables.begin()->second.rows()); ++row) {
            const auto at = [&](const char* name, const glm::dvec4& otherwise) {
                return tables.contains(name) ? tables[name].row(row) : otherwise;
            };
            placings.push_back(placing * matrixOf(at("TRANSLATION", glm::dvec4(0)), at("ROTATION", {0, 0, 0, 1}),
                                                  at("SCALE", glm::dvec4(1))));
        }
        return placings;
    }

    void morph(GltfData::Streams& streams, const Node& primitive, std::span<const double> weights) {
        const Node& targets = GltfData::member(primitive, "targets");
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (weights[target] == 0) {
                continue;
            }
            for (const auto& [name, index] : targets.at(target).items()) {
                if (!streams.attributes.contains(name)) {
                    continue;
                }
                Table& base = streams.attributes[name];
                const Table shift = m_data.accessor(index); // A tangent's has no w.
                const bool fits = shift.rows() == base.rows() && shift.width <= base.width;
                for (std::size_t value = 0; fits && value < shift.values.size(); ++value) {
                    base.values[value / shift.width * base.width + value % shift.width] +=
                        weights[target] * shift.values[value];
                }
            }
        }
        if (!targets.empty()) {
            m_assembly.warn(ImportLoss::Kind::Animations);
        }
    }

    /// Into the scene's axes, by its joints alone: the node's own transform does not apply to a skinned mesh.
    void skin(Mesh& mesh, const GltfData::Streams& streams, const Node& skin) {
        std::vector<glm::dmat4> joints;
        const Table unbinding =
            skin.contains("inverseBindMatrices") ? m_data.accessor(skin["inverseBindMatrices"]) : Table();
        for (const std::size_t joint : skin.at("joints").get<std::vector<std::size_t>>()) {
            const bool isBound = unbinding.values.size() >= 16 * (joints.size() + 1);
            joints.push_back(m_placings.at(joint) *
                             (isBound ? glm::make_mat4(&unbinding.values[16 * joints.size()]) : glm::dmat4(1)));
        }
        std::vector<std::pair<const Table*, const Table*>> influences;
        for (int set = 0; streams.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
            influences.emplace_back(&streams.attributes.at(fmt::format("JOINTS_{}", set)),
                                    &streams.attributes.at(fmt::format("WEIGHTS_{}", set)));
        }
        transformVertices(mesh, [&](std::size_t vertex) {
            glm::dmat4 sum(0);
            for (const auto& [jointTable, weightTable] : influences) {
                const glm::uvec4 chosen = glm::clamp(jointTable->row(vertex), 0.0, 65535.0);
                const glm::dvec4 weights = weightTable->row(vertex);
                for (int slot = 0; slot < 4; ++slot) {
                    sum += weights[slot] != 0 ? joints.at(chosen[slot]) * weights[slot] : glm::dmat4(0);
                }
            }
            return skinMatrix(sum, joints.at(0));
        });
    }

    static Mesh meshOf(const GltfData::Streams& streams, int mode) {
        const auto table = [&](const char* name) {
            return streams.attributes.contains(name) ? &streams.attributes.at(name) : nullptr;
        };
        const auto [positions, normals, uvs, secondUvs, colors, tangents] =
            std::array{table("POSITION"),   table("NORMAL"),  table("TEXCOORD_0"),
                       table("TEXCOORD_1"), table("COLOR_0"), table("TANGENT")};
        Mesh mesh;
        for (std::size_t row = 0; positions != nullptr && row < positions->rows(); ++row) {
            mesh.addVertex(positions->row(row), normals != nullptr ? Vec3(normals->row(row)) : up,
                           uvs != nullptr ? Vec2(uvs->row(row)) : Vec2(0));
            if (secondUvs != nullptr) {
                mesh.secondUvs.emplace_back(secondUvs->row(row));
            }
            if (colors != nullptr) {
                mesh.colors.emplace_back(colors->row(row, 1));
            }
            if (tangents != nullptr) {
                mesh.tangents.emplace_back(tangents->row(row, 1));
            }
        }
        mesh.indices = trianglesOf(streams.indices, mesh.vertices.size(), mode);
        return mesh;
    }

    void addMesh(const Node& node, const glm::dmat4& placing) {
        const Node& source = m_data.item("meshes", node["mesh"]);
        for (const Node& primitive : source.at("primitives")) {
            const int mode = primitive.value("mode", int{Triangles});
            if (mode < Triangles) {
                m_assembly.warn(ImportLoss::Kind::PointsAndLines);
                continue;
            }
            GltfData::Streams streams = m_data.streamsOf(primitive);
            morph(streams, primitive, node.value("weights", source.value("weights", std::vector<double>())));
            Mesh mesh = meshOf(streams, mode);
            const auto has = [&](const char* name) { return streams.attributes.contains(name); };
            const bool isSkinned = node.contains("skin") && has("JOINTS_0");
            if (isSkinned) {
                skin(mesh, streams, m_data.item("skins", node["skin"]));
            }
            if (!has("NORMAL")) {
                mesh = faceted(std::move(mesh));
            }
            const int uvSets = has("TEXCOORD_1") ? 2 : static_cast<int>(has("TEXCOORD_0"));
            ModelAssembly::Look look{.uvSets = uvSets, .hasColors = has("COLOR_0")};
            if (primitive.contains("material")) {
                look.material = primitive["material"].get<std::size_t>();
            }
            for (const glm::dmat4& instance : instancesOf(node, isSkinned ? glm::dmat4(1) : placing)) {
                if (const Result<> added = m_assembly.add(
                        mesh, instance, look, [&] { return gltfMaterial(m_data, m_assembly, primitive, uvSets); });
                    !added) {
                    throw GltfRefusal{Failure(added.error())};
                }
            }
        }
    }

    ModelAssembly m_assembly;
    GltfData m_data;
    std::vector<std::size_t> m_roots;
    std::map<std::size_t, glm::dmat4> m_placings;
    std::set<std::size_t> m_hidden;
};

} // namespace

Result<ImportedModel> readGltf(const QString& path, TimeLimit& timeLimit) {
    try {
        return GltfReader(path, timeLimit).read();
    } catch (const GltfRefusal& refusal) {
        return refusal.failure;
    } catch (const Node::exception& error) {
        return fail("it is not valid glTF: {0}", error.what());
    } catch (const std::out_of_range&) {
        return fail("its skin refers to a joint or weights that do not exist");
    }
}

} // namespace hoophole
