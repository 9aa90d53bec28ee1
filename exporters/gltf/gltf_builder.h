#pragma once

#include "core/baking/clips.h"
#include "exporters/gltf/gltf_accessors.h"
#include "exporters/gltf/gltf_hierarchy.h"

#include <tiny_gltf.h>

namespace hoophole {

/// Collects meshes, materials, nodes, skins and clips into one self-contained glTF scene. Equal vertices, keyframes,
/// materials and images are stored once. What adds something returns its index. All that is added is checked, and
/// `write` reports the first fault.
class GltfBuilder {
public:
    static constexpr int none = GltfHierarchy::none;
    using Node = GltfHierarchy::Node;

    /// Triangles to store. `material` is null for those that are never drawn.
    struct Piece {
        const Mesh* mesh;
        const Material* material;
    };

    enum class Path : std::uint8_t { Translation, Rotation, Scale };

    /// Stored keyframes, with which any number of clips can change any number of nodes.
    struct Sampler {
        Path path;
        int times;
        int values;

        auto operator<=>(const Sampler&) const = default;
    };

    /// One node's change in a clip.
    struct Channel {
        int node;
        Sampler sampler;
    };

    /// With `lightmapUvs`, each mesh that is drawn and is not skinned gets texture coordinates for a lightmap.
    explicit GltfBuilder(bool lightmapUvs = false);

    /// Names the object that is at fault if what is added from now on is invalid.
    void setSubject(const std::string& object) { m_subject = object; }

    /// The pieces share one lightmap.
    int addMesh(const GltfName& name, std::span<const Piece> pieces);
    /// Stores a mesh of one piece.
    int addMesh(const GltfName& name, const Mesh& mesh, const Material* material);
    /// `parent` is `none` for a root.
    int addNode(int parent, const Node& node);
    /// The extensions of a node that draws its mesh at each of these poses.
    Json addInstances(std::span<const Pose> poses);
    /// `poses` are the joints' at rest, in the axes of the skinned vertices.
    int addSkin(const GltfName& name, std::vector<int> joints, std::span<const Pose> poses);

    /// See `GltfHierarchy`.
    [[nodiscard]] GltfHierarchy::Mark mark() const { return m_hierarchy.mark(); }
    int repeat(const GltfHierarchy::Section& section, const GltfHierarchy::Placement& placement);

    /// One for each of the track's lists that has keys.
    std::vector<Sampler> addSamplers(const Track& track);
    /// One with no channels is left out.
    void addAnimation(std::string name, std::vector<Channel> channels, const Json& extras);

    /// Lists it as used, and gives it this content at the root unless that is null.
    void useExtension(const std::string& name, const Json& content);
    /// Leaves out its empty lists and objects.
    void setSceneExtras(Json extras);
    /// Takes JSON text, and writes it as it is.
    void setRootExtras(std::string text) { m_rootExtras = std::move(text); }

    [[nodiscard]] std::size_t materialCount() const { return m_gltf.materials.size(); }
    /// The bytes of a .glb, or of a .gltf with its data embedded. It fails if the file would be invalid, or if two
    /// nodes have one name. Nothing can be added or written after this.
    [[nodiscard]] Result<std::string> write(bool binary);

private:
    struct Animation {
        std::string name;
        std::vector<Channel> channels;
        std::string extras; ///< The JSON member, with a comma before it.
    };

    struct BindMatrices {
        std::vector<glm::mat4> matrices;
        unsigned repeats = 0;
    };

    /// Keeps the first fault, and returns whether this check passed.
    bool expect(const Result<>& check);
    static tinygltf::Value toValue(const Json& json);
    Json addPrimitive(const Mesh& mesh, const Material* material);
    void addSurface(Json& attributes, const Mesh& mesh);
    void addBindings(Json& attributes, std::span<const Mesh::Binding> bindings);
    int addIndices(const Mesh& mesh);
    int addMaterial(const Material& material);
    int addTexture(const Texture& texture, const std::string& name);
    static void appendAnimation(std::string& text, const Animation& animation);

    tinygltf::Model m_gltf; // The materials, their textures and the extensions.
    GltfAccessors m_accessors;
    GltfHierarchy m_hierarchy;
    std::vector<Animation> m_animations;
    std::map<int, BindMatrices> m_bindMatrices; // By accessor.
    bool m_lightmapUvs;
    std::vector<SharedBitmap> m_bitmaps;                 // One for each image.
    std::multimap<std::vector<double>, int> m_materials; // By their colours.
    std::string m_subject;
    Result<> m_validity;
    std::string m_sceneExtras = "{}";
    std::string m_rootExtras = "{}";
};

} // namespace hoophole
