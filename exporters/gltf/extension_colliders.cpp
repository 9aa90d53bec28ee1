#include "exporters/gltf/collider_writer.h"

#include "core/sim/math/overloaded.h"
#include "files/scene/param_json.h"

namespace hoophole {
namespace {

constexpr const char* khrBodies = "KHR_physics_rigid_bodies";
constexpr const char* khrShapes = "KHR_implicit_shapes";
constexpr const char* omiBodies = "OMI_physics_body";
constexpr const char* omiShapes = "OMI_physics_shape";

/// A list at the glTF's root, in which equal items are stored once.
class RootList {
public:
    std::size_t indexOf(const Json& item) {
        const auto [known, isNew] = m_indices.try_emplace(item.dump(), items.size());
        if (isNew) {
            items.push_back(item);
        }
        return known->second;
    }

    Json items = Json::array();

private:
    std::unordered_map<std::string, std::size_t> m_indices;
};

Json shapeOf(const char* type, Json content) {
    return {{"type", type}, {type, std::move(content)}};
}

/// The restitution with which balls rebound from the export's loose props, which all have the same. Empty unless it
/// has both.
std::optional<double> propRestitutionOf(const ExportSet& set) {
    bool hasBall = false;
    std::optional<double> restitution;
    for (const ObjectDef& object : set.worldDef().objects) {
        hasBall |= object.body->ball.has_value();
        if (const std::optional<PropDef>& prop = object.body->prop) {
            restitution = prop->surface.restitution;
        }
    }
    return hasBall ? restitution : std::nullopt;
}

Json collisionFilterOf(const BodyDef& body) {
    if (body.ball) {
        return {{"collisionSystems", {"ball"}}, {"notCollideWithSystems", {"prop"}}};
    }
    return {{"collisionSystems", {body.prop ? "prop" : "scenery"}}};
}

class ExtensionColliders final : public ColliderWriter {
public:
    ExtensionColliders(const ExportSet& set, GltfBuilder& gltf)
        : m_gltf(gltf), m_forBlender(set.hasBlenderHelpers()), m_propRestitution(propRestitutionOf(set)) {}

    Json bodyExtensions(const ColliderSubject& subject) override {
        const Proxies& proxies = subject.proxies;
        if (proxies.solids.empty()) {
            return {};
        }
        if (!proxies.motion && !proxies.movable) {
            return {{omiBodies, {{"motion", {{"type", "static"}}}}}};
        }
        const bool kinematic = proxies.movable || subject.recorded;
        Json motion = Json::object();
        if (const std::optional<ProxyMotion>& body = proxies.motion) {
            motion = {{"mass", body->mass},
                      {"centerOfMass", toJson(body->centreOfMass)},
                      {"inertiaDiagonal", toJson(body->inertia)}};
            if (const Quat& axes = body->inertiaAxes; axes != Pose().orientation) {
                motion["inertiaOrientation"] = {axes.x, axes.y, axes.z, axes.w};
            }
            if (!kinematic && (body->velocity != Vec3(0) || body->spin != Vec3(0))) {
                motion.update({{"linearVelocity", toJson(body->velocity)}, {"angularVelocity", toJson(body->spin)}});
            }
        }
        Json omi = motion;
        if (omi.contains("linearVelocity")) { // Godot reads these in world axes, where KHR has them in the node's.
            omi.update({{"linearVelocity", toJson(subject.object.velocity)},
                        {"angularVelocity", toJson(subject.object.spin)}});
        }
        omi["type"] = kinematic ? "kinematic" : "dynamic";
        motion["isKinematic"] = kinematic;
        return {{khrBodies, {{"motion", std::move(motion)}}}, {omiBodies, {{"motion", std::move(omi)}}}};
    }

    void addChildren(int parent, const ColliderSubject& subject) override {
        const ObjectState& object = subject.object;
        std::size_t dots = 0;
        // Blender draws an empty node as a cross, as large as the shortest of its own and its children's offsets. A
        // child with none shrinks that to a dot.
        const auto add = [&](const GltfBuilder::Node& node) {
            const int index = m_gltf.addNode(parent, node);
            if (m_forBlender && node.pose.position != Vec3(0) && !isMember(object.id)) {
                m_gltf.addNode(index, {.name = {object.name, numbered("Dot", dots++)}});
            }
        };
        for (const auto& [part, mesh, proxies] : subject.proxies.solids) {
            const GltfName name{object.name, part + "Collider"};
            for (std::size_t index = 0; index < proxies.size(); ++index) {
                const Proxy& proxy = proxies[index];
                // A body's first piece has the plain name, however many pieces its shape has.
                const bool isNumbered = subject.proxies.motion ? index > 0 : proxies.size() > 1;
                auto [khr, omi] = geometryOf(proxy.shape, name);
                khr["physicsMaterial"] = omi["physicsMaterial"] = materialOf(proxy.surface);
                if (m_propRestitution) {
                    khr["collisionFilter"] = m_filters.indexOf(collisionFilterOf(object.body()));
                }
                add({.name = isNumbered ? GltfName{object.name, numbered(name.part, index)} : name,
                     .pose = proxy.pose,
                     .extras = {{"hoophole", surfaceExtras(proxy.surface)}},
                     .extensions = {{khrBodies, {{"collider", khr}}}, {omiBodies, {{"collider", omi}}}}});
            }
        }
        if (object.body().ball && m_propRestitution) {
            add(sphereForProps(object, subject.proxies.solids.front().proxies.front(), *m_propRestitution));
        }
        for (const auto& [part, proxy] : subject.proxies.triggers) {
            const auto [khr, omi] = geometryOf(proxy.shape, {object.name, part});
            add({.name = {object.name, part},
                 .pose = proxy.pose,
                 .extensions = {{khrBodies, {{"trigger", khr}}}, {omiBodies, {{"trigger", omi}}}}});
        }
    }

    void finish() override {
        const auto listed = [](const char* key, const RootList& list) {
            return list.items.empty() ? Json() : Json{{key, list.items}};
        };
        if (!m_omiShapes.items.empty()) {
            Json khr = listed("physicsMaterials", m_materials);
            if (!m_filters.items.empty()) {
                khr["collisionFilters"] = m_filters.items;
            }
            m_gltf.useExtension(khrBodies, khr);
            m_gltf.useExtension(omiBodies, listed("physicsMaterials", m_materials));
            m_gltf.useExtension(omiShapes, listed("shapes", m_omiShapes));
        }
        if (!m_khrShapes.items.empty()) {
            m_gltf.useExtension(khrShapes, listed("shapes", m_khrShapes));
        }
    }

private:
    /// A prop does not bounce on the ground, so its restitution is 0, and yet a ball rebounds from it. So a ball meets
    /// props with a second sphere, whose restitution is the pair's and prevails. OMI has no such sphere, because Godot
    /// filters whole bodies.
    GltfBuilder::Node sphereForProps(const ObjectState& ball, const Proxy& sphere, double propRestitution) {
        const GltfName name{ball.name, "PropCollider"};
        const Surface surface{sphere.surface.restitution * propRestitution, sphere.surface.friction};
        Json khr = geometryOf(sphere.shape, name).first;
        khr["physicsMaterial"] = materialOf(surface, "maximum");
        khr["collisionFilter"] = m_filters.indexOf({{"collisionSystems", {"ball"}}, {"collideWithSystems", {"prop"}}});
        return {.name = name,
                .extras = {{"hoophole", surfaceExtras(surface)}},
                .extensions = {{khrBodies, {{"collider", std::move(khr)}}}}};
    }

    /// Engines differ in how they combine two materials unless they are told.
    std::size_t materialOf(const Surface& surface, const char* restitutionCombine = "multiply") {
        return m_materials.indexOf({{"staticFriction", surface.friction},
                                    {"dynamicFriction", surface.friction},
                                    {"restitution", surface.restitution},
                                    {"frictionCombine", "multiply"},
                                    {"restitutionCombine", restitutionCombine}});
    }

    /// No node draws it.
    int meshFor(const std::shared_ptr<const void>& source, const ProxyShape& shape, const GltfName& name) {
        const auto [known, isNew] = m_meshes.try_emplace(source);
        if (isNew) {
            known->second = m_gltf.addMesh(name, meshOf(shape), nullptr);
        }
        return known->second;
    }

    /// For the KHR collider or trigger, and for the OMI one. Godot misreads OMI's capsules, so there they are hulls.
    std::pair<Json, Json> geometryOf(const ProxyShape& shape, const GltfName& name) {
        using Pair = std::pair<Json, Json>;
        const auto implicit = [&](const Json& khr) { return Json{{"shape", m_khrShapes.indexOf(khr)}}; };
        const auto same = [&](const Json& both) { return Pair(implicit(both), both); };
        const auto meshed = [&](const std::shared_ptr<const void>& source, bool convex) {
            const int mesh = meshFor(source, shape, name);
            return Pair({{"mesh", mesh}, {"convexHull", convex}},
                        shapeOf(convex ? "convex" : "trimesh", {{"mesh", mesh}}));
        };
        const auto [khr, omi] = std::visit(
            Overloaded{[&](const BoxShape& box) { return same(shapeOf("box", {{"size", toJson(box.size)}})); },
                       [&](const SphereProxy& sphere) { return same(shapeOf("sphere", {{"radius", sphere.radius}})); },
                       [&](const CapsuleProxy& capsule) {
                           const Json sizes{{"height", capsule.length},
                                            {"radiusTop", capsule.radius},
                                            {"radiusBottom", capsule.radius}};
                           return Pair(implicit(shapeOf("capsule", sizes)), meshed(capsule.hull.polytope, true).second);
                       },
                       [&](const HullShape& hull) { return meshed(hull.polytope, true); },
                       [&](const SheetProxy& sheet) { return meshed(sheet.mesh, false); }},
            shape);
        return {{{"geometry", khr}}, {{"shape", m_omiShapes.indexOf(omi)}}};
    }

    GltfBuilder& m_gltf;
    bool m_forBlender;
    std::optional<double> m_propRestitution;
    RootList m_materials;
    RootList m_filters;
    RootList m_khrShapes;
    RootList m_omiShapes;
    std::map<std::shared_ptr<const void>, int> m_meshes;
};

} // namespace

std::unique_ptr<ColliderWriter> makeExtensionColliders(const ExportSet& set, GltfBuilder& gltf) {
    return std::make_unique<ExtensionColliders>(set, gltf);
}

} // namespace hoophole
