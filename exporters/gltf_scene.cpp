#include "exporters/gltf_scene.h"

#include "core/scene/cutting.h"
#include "core/scene/stage_builder.h"
#include "exporters/gltf_builder.h"
#include "exporters/param_json.h"
#include "exporters/scene_json.h"

#include <map>

namespace hoophole {
namespace {

constexpr const char* netPart = "Net";

std::string nodeName(const ObjectState& object, const std::string& part) {
    return object.name + '_' + part;
}

/// Engines find nodes by name, and would rename one of two.
Result<> checkNodeNames(const Frame& frame) {
    std::map<std::string, const ObjectState*> owners;
    for (const ObjectState& object : frame.objects) {
        for (const Part& part : object.model->parts) {
            owners[nodeName(object, part.name)] = &object;
        }
        if (object.model->net) {
            owners[nodeName(object, netPart)] = &object;
        }
    }
    for (const ObjectState& object : frame.objects) {
        if (const auto owner = owners.find(object.name); owner != owners.end()) {
            return inObject(
                fail("in an export, a part of {0} has this name too; rename one of them", owner->second->name).value(),
                object.name);
        }
    }
    return {};
}

class SceneWriter {
public:
    SceneWriter(GltfBuilder& gltf, const Frame& frame) : m_gltf(gltf), m_frame(frame) {}

    void addObject(const SceneObject& source) {
        const ObjectState& object = *m_frame.find(source.id);
        const Json extras{
            {"hoophole", {{"type", source.type->key}, {"params", toJson(source.type->specs, source.params)}}}};
        const int root = m_gltf.addRoot(object.name, object.pose, extras);
        addParts(root, object);
        for (std::size_t index = 0; index < object.model->members.size(); ++index) {
            const ObjectState& member = *m_frame.find(memberId(object.id, index));
            addParts(m_gltf.addChild(root, member.name, -1, object.model->members[index].pose), member);
        }
        if (const std::optional<NetRig>& net = object.model->net) {
            const std::string name = nodeName(object, netPart);
            addShared(root, name, &*net, [&] { return m_gltf.addMesh(name, net->tubes(), cordMaterial(*net)); });
        }
    }

private:
    void addParts(int node, const ObjectState& object) {
        for (const Part& part : object.model->parts) {
            if (isShown(part, object)) {
                addPart(node, part, object);
            }
        }
    }

    void addPart(int root, const Part& part, const ObjectState& object) {
        const std::string name = nodeName(object, part.name);
        if (const auto cutters = cuttersOf(part, object, m_frame); cutters.empty()) {
            addShared(root, name, &part, [&] { return m_gltf.addMesh(name, part.mesh, part.material); });
        } else if (const Mesh cut = cutMesh(part, object, cutters); !cut.indices.empty()) {
            m_gltf.addChild(root, name, m_gltf.addMesh(name, cut, part.material));
        }
    }

    /// Objects with equal parameters have one model, and so share its meshes.
    template <class AddMesh>
    void addShared(int root, const std::string& name, const void* source, AddMesh addMesh) {
        const auto known = m_meshes.find(source);
        m_gltf.addChild(root, name, known != m_meshes.end() ? known->second : m_meshes[source] = addMesh());
    }

    GltfBuilder& m_gltf;
    const Frame& m_frame;
    std::map<const void*, int> m_meshes;
};

} // namespace

Result<std::string> gltfOf(const Scene& scene, GltfForm form) {
    const Stage stage = buildStage(scene);
    if (const Result<> distinct = checkNodeNames(stage.start); !distinct) {
        return Failure(distinct.error());
    }
    GltfBuilder gltf;
    SceneWriter writer(gltf, stage.start);
    for (const SceneObject& object : scene.objects()) {
        writer.addObject(object);
    }
    gltf.setSceneExtras({{"hoophole", toJson(scene)}});
    return gltf.write(form == GltfForm::Binary);
}

} // namespace hoophole
