#pragma once

#include "cameras.h"

#include <map>

namespace hoophole::godot {

/// What a Batcher knows of one mesh node.
struct BatchedNode {
    Object node;
    Rid scenario;
    bool isAllowed = true; ///< Otherwise Godot draws it.

    std::optional<Appearance> appearance; ///< While it has one, the node is out of its scenario, and is not drawn.
    std::map<BatchKey, Batch>::value_type* batch = nullptr; ///< Null while it is out of range.
    Instance instance;
    std::optional<std::int64_t> changeFrame; ///< The physics frame in which its last change was first drawn.
    std::size_t placeInAll = unlisted;
    std::size_t placeInChanged = unlisted;
    std::size_t placeInRanged = unlisted;
};

/// Draws mesh nodes as instances, in their stead. It works just before each frame is drawn, on those that have changed.
class Batcher {
public:
    Batcher();
    Batcher(const Batcher&) = delete;
    Batcher& operator=(const Batcher&) = delete;
    ~Batcher();

    /// Call these as a node enters its world and leaves it. It must stay where it is in memory meanwhile.
    void add(BatchedNode& mesh);
    void remove(BatchedNode& mesh);
    void noteChange(BatchedNode& mesh);

private:
    void prepareFrame();
    void read(BatchedNode& mesh);
    void place(BatchedNode& mesh);
    void leaveBatch(BatchedNode& mesh);

    Object m_server;
    Object m_engine;
    Callable m_onFrame;
    Roster<BatchedNode, &BatchedNode::placeInAll> m_all;
    Roster<BatchedNode, &BatchedNode::placeInChanged> m_changed;
    Roster<BatchedNode, &BatchedNode::placeInRanged> m_ranged;
    std::map<BatchKey, Batch> m_batches;
    Cameras m_cameras;
    std::size_t m_nextToCheck = 0;
};

} // namespace hoophole::godot
