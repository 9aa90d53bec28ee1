#pragma once

#include "../godot_values.h"
#include "roster.h"

#include <array>
#include <compare>

namespace hoophole::godot {

/// What meshes must share to be drawn in one call.
struct BatchKey {
    std::uint64_t scenario = 0;
    std::uint64_t mesh = 0;
    std::int64_t layers = 0;
    int shadowCasting = 0;
    int giMode = 0;
    std::array<float, 3> tile{}; ///< Distant meshes are in different batches, which Godot can cull.

    auto operator<=>(const BatchKey&) const = default;
};

/// One copy of a batch's mesh.
struct Instance {
    Transform3d pose; ///< In the world.
    std::size_t place = unlisted;
};

/// A MultiMesh in the rendering server. It has no node, so nothing that looks through a scene finds it.
class Batch {
public:
    /// It keeps `mesh` alive, which is the resource that the key names.
    Batch(const BatchKey& key, Object mesh);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch();

    /// An instance must stay where it is in memory until it is removed.
    void add(Instance& instance);
    void remove(Instance& instance);
    /// Shows a listed instance at its pose.
    void show(const Instance& instance) const;
    [[nodiscard]] bool isEmpty() const { return m_instances.size() == 0; }

    /// Call it before a frame is drawn, after any instances have been added or removed.
    void settle();

private:
    Object m_server;
    Variant m_mesh;
    Rid m_multimesh;
    Rid m_visual;
    Roster<Instance, &Instance::place> m_instances;
    std::size_t m_capacity = 0;
    std::size_t m_shownCount = 0;
};

} // namespace hoophole::godot
