#pragma once

#include "core/sim/math/math.h"
#include "files/json_text.h"

#include <deque>
#include <functional>

namespace hoophole {

/// The name of a node, a mesh or a skin: `<prefix><owner>_<part>`, or the owner's alone for an object's own node.
struct GltfName {
    std::string_view owner; ///< The name of an object, which outlives the export's writer.
    std::string part;
    std::string_view prefix; ///< A literal.

    [[nodiscard]] std::string text() const;
};

/// A glTF's nodes, with the meshes and skins that they refer to. All that was added for one object can be repeated
/// for an equal one at little cost. What adds something returns its index.
class GltfHierarchy {
public:
    static constexpr int none = -1;

    struct Node {
        GltfName name;
        Pose pose;
        int mesh = none;
        int skin = none;
        Json extras;
        Json extensions;
    };

    /// How many of each have been added.
    struct Mark {
        int nodes;
        int meshes;
        int skins;
    };

    /// What was added between two marks: an object's own node, and then nodes that are under it or are roots.
    struct Section {
        Mark begin;
        Mark end;
    };

    /// Where a section is repeated.
    struct Placement {
        std::string_view owner;
        int parent;
        Pose pose;
        bool ownMeshes; ///< Its meshes get its own name, as skinned ones always do. They share their vertices.
    };

    /// `parent` is `none` for a root.
    int addNode(int parent, const Node& node);
    /// `primitives` is the JSON of its list of them.
    int addMesh(const GltfName& name, std::string primitives);
    int addSkin(const GltfName& name, std::vector<int> joints, int bindMatrices);

    [[nodiscard]] Mark mark() const;
    /// Returns the new object's node. The nodes after it are in the same order as in the section.
    /// `rebind` gives each repeated skin's bind matrices from those of the original.
    int repeat(const Section& section, const Placement& placement, const std::function<int(int)>& rebind);

    /// It fails if two nodes have one name: engines find nodes by name, and would rename one of them.
    [[nodiscard]] Result<> checkNames() const;
    /// Appends the root's `meshes`, `skins`, `nodes` and `scenes`. `sceneExtras` is JSON text.
    void appendJson(std::string& text, std::string_view sceneExtras) const;

private:
    /// What an item has in common with its repeats.
    struct Shared {
        GltfName name;
        std::string members; ///< JSON, each with a comma before it.
    };

    struct Item {
        const Shared* shared;
        std::string_view owner;

        [[nodiscard]] std::string name() const;
        /// All but the closing brace.
        void appendOpen(std::string& text) const;
    };

    struct StoredNode : Item {
        Pose pose;
        int parent;
        int mesh;
        int skin;
        std::vector<int> children;
    };

    struct Skin : Item {
        std::vector<int> joints;
        int bindMatrices;
    };

    Item itemOf(const GltfName& name, std::string members);
    int attach(StoredNode node);
    static void appendNode(std::string& text, const StoredNode& node);

    std::deque<Shared> m_shared;
    std::deque<StoredNode> m_nodes;
    std::vector<Item> m_meshes;
    std::vector<Skin> m_skins;
    std::vector<int> m_roots;
};

} // namespace hoophole
