#pragma once

#include "exporters/export_set.h"
#include "exporters/gltf/gltf_builder.h"

#include <set>

namespace hoophole {

/// The clips of an export. They are baked before the nodes are written, and written after them.
class GltfClips {
public:
    /// The set outlives the result.
    static Result<GltfClips> bake(const ExportSet& set, std::vector<Error>& warnings, const Progress& progress);

    /// Whether the recording moves this object.
    [[nodiscard]] bool moves(ObjectId id) const { return m_recorded.contains(id); }
    /// Takes the object's recorded path into the frame of its node's parent.
    void placeIn(ObjectId id, const Pose& frame) { m_toParents[id] = frame.inverse(); }
    /// The joints of its net, if it has one, are in the order of the knots.
    void setNodes(ObjectId id, int own, int firstJoint) { m_nodes[id] = {own, firstJoint}; }

    /// Idle comes first, since some engines play the first clip by themselves. With several nets each plain name moves
    /// them all, and `<Hoop>_<Clip>` moves one.
    void write(GltfBuilder& gltf) const;

private:
    /// The clips of one net, which serve each equal hoop that is tilted as it is.
    struct Bake {
        const ObjectState* hoop;
        NetClips baked;
    };

    struct Net {
        const ObjectState* hoop;
        std::size_t bake;
    };

    struct Nodes {
        int own;
        int firstJoint;
    };

    explicit GltfClips(const ExportSet& set) : m_set(&set) {}

    void findNets();
    void writeNets(GltfBuilder& gltf) const;
    void writeRecording(GltfBuilder& gltf) const;

    const ExportSet* m_set;
    std::vector<Bake> m_bakes;
    std::vector<Net> m_nets;
    std::set<ObjectId> m_recorded;
    std::map<ObjectId, Pose> m_toParents;
    std::unordered_map<ObjectId, Nodes> m_nodes;
};

} // namespace hoophole
