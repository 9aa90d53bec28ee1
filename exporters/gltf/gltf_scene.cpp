#include "exporters/gltf/gltf_scene.h"

#include "core/scene/net_mesh.h"
#include "exporters/gltf/collider_writer.h"
#include "exporters/gltf/gltf_clips.h"
#include "exporters/gltf/gltf_net.h"
#include "files/scene/param_json.h"
#include "files/scene/scene_json.h"
#include "files/world/world_json.h"

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr std::size_t usualJointLimit = 256;

class SceneWriter {
public:
    SceneWriter(const ExportSet& set, GltfBuilder& gltf, GltfClips& clips, ExportProduct& product)
        : m_set(set), m_gltf(gltf), m_clips(clips), m_product(product),
          m_colliders(ColliderWriter::create(set.settings().profile, gltf)) {}

    Result<> addObjects(const Scene& saved, const Progress& progress) {
        const auto count = static_cast<double>(m_set.stage().start.objects.size());
        double done = 0;
        for (const ObjectState* object : m_set.objects()) {
            const SceneObject& source = *saved.find(object->id);
            const int root =
                addObject(GltfBuilder::none, *object, object->pose,
                          {{"type", source.type->key}, {"params", toJson(source.type->specs, source.params)}});
            const std::span<const ObjectState> members = m_set.membersOf(*object);
            for (std::size_t index = 0; index <= members.size(); ++index) {
                if (Result<> going = progress.reach(++done / count); !going) {
                    return going;
                }
                if (index < members.size()) {
                    addObject(root, members[index], object->prefab->members[index].pose, Json::object());
                }
            }
        }
        m_colliders->finish();
        return m_gltf.checkNames();
    }

private:
    int addObject(int parent, const ObjectState& object, const Pose& pose, Json extras) {
        const std::vector<ExportSet::Piece> pieces = m_set.piecesOf(object);
        const ColliderSubject subject{object, pieces, proxiesOf(object, pieces, m_set), m_clips.moves(object.id)};
        std::optional<std::string> suffix;
        if (const std::optional<ProxyMotion>& motion = subject.proxies.motion) {
            extras.update(bodyExtras(*motion, subject.proxies.solids.front().proxies.front().surface));
            suffix = m_colliders->bodySuffix(subject);
        }
        if (Json uncut = addUncutMeshes(object, pieces); !uncut.empty()) {
            extras["uncut"] = std::move(uncut);
        }
        const int node = m_gltf.addNode(parent, {.name = object.name,
                                                 .owner = object.name,
                                                 .pose = pose,
                                                 .extras = {{"hoophole", std::move(extras)}},
                                                 .extensions = m_colliders->bodyExtensions(subject)});
        m_clips.setNode(object.id, node);
        if (suffix || isMember(object.id)) {
            addMeshNode(node, object, pieces, suffix.value_or(""), m_colliders->bodyNodeExtras(subject));
        } else {
            for (const ExportSet::Piece& piece : pieces) {
                addMeshNode(node, object, {&piece, 1}, "", {});
            }
        }
        m_colliders->addChildren(node, subject);
        if (const std::optional<NetDef>& net = object.body().net) {
            addNet(node, object, *net);
        }
        return node;
    }

    /// The whole mesh of each part that was cut or left out, by the part's name. No node draws them: they are for the
    /// Godot add-on, whose holes move.
    Json addUncutMeshes(const ObjectState& object, std::span<const ExportSet::Piece> pieces) {
        Json meshes = Json::object();
        const Profile profile = m_set.settings().profile;
        for (const Part& part : object.model().parts) {
            const auto piece = std::ranges::find(pieces, &part, &ExportSet::Piece::part);
            if ((profile == Profile::Generic || profile == Profile::Godot) && !part.mesh.indices.empty() &&
                (piece == pieces.end() || piece->cut)) {
                meshes[part.name] = m_gltf.addMesh(nodeName(object, part.name + "Uncut"),
                                                   {m_gltf.addPrimitive(part.mesh, &part.material)});
            }
        }
        return meshes;
    }

    /// One mesh of these pieces, named after the first. Objects with equal parameters have one prefab, and share it.
    void addMeshNode(int parent, const ObjectState& object, std::span<const ExportSet::Piece> pieces,
                     const std::string& suffix, Json extras) {
        const std::string name = nodeName(object, pieces.front().part->name);
        std::vector<tinygltf::Primitive> primitives;
        for (const ExportSet::Piece& piece : pieces) {
            m_product.triangles += piece.mesh().indices.size() / 3;
            const auto known = piece.cut ? m_primitives.end() : m_primitives.find(piece.part);
            primitives.push_back(
                known != m_primitives.end() ? known->second : m_gltf.addPrimitive(piece.mesh(), &piece.part->material));
            if (!piece.cut) {
                m_primitives.try_emplace(piece.part, primitives.back());
            }
        }
        int own = GltfBuilder::none;
        const bool shares = !pieces.front().cut && (isMember(object.id) || !m_colliders->pairsByName());
        int& mesh = shares ? m_meshes.try_emplace(pieces.front().part, own).first->second : own;
        if (mesh == GltfBuilder::none) {
            mesh = m_gltf.addMesh(name, std::move(primitives));
        }
        m_gltf.addNode(parent,
                       {.name = name + suffix, .owner = object.name, .mesh = mesh, .extras = std::move(extras)});
    }

    void addNet(int node, const ObjectState& object, const NetDef& net) {
        m_clips.setJoints(object.id, addNetRig(m_gltf, node, object, net));
        m_product.joints += net.knots.size();
        m_product.triangles += cordMesh(net).indices.size() / 3;
        if (net.knots.size() > usualJointLimit) {
            m_product.warnings.push_back(
                {.cause = say("its net has {0} joints, and many engines skin at most {1} in one mesh", net.knots.size(),
                              usualJointLimit),
                 .object = object.name});
        }
    }

    const ExportSet& m_set;
    GltfBuilder& m_gltf;
    GltfClips& m_clips;
    ExportProduct& m_product;
    std::unique_ptr<ColliderWriter> m_colliders;
    std::map<const Part*, tinygltf::Primitive> m_primitives;
    std::map<const Part*, int> m_meshes; // By their first part.
};

} // namespace

Result<ExportProduct> makeGltf(const ExportSet& set, const Scene& saved, const QString& path,
                               const Progress& progress) {
    ExportProduct product;
    GltfBuilder gltf;
    return GltfClips::bake(set, product.warnings, progress.part(0, 0.75)).and_then([&](GltfClips clips) {
        return SceneWriter(set, gltf, clips, product).addObjects(saved, progress.part(0.75, 0.9)).map([&] {
            clips.write(gltf);
            gltf.setSceneExtras({{"hoophole", toJson(saved)}});
            gltf.setRootExtras(worldDefExtras(set.worldDef()));
            product.materials = gltf.materialCount();
            product.files.push_back({path, gltf.write(path.endsWith(".glb", Qt::CaseInsensitive))});
            return std::move(product);
        });
    });
}

} // namespace hoophole
