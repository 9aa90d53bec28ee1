#include "exporters/gltf/collider_writer.h"

#include "files/scene/param_json.h"

#include <map>
#include <set>

// Colliders as meshes that an engine's importer knows by their names.
namespace hoophole {
namespace {

class NamedColliders : public ColliderWriter {
public:
    explicit NamedColliders(GltfBuilder& gltf) : m_gltf(gltf) {}

protected:
    /// Any other viewer draws it, so it is a faint green.
    void addProxyMesh(int parent, const GltfName& name, const Mesh& mesh, const Surface& surface) {
        const Material faint{
            .name = "Collider", .color = {0.3, 1, 0.5}, .opacity = 0.15, .alphaMode = AlphaMode::Blend};
        m_gltf.addNode(parent, {.name = name,
                                .mesh = m_gltf.addMesh(name, mesh, &faint),
                                .extras = {{"hoophole", surfaceExtras(surface)}}});
    }

    /// No name makes a trigger, so each is an empty node that says how large one should be.
    void addTriggerMarks(int parent, const ColliderSubject& subject) {
        for (const auto& [part, proxy] : subject.proxies.triggers) {
            const Vec3 size = meshOf(proxy.shape).bounds().size();
            m_gltf.addNode(
                parent,
                {.name = {subject.object.name, part},
                 .pose = proxy.pose,
                 .extras = {{"hoophole", {{"trigger", "cylinder"}, {"radius", size.x / 2}, {"height", size.y}}}}});
        }
    }

private:
    GltfBuilder& m_gltf;
};

class GodotColliders final : public NamedColliders {
public:
    using NamedColliders::NamedColliders;

    /// Godot makes a rigid body of such a node, with the hull of its mesh.
    [[nodiscard]] std::optional<std::string> bodySuffix(const ColliderSubject& subject) const override {
        return subject.recorded ? "" : "-rigid";
    }

    /// A suffix cannot say these, and this is the node that becomes the body. The velocities are in world axes.
    [[nodiscard]] Json bodyNodeExtras(const ColliderSubject& subject) const override {
        const std::optional<ProxyMotion>& motion = subject.proxies.motion;
        if (!motion || subject.recorded) {
            return {};
        }
        Json extras = bodyExtras(*motion, subject.proxies.solids.front().proxies.front().surface);
        if (const std::optional<BallDef>& ball = subject.object.body().ball) {
            extras.update({{"radius", ball->radius},
                           {"velocity", toJson(subject.object.velocity)},
                           {"spin", toJson(subject.object.spin)}});
        }
        return {{"hoophole", std::move(extras)}};
    }

    void addChildren(int parent, const ColliderSubject& subject) override {
        if (subject.proxies.motion && !subject.recorded) {
            return;
        }
        for (const auto& [part, mesh, proxies] : subject.proxies.solids) {
            Mesh whole;
            for (const Proxy& proxy : proxies) {
                whole.append(meshOf(proxy.shape), proxy.pose);
            }
            // Godot 3 only approximates what it is told is convex, so all that must be exact is a triangle mesh.
            const char* suffix = subject.proxies.motion ? "Collider-convcolonly" : "Collider-colonly";
            addProxyMesh(parent, {subject.object.name, part + suffix}, whole, proxies.front().surface);
        }
        addTriggerMarks(parent, subject);
    }
};

class UnrealColliders final : public NamedColliders {
public:
    using NamedColliders::NamedColliders;

    [[nodiscard]] std::optional<std::string> bodySuffix(const ColliderSubject& /*subject*/) const override {
        return "";
    }
    [[nodiscard]] bool pairsByName() const override { return true; }

    void addChildren(int parent, const ColliderSubject& subject) override {
        const ObjectState& object = subject.object;
        // Collision belongs to a mesh, and members share the mesh that is named after the first of their kind.
        if (isMember(object.id) && !m_dressed.insert(object.prefab.get()).second) {
            return;
        }
        std::optional<std::pair<Mesh, Surface>> spare;
        const auto nameOf = [&](const std::string& part, std::size_t index) {
            return GltfName{object.name, numbered(part + subject.lod, index), "UCX_"};
        };
        std::map<std::string, std::size_t> counts; // By mesh.
        for (const auto& [part, mesh, proxies] : subject.proxies.solids) {
            for (const Proxy& proxy : proxies) {
                for (const Mesh& piece : convexMeshesOf(proxy)) {
                    addProxyMesh(parent, nameOf(mesh, counts[mesh]++), piece, proxy.surface);
                    if (!spare) {
                        spare.emplace(piece, proxy.surface);
                    }
                }
            }
        }
        if (!spare) { // As for a hole inside another, which has no wall. A speck far below is in nobody's way.
            spare.emplace(convexMeshesOf({BoxShape{Vec3(0.01)}, Pose{{0, -100, 0}}, {}}).front(), Surface());
        }
        // Unreal wraps a mesh that has no proxy in one hull, which for the streets would seal every hole. So each
        // other part gets a copy of a piece that is solid anyway.
        for (const ExportSet::Piece& piece : subject.proxies.motion ? subject.pieces.first(0) : subject.pieces) {
            if (!counts.contains(piece.part->name)) {
                addProxyMesh(parent, nameOf(piece.part->name, 0), spare->first, spare->second);
            }
        }
        addTriggerMarks(parent, subject);
    }

private:
    std::set<const Prefab*> m_dressed;
};

} // namespace

std::unique_ptr<ColliderWriter> ColliderWriter::create(const ExportSet& set, GltfBuilder& gltf) {
    const ExportSettings& settings = set.settings();
    if (!settings.colliders) {
        return std::make_unique<ColliderWriter>();
    }
    switch (settings.profile) {
    case Profile::Godot:
        return std::make_unique<GodotColliders>(gltf);
    case Profile::Unreal:
        return std::make_unique<UnrealColliders>(gltf);
    case Profile::Generic:
    case Profile::Unity:
        break;
    }
    return makeExtensionColliders(set, gltf);
}

} // namespace hoophole
