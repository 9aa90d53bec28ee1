#include "files/world/gltf_nodes.h"

#include "files/world/gltf_container.h"
#include "files/world/json_scan.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hoophole {
namespace {

using Json = nlohmann::json;

/// Null if there is no such member.
const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

/// Props that are drawn as instances have no nodes. The node that draws them names each, and its parent.
void addInstances(const Json& nodes, std::string_view root, std::set<std::string>& names) {
    for (const Json& node : nodes) {
        const Json& extras = memberOf(memberOf(node, "extras"), "hoophole");
        const Json& props = memberOf(extras, "props");
        const Json& parents = memberOf(extras, "parents");
        const std::size_t count = props.is_array() && parents.is_array() ? std::min(props.size(), parents.size()) : 0;
        for (std::size_t index = 0; index < count; ++index) {
            if (const std::string parent = textOf(parents[index]);
                !parent.empty() && (parent == root || names.contains(parent))) {
                names.insert(textOf(props[index]));
            }
        }
    }
}

} // namespace

std::optional<std::set<std::string>> namesUnderNode(std::string_view gltfBytes, std::string_view name) {
    const std::string_view text = jsonValueAt(jsonChunkOf(gltfBytes).value_or(""), {"nodes"}).value_or("");
    const Json nodes = Json::parse(text, nullptr, false);
    const std::size_t count = nodes.is_array() ? nodes.size() : 0;
    std::size_t root = 0;
    while (root < count && textOf(memberOf(nodes[root], "name")) != name) {
        ++root;
    }
    if (root == count) {
        return std::nullopt;
    }
    std::set<std::string> names;
    std::vector<bool> isSeen(count); // A damaged file may have a loop.
    for (std::vector<std::size_t> open{root}; !open.empty();) {
        const Json& node = nodes[open.back()];
        open.pop_back();
        for (const Json& child : memberOf(node, "children")) {
            const double number = child.is_number() ? child.get<double>() : -1;
            if (number < 0 || number >= static_cast<double>(count)) {
                continue;
            }
            if (const auto index = static_cast<std::size_t>(number); !isSeen[index]) {
                isSeen[index] = true;
                names.insert(textOf(memberOf(nodes[index], "name")));
                open.push_back(index);
            }
        }
    }
    addInstances(nodes, name, names);
    return names;
}

} // namespace hoophole
