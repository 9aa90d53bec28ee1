#include "exporters/gltf/gltf_hierarchy.h"

#include "exporters/gltf/json_list.h"

#include <algorithm>
#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

std::string joined(std::string_view prefix, std::string_view owner, std::string_view part) {
    return std::string(prefix).append(owner).append(part.empty() ? "" : "_").append(part);
}

template <class Items>
auto& at(Items& items, int index) {
    return items[static_cast<std::size_t>(index)];
}

template <class Items>
int countOf(const Items& items) {
    return static_cast<int>(items.size());
}

} // namespace

std::string GltfName::text() const {
    return joined(prefix, owner, part);
}

std::string GltfHierarchy::Item::name() const {
    return joined(shared->name.prefix, owner, shared->name.part);
}

void GltfHierarchy::Item::appendOpen(std::string& text) const {
    appendNamedJson(text, name());
    text += shared->members;
}

GltfHierarchy::Item GltfHierarchy::itemOf(const GltfName& name, std::string members) {
    members.shrink_to_fit();
    return {&m_shared.emplace_back(Shared{name, std::move(members)}), name.owner};
}

int GltfHierarchy::attach(StoredNode node) {
    const int index = countOf(m_nodes);
    (node.parent == none ? m_roots : at(m_nodes, node.parent).children).push_back(index);
    m_nodes.push_back(std::move(node));
    return index;
}

int GltfHierarchy::addNode(int parent, const Node& node) {
    std::string members;
    appendJsonMember(members, "extras", node.extras);
    appendJsonMember(members, "extensions", node.extensions);
    return attach({itemOf(node.name, std::move(members)), node.pose, parent, node.mesh, node.skin});
}

int GltfHierarchy::addMesh(const GltfName& name, std::string primitives) {
    m_meshes.push_back(itemOf(name, R"(,"primitives":)" + std::move(primitives)));
    return countOf(m_meshes) - 1;
}

int GltfHierarchy::addSkin(const GltfName& name, std::vector<int> joints, int bindMatrices) {
    // It names no skeleton root. Blender would take the matrices as relative to that, and make each bone as long as
    // its distance from the world's origin.
    m_skins.push_back({itemOf(name, {}), std::move(joints), bindMatrices});
    return countOf(m_skins) - 1;
}

GltfHierarchy::Mark GltfHierarchy::mark() const {
    return {countOf(m_nodes), countOf(m_meshes), countOf(m_skins)};
}

int GltfHierarchy::repeat(const Section& section, const Placement& placement, const std::function<int(int)>& rebind) {
    const Mark& from = section.begin;
    const Mark to = mark();
    // An index from before the section, or `none`, stays as it is.
    const auto moved = [&](int index, int Mark::* list) {
        return index < from.*list ? index : index - from.*list + to.*list;
    };
    for (int index = from.meshes; placement.ownMeshes && index < section.end.meshes; ++index) {
        m_meshes.push_back({at(m_meshes, index).shared, placement.owner});
    }
    for (int index = from.skins; index < section.end.skins; ++index) {
        Skin skin = at(m_skins, index);
        skin.owner = placement.owner;
        skin.bindMatrices = rebind(skin.bindMatrices);
        std::ranges::for_each(skin.joints, [&](int& joint) { joint = moved(joint, &Mark::nodes); });
        m_skins.push_back(std::move(skin));
    }
    for (int index = from.nodes; index < section.end.nodes; ++index) {
        const StoredNode& node = at(m_nodes, index);
        const bool isOwn = index == from.nodes;
        int mesh = placement.ownMeshes ? moved(node.mesh, &Mark::meshes) : node.mesh;
        if (node.skin != none && !placement.ownMeshes) { // Assimp, and so Qt Quick 3D, keeps one skin for each mesh.
            m_meshes.push_back({at(m_meshes, mesh).shared, placement.owner});
            mesh = countOf(m_meshes) - 1;
        }
        attach({{node.shared, placement.owner},
                isOwn ? placement.pose : node.pose,
                isOwn ? placement.parent : moved(node.parent, &Mark::nodes),
                mesh,
                moved(node.skin, &Mark::skins)});
    }
    return to.nodes;
}

Result<> GltfHierarchy::checkNames() const {
    std::vector<std::pair<std::size_t, int>> hashes; // Far smaller than the names.
    hashes.reserve(m_nodes.size());
    for (const StoredNode& node : m_nodes) {
        hashes.emplace_back(std::hash<std::string>()(node.name()), countOf(hashes));
    }
    std::ranges::sort(hashes);
    std::optional<std::pair<int, int>> clash; // The first node whose name is taken, and the node that took it.
    for (auto first = hashes.begin(); first != hashes.end(); ++first) {
        for (auto second = first + 1; second != hashes.end() && second->first == first->first; ++second) {
            if ((!clash || second->second < clash->first) &&
                at(m_nodes, first->second).name() == at(m_nodes, second->second).name()) {
                clash.emplace(second->second, first->second);
            }
        }
    }
    if (!clash) {
        return {};
    }
    const StoredNode& later = at(m_nodes, clash->first);
    const std::string_view partOwner = later.shared->name.part.empty() ? at(m_nodes, clash->second).owner : later.owner;
    return inObject(fail("in an export, a part of {0} has this name too; rename one of them", partOwner).value(),
                    later.name());
}

void GltfHierarchy::appendNode(std::string& text, const StoredNode& node) {
    node.appendOpen(text);
    const auto& [position, turn] = node.pose;
    const bool isObject = node.shared->name.part.empty();
    if (isObject || position != Vec3(0)) {
        appendJsonList(text, "translation", std::array{position.x, position.y, position.z});
    }
    if (isObject || turn != Pose().orientation) {
        appendJsonList(text, "rotation", std::array{turn.x, turn.y, turn.z, turn.w});
    }
    for (const auto& [key, index] : {std::pair("mesh", node.mesh), {"skin", node.skin}}) {
        if (index != none) {
            fmt::format_to(std::back_inserter(text), R"(,"{}":{})", key, index);
        }
    }
    appendJsonList(text, "children", node.children);
    text += '}';
}

void GltfHierarchy::appendJson(std::string& text, std::string_view sceneExtras) const {
    text += R"(,"scene":0,"scenes":[{"name":"Scene")";
    appendJsonList(text, "nodes", m_roots);
    text.append(R"(,"extras":)").append(sceneExtras).append("}]");
    appendJsonList(text, "meshes", m_meshes, [&](const Item& mesh) {
        mesh.appendOpen(text);
        text += '}';
    });
    appendJsonList(text, "skins", m_skins, [&](const Skin& skin) {
        skin.appendOpen(text);
        appendJsonList(text, "joints", skin.joints);
        fmt::format_to(std::back_inserter(text), R"(,"inverseBindMatrices":{}}})", skin.bindMatrices);
    });
    appendJsonList(text, "nodes", m_nodes, [&](const StoredNode& node) { appendNode(text, node); });
}

} // namespace hoophole
