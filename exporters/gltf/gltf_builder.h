#pragma once

#include "core/baking/clips.h"
#include "files/json_text.h"

#include <tiny_gltf.h>

#include <deque>
#include <unordered_map>

namespace hoophole {

/// Collects meshes, materials, nodes, skins and clips into one self-contained glTF scene. Equal materials and images
/// are stored once. What adds something returns its index. All that is added is checked, and `write` reports the first
/// fault.
class GltfBuilder {
public:
    static constexpr int none = -1;

    struct Node {
        std::string name;
        std::string_view owner; ///< The name of the object that it is, or is a part of.
        Pose pose;
        int mesh = none;
        int skin = none;
        Json extras;
        Json extensions;
    };

    /// Triangles to store. `material` is null for those that are never drawn.
    struct Piece {
        const Mesh* mesh;
        const Material* material;
    };

    /// One node's change in a clip.
    struct Channel {
        int node;
        const char* path;
        tinygltf::AnimationSampler sampler;
    };

    /// With `lightmapUvs`, each mesh that is drawn and is not skinned gets texture coordinates for a lightmap.
    explicit GltfBuilder(bool lightmapUvs = false);

    /// Names the object that is at fault if what is added from now on is invalid.
    void setSubject(const std::string& object) { m_subject = object; }

    /// Stores all the pieces of one mesh, which share one lightmap.
    std::vector<tinygltf::Primitive> addPrimitives(std::span<const Piece> pieces);
    /// Stores a mesh of one piece.
    int addMesh(const std::string& name, const Mesh& mesh, const Material* material);
    int addMesh(const std::string& name, std::vector<tinygltf::Primitive> primitives);
    /// `parent` is `none` for a root.
    int addNode(int parent, const Node& node);
    /// The extensions of a node that draws its mesh at each of these poses.
    Json addInstances(std::span<const Pose> poses);
    /// `poses` are the joints' at rest, in world axes.
    int addSkin(const std::string& name, std::vector<int> joints, std::span<const Pose> poses);

    /// Stores the keys, which any number of clips can then use.
    void addChannels(int node, const Track& track, std::vector<Channel>& channels);
    void addAnimation(const std::string& name, std::span<const Channel> channels, const Json& extras);

    /// Lists it as used, and gives it this content at the root unless that is null.
    void useExtension(const std::string& name, const Json& content);
    void setSceneExtras(const Json& extras);
    /// Takes JSON text, and writes it as it is: tinygltf would drop its empty lists and copy every value several times.
    void setRootExtras(std::string text) { m_rootExtras = std::move(text); }

    [[nodiscard]] std::size_t materialCount() const { return m_gltf.materials.size(); }
    /// The bytes of a .glb, or of a .gltf with its data embedded. It fails if the file would be invalid, or if two
    /// nodes have one name: engines find nodes by name, and would rename one of them.
    [[nodiscard]] Result<std::string> write(bool binary) const;

private:
    /// A city has hundreds of thousands of nodes, and tinygltf would take kilobytes for each.
    struct WrittenNode {
        std::string text; ///< Its JSON without its children.
        std::vector<int> children;
    };

    /// Keeps the first fault, and returns whether this check passed.
    bool expect(const Result<>& check);
    static tinygltf::Value toValue(const Json& json);
    int addView(const void* data, std::size_t size, int target);
    template <class Value>
    int addAccessor(const std::vector<Value>& values, int componentType, int type, int target);
    /// Of vectors of floats.
    template <class Value>
    int addAttribute(const std::vector<Value>& values);
    tinygltf::Primitive addPrimitive(const Mesh& mesh, const Material* material);
    void addSurface(tinygltf::Primitive& primitive, const Mesh& mesh, const Material& material);
    void addBindings(tinygltf::Primitive& primitive, std::span<const Mesh::Binding> bindings);
    template <class Value>
    tinygltf::AnimationSampler addKeys(const std::vector<Key<Value>>& keys);
    int addIndices(const Mesh& mesh);
    int addMaterial(const Material& material);
    int addTexture(const Texture& texture, const std::string& name);
    void insertNodes(std::string& bytes) const;

    tinygltf::Model m_gltf;
    bool m_lightmapUvs;
    std::deque<WrittenNode> m_nodes;
    std::vector<SharedBitmap> m_bitmaps; // One for each image.
    std::map<std::vector<float>, int> m_keyTimes;
    std::unordered_map<std::string, std::string> m_owners; // By node name.
    std::string m_subject;
    Result<> m_validity;
    std::string m_rootExtras;
};

} // namespace hoophole
