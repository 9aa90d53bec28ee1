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
    void setNode(ObjectId id, int node) { m_nodes[id] = node; }
    void setJoints(ObjectId id, std::vector<int> joints) { m_joints[id] = std::move(joints); }

    /// Idle comes first, since some engines play the first clip by themselves. With several nets each plain name moves
    /// them all, and `<Hoop>_<Clip>` moves one.
    void write(GltfBuilder& gltf) const;

private:
    struct NetClips {
        const ObjectState* hoop;
        std::vector<Clip> clips;
    };

    explicit GltfClips(const ExportSet& set) : m_set(&set) {}

    [[nodiscard]] std::vector<GltfBuilder::Channel> channelsOf(const Clip& clip, GltfBuilder& gltf) const;

    const ExportSet* m_set;
    std::vector<NetClips> m_nets;
    std::set<ObjectId> m_recorded;
    std::map<ObjectId, Pose> m_toParents;
    std::unordered_map<ObjectId, int> m_nodes;
    std::map<ObjectId, std::vector<int>> m_joints;
};

} // namespace hoophole
