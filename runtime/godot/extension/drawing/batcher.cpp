#include "batcher.h"

#include "../godot_classes.h"

#include <algorithm>

namespace hoophole::godot {
namespace {

const EngineMethod<int(StringName, Callable, int)> connect{"Object", "connect", 1518946055};
const EngineMethod<void(StringName, Callable)> disconnect{"Object", "disconnect", 1874754934};
const EngineMethod<std::int64_t()> getPhysicsFrame{"Engine", "get_physics_frames", 3905245786};
const EngineMethod<Rid()> getVisual{"VisualInstance3D", "get_instance", 2944877500};
const EngineMethod<void(Rid, Rid)> setScenario{"RenderingServer", "instance_set_scenario", 395945892};

/// A node is told when a property is assigned, but not when a setter such as set_surface_override_material is called.
/// So in each frame this many take their turn to be read again, however many there are.
constexpr std::size_t checksAFrame = 256;

/// A node's interpolated pose goes on changing for this many physics frames after its own.
constexpr std::int64_t interpolatedFrames = 2;

} // namespace

Batcher::Batcher()
    : m_server(singleton("RenderingServer")), m_engine(singleton("Engine")),
      m_onFrame(callableOf([this](auto) { prepareFrame(); })) {
    connect(m_server, "frame_pre_draw", m_onFrame, 0);
}

Batcher::~Batcher() {
    disconnect(m_server, "frame_pre_draw", m_onFrame);
}

void Batcher::add(BatchedNode& mesh) {
    mesh.scenario = scenarioOf(mesh.node);
    m_all.add(mesh);
    noteChange(mesh);
}

void Batcher::remove(BatchedNode& mesh) {
    leaveBatch(mesh);
    mesh.appearance.reset();
    m_all.remove(mesh);
    m_changed.remove(mesh);
    m_ranged.remove(mesh);
}

void Batcher::noteChange(BatchedNode& mesh) {
    mesh.changeFrame.reset();
    m_changed.add(mesh);
}

void Batcher::prepareFrame() {
    const std::int64_t frame = getPhysicsFrame(m_engine);
    for (std::size_t index = m_changed.size(); index-- > 0;) {
        BatchedNode& mesh = m_changed[index];
        read(mesh);
        mesh.changeFrame = mesh.changeFrame.value_or(frame);
        if (frame - *mesh.changeFrame >= interpolatedFrames) {
            m_changed.remove(mesh);
        }
    }
    for (std::size_t count = std::min(checksAFrame, m_all.size()); count > 0; --count) {
        m_nextToCheck = (m_nextToCheck + 1) % m_all.size();
        read(m_all[m_nextToCheck]);
    }
    if (m_ranged.size() > 0 && m_cameras.update(m_ranged[0].node)) {
        for (std::size_t index = 0; index < m_ranged.size(); ++index) {
            place(m_ranged[index]);
        }
    }
    for (auto& [key, batch] : m_batches) {
        batch.settle();
    }
}

void Batcher::read(BatchedNode& mesh) {
    const bool wasInstance = mesh.appearance.has_value();
    mesh.appearance = mesh.isAllowed ? appearanceOf(mesh.node, mesh.scenario) : std::nullopt;
    if (mesh.appearance.has_value() != wasInstance) {
        setScenario(m_server, getVisual(mesh.node), wasInstance ? mesh.scenario : Rid());
    }
    if (mesh.appearance && mesh.appearance->hasRange()) {
        m_ranged.add(mesh);
    } else {
        m_ranged.remove(mesh);
    }
    place(mesh);
}

void Batcher::place(BatchedNode& mesh) {
    if (!mesh.appearance || !m_cameras.isInRange(*mesh.appearance)) {
        leaveBatch(mesh);
        return;
    }
    const Appearance& wanted = *mesh.appearance;
    if (mesh.batch == nullptr || mesh.batch->first != wanted.key) {
        leaveBatch(mesh);
        mesh.instance.pose = wanted.pose;
        mesh.batch = &*m_batches.try_emplace(wanted.key, wanted.key, meshOf(mesh.node)).first;
        mesh.batch->second.add(mesh.instance);
    } else if (mesh.instance.pose != wanted.pose) {
        mesh.instance.pose = wanted.pose;
        mesh.batch->second.show(mesh.instance);
    }
}

void Batcher::leaveBatch(BatchedNode& mesh) {
    if (mesh.batch == nullptr) {
        return;
    }
    auto& [key, batch] = *std::exchange(mesh.batch, nullptr);
    batch.remove(mesh.instance);
    if (batch.isEmpty()) {
        m_batches.erase(m_batches.find(key));
    }
}

} // namespace hoophole::godot
