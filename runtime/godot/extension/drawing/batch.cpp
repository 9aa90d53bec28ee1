#include "batch.h"

#include "../godot_classes.h"

namespace hoophole::godot {
namespace {

const EngineMethod<Rid()> createMultimesh{"RenderingServer", "multimesh_create", 529393457};
const EngineMethod<void(Rid, std::size_t, int, bool, bool, bool)> allocate{"RenderingServer", "multimesh_allocate_data",
                                                                           557240154};
const EngineMethod<void(Rid, Rid)> setMesh{"RenderingServer", "multimesh_set_mesh", 395945892};
const EngineMethod<void(Rid, std::size_t, Transform3d)> setPose{"RenderingServer", "multimesh_instance_set_transform",
                                                                675327471};
const EngineMethod<void(Rid, std::size_t)> setShownCount{"RenderingServer", "multimesh_set_visible_instances",
                                                         3411492887};
const EngineMethod<Rid(Rid, Rid)> createVisual{"RenderingServer", "instance_create2", 746547085};
const EngineMethod<void(Rid, std::int64_t)> setLayers{"RenderingServer", "instance_set_layer_mask", 3411492887};
const EngineMethod<void(Rid, int, bool)> setFlag{"RenderingServer", "instance_geometry_set_flag", 1014989537};
const EngineMethod<void(Rid, int)> setShadowCasting{"RenderingServer", "instance_geometry_set_cast_shadows_setting",
                                                    3768836020};
const EngineMethod<void(Rid)> freeRid{"RenderingServer", "free_rid", 2722037293};

// Godot's MultimeshTransformFormat, InstanceFlags and GIMode.
constexpr int transforms3d = 1;
constexpr int usesBakedLight = 0;
constexpr int usesDynamicGi = 1;
constexpr int staticGi = 1;
constexpr int dynamicGi = 2;

} // namespace

Batch::Batch(const BatchKey& key, Object mesh)
    : m_server(singleton("RenderingServer")), m_mesh(mesh), m_multimesh(createMultimesh(m_server)) {
    setMesh(m_server, m_multimesh, {key.mesh});
    m_visual = createVisual(m_server, m_multimesh, {key.scenario});
    setLayers(m_server, m_visual, key.layers);
    setShadowCasting(m_server, m_visual, key.shadowCasting);
    setFlag(m_server, m_visual, usesBakedLight, key.giMode == staticGi);
    setFlag(m_server, m_visual, usesDynamicGi, key.giMode == dynamicGi);
}

Batch::~Batch() {
    freeRid(m_server, m_visual);
    freeRid(m_server, m_multimesh);
}

void Batch::add(Instance& instance) {
    m_instances.add(instance);
    show(instance);
}

void Batch::remove(Instance& instance) {
    const std::size_t place = instance.place;
    m_instances.remove(instance);
    if (place < m_instances.size()) {
        show(m_instances[place]);
    }
}

void Batch::show(const Instance& instance) const {
    if (instance.place < m_capacity) {
        setPose(m_server, m_multimesh, instance.place, instance.pose);
    }
}

void Batch::settle() {
    const std::size_t count = m_instances.size();
    if (count == m_shownCount) {
        return;
    }
    if (count > m_capacity) { // Growing a MultiMesh clears it.
        m_capacity = count + count / 2;
        allocate(m_server, m_multimesh, m_capacity, transforms3d, false, false, false);
        for (std::size_t place = 0; place < count; ++place) {
            show(m_instances[place]);
        }
    }
    setShownCount(m_server, m_multimesh, count);
    m_shownCount = count;
}

} // namespace hoophole::godot
