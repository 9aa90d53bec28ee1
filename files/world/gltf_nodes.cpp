#include "files/world/gltf_nodes.h"

#include "files/world/gltf_container.h"
#include "files/world/json_scan.h"
#include "files/world/json_tree.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Props that are drawn as instances have no nodes. The node that draws them names each, and its parent.
void addInstances(std::span<const JsonValue> nodes, std::string_view root, std::set<std::string>& names) {
    for (const JsonValue& node : nodes) {
        const JsonValue& extras = node["extras"]["hoophole"];
        const std::span props = extras["props"].items();
        const std::span parents = extras["parents"].items();
        for (std::size_t index = 0; index < std::min(props.size(), parents.size()); ++index) {
            const std::string parent(parents[index].text());
            if (!parent.empty() && (parent == root || names.contains(parent))) {
                names.insert(std::string(props[index].text()));
            }
        }
    }
}

} // namespace

std::optional<std::set<std::string>> namesUnderNode(std::string_view gltfBytes, std::string_view name) {
    const JsonTree tree(jsonValueAt(jsonChunkOf(gltfBytes).value_or(""), {"nodes"}).value_or(""));
    const std::span nodes = tree.root().items();
    const auto root = std::ranges::find(nodes, name, [](const JsonValue& node) { return node["name"].text(); });
    if (root == nodes.end()) {
        return std::nullopt;
    }
    std::set<std::string> names;
    std::vector<bool> isSeen(nodes.size()); // A damaged file may have a loop.
    for (std::vector open{&*root}; !open.empty();) {
        const JsonValue& node = *open.back();
        open.pop_back();
        for (const JsonValue& child : node["children"].items()) {
            if (!child.isNumber() || child.number() < 0 || child.number() >= static_cast<double>(nodes.size())) {
                continue;
            }
            if (const auto index = static_cast<std::size_t>(child.number()); !isSeen[index]) {
                isSeen[index] = true;
                names.insert(std::string(nodes[index]["name"].text()));
                open.push_back(&nodes[index]);
            }
        }
    }
    addInstances(nodes, name, names);
    return names;
}

} // namespace hoophole
