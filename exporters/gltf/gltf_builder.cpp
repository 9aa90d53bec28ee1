#include "exporters/gltf/gltf_builder.h"

#include "core/uv/tangents.h"
#include "core/uv/unwrap.h"
#include "exporters/validity.h"
#include "files/world/gltf_container.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

template <class Item>
int append(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size() - 1);
}

template <class Value>
std::vector<Value> column(const Mesh& mesh, Value Mesh::Vertex::* member) {
    std::vector<Value> values;
    std::ranges::transform(mesh.vertices, std::back_inserter(values), member);
    return values;
}

bool usesSecondUvs(const Material& material) {
    return std::ranges::any_of(Material::maps, [&](const auto map) { return (material.*map).usesSecondUvs; });
}

glm::vec3 stored(const Vec3& vector) {
    return vector;
}

glm::vec4 stored(const Quat& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

} // namespace

// tinygltf writes an empty object or list as null, so those are left out.
tinygltf::Value GltfBuilder::toValue(const Json& json) {
    if (json.is_object()) {
        tinygltf::Value::Object members;
        for (auto member = json.begin(); member != json.end(); ++member) {
            if (!member->empty()) {
                members[member.key()] = toValue(*member);
            }
        }
        return tinygltf::Value(std::move(members));
    }
    if (json.is_array()) {
        tinygltf::Value::Array items;
        std::ranges::transform(json, std::back_inserter(items), toValue);
        return tinygltf::Value(std::move(items));
    }
    if (json.is_number()) {
        return json.is_number_integer() ? tinygltf::Value(json.get<int>()) : tinygltf::Value(json.get<double>());
    }
    return json.is_boolean() ? tinygltf::Value(json.get<bool>()) : tinygltf::Value(json.get<std::string>());
}

GltfBuilder::GltfBuilder(bool lightmapUvs) : m_lightmapUvs(lightmapUvs) {
    m_gltf.asset.version = "2.0";
    m_gltf.asset.generator = "Hoophole " HOOPHOLE_VERSION;
    m_gltf.scenes.emplace_back().name = "Scene";
    m_gltf.defaultScene = 0;
}

bool GltfBuilder::expect(const Result<>& check) {
    if (m_validity && !check) {
        m_validity = inObject(check.error(), m_subject);
    }
    return check.has_value();
}

std::vector<tinygltf::Primitive> GltfBuilder::addPrimitives(std::span<const Piece> pieces) {
    std::vector<Mesh> meshes(pieces.size());
    std::vector<Mesh*> lightmapped;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto [source, material] = pieces[index];
        if (!expect(checkValid(*source)) || (material != nullptr && !expect(checkValid(*material, *source)))) {
            return {};
        }
        Mesh& mesh = meshes[index] = *source;
        if (material != nullptr && (material->normalMap || !mesh.tangents.empty())) {
            addTangents(mesh, material->normalMap.usesSecondUvs);
        }
        // A material that needs the second set for its own maps keeps it.
        if (material != nullptr && m_lightmapUvs && mesh.bindings.empty() && !usesSecondUvs(*material)) {
            lightmapped.push_back(&mesh);
        }
    }
    if (!lightmapped.empty()) {
        addLightmapUvs(lightmapped);
    }
    std::vector<tinygltf::Primitive> primitives;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        primitives.push_back(addPrimitive(meshes[index], pieces[index].material));
    }
    return primitives;
}

tinygltf::Primitive GltfBuilder::addPrimitive(const Mesh& mesh, const Material* material) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = addAttribute(column(mesh, &Mesh::Vertex::position));
    const Bounds bounds = mesh.bounds();
    m_gltf.accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    m_gltf.accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    primitive.attributes["NORMAL"] = addAttribute(column(mesh, &Mesh::Vertex::normal));
    primitive.indices = addIndices(mesh);
    if (!mesh.bindings.empty()) {
        addBindings(primitive, mesh.bindings);
    }
    if (material != nullptr) {
        expect(checkDerivedAttributes(mesh));
        addSurface(primitive, mesh, *material);
    }
    return primitive;
}

void GltfBuilder::addSurface(tinygltf::Primitive& primitive, const Mesh& mesh, const Material& material) {
    primitive.attributes["TEXCOORD_0"] = addAttribute(column(mesh, &Mesh::Vertex::uv));
    if (!mesh.secondUvs.empty()) {
        primitive.attributes["TEXCOORD_1"] = addAttribute(mesh.secondUvs);
    }
    if (!mesh.tangents.empty()) {
        primitive.attributes["TANGENT"] = addAttribute(mesh.tangents);
    }
    if (!mesh.colors.empty()) {
        std::vector<glm::vec4> colors; // Other formats allow colours beyond black and white, and glTF does not.
        std::ranges::transform(mesh.colors, std::back_inserter(colors),
                               [](const glm::vec4& color) { return glm::clamp(color, 0.0F, 1.0F); });
        primitive.attributes["COLOR_0"] = addAttribute(colors);
    }
    primitive.material = addMaterial(material);
}

void GltfBuilder::addBindings(tinygltf::Primitive& primitive, std::span<const Mesh::Binding> bindings) {
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    std::ranges::transform(bindings, std::back_inserter(joints), &Mesh::Binding::joints);
    std::ranges::transform(bindings, std::back_inserter(weights), &Mesh::Binding::weights);
    primitive.attributes["JOINTS_0"] =
        addAccessor(joints, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    primitive.attributes["WEIGHTS_0"] = addAttribute(weights);
}

int GltfBuilder::addMesh(const std::string& name, std::vector<tinygltf::Primitive> primitives) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    mesh.primitives = std::move(primitives);
    return append(m_gltf.meshes, std::move(mesh));
}

int GltfBuilder::addMesh(const std::string& name, const Mesh& mesh, const Material* material) {
    return addMesh(name, addPrimitives(std::array{Piece{&mesh, material}}));
}

int GltfBuilder::addNode(int parent, const Node& node) {
    if (const auto [first, isNew] = m_owners.try_emplace(node.name, node.owner); !isNew && m_validity) {
        const std::string_view partOwner = node.owner == node.name ? first->second : node.owner;
        m_validity = inObject(
            fail("in an export, a part of {0} has this name too; rename one of them", partOwner).value(), node.name);
    }
    Json made{{"name", node.name}};
    const auto& [position, turn] = node.pose;
    const bool isObject = node.owner == node.name;
    if (isObject || position != Vec3(0)) {
        made["translation"] = {position.x, position.y, position.z};
    }
    if (isObject || turn != Pose().orientation) {
        made["rotation"] = {turn.x, turn.y, turn.z, turn.w};
    }
    for (const auto& [key, index] : {std::pair("mesh", node.mesh), {"skin", node.skin}}) {
        if (index != none) {
            made[key] = index;
        }
    }
    for (const auto& [key, content] : {std::pair("extras", &node.extras), {"extensions", &node.extensions}}) {
        if (!content->empty()) {
            made[key] = *content;
        }
    }
    expect(checkValid(node.pose).and_then([&] { return checkFinite(made); }));
    m_nodes.push_back({made.dump()});
    m_nodes.back().text.shrink_to_fit();
    return (parent == none ? m_gltf.scenes.front().nodes : m_nodes[static_cast<std::size_t>(parent)].children)
        .emplace_back(static_cast<int>(m_nodes.size() - 1));
}

void GltfBuilder::insertNodes(std::string& bytes) const {
    const auto textOf = [](const WrittenNode& node) {
        return node.children.empty()
                   ? node.text
                   : fmt::format(R"({},"children":[{}]}})", std::string_view(node.text).substr(0, node.text.size() - 1),
                                 fmt::join(node.children, ","));
    };
    std::size_t size = 1;
    for (const WrittenNode& node : m_nodes) {
        size += textOf(node).size() + 1;
    }
    std::size_t at = openRootMember(bytes, "nodes", size);
    for (const WrittenNode& node : m_nodes) {
        bytes[at++] = &node == &m_nodes.front() ? '[' : ',';
        at += textOf(node).copy(&bytes[at], std::string::npos);
    }
    bytes[at] = ']';
}

Json GltfBuilder::addInstances(std::span<const Pose> poses) {
    constexpr const char* extension = "EXT_mesh_gpu_instancing";
    std::vector<glm::vec3> positions;
    std::vector<glm::vec4> turns;
    expect(tryEach(poses, [](const Pose& pose) { return checkValid(pose); }));
    for (const Pose& pose : poses) {
        positions.push_back(stored(pose.position));
        turns.push_back(stored(pose.orientation));
    }
    useExtension(extension, {});
    m_gltf.extensionsRequired = {extension}; // A reader without it would show one prop of each kind.
    const int translation = addAccessor(positions, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3, 0);
    const int rotation = addAccessor(turns, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC4, 0);
    return {{extension, {{"attributes", {{"TRANSLATION", translation}, {"ROTATION", rotation}}}}}};
}

int GltfBuilder::addSkin(const std::string& name, std::vector<int> joints, std::span<const Pose> poses) {
    std::vector<glm::mat4> unbinding;
    for (const Pose& pose : poses) {
        unbinding.emplace_back(pose.inverse().matrix());
    }
    // It names no skeleton root. Blender would take the matrices as relative to that, and make each bone as long as
    // its distance from the world's origin.
    tinygltf::Skin skin;
    skin.name = name;
    skin.joints = std::move(joints);
    skin.inverseBindMatrices = addAccessor(unbinding, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_MAT4, 0);
    return append(m_gltf.skins, std::move(skin));
}

template <class Value>
tinygltf::AnimationSampler GltfBuilder::addKeys(const std::vector<Key<Value>>& keys) {
    using Stored = decltype(stored(Value()));
    std::vector<float> times;
    std::vector<Stored> values;
    for (const auto& [time, value] : keys) {
        times.push_back(static_cast<float>(time));
        values.push_back(stored(value));
    }
    const auto [known, isNew] = m_keyTimes.try_emplace(times);
    if (isNew) {
        known->second = addAccessor(times, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_SCALAR, 0);
        m_gltf.accessors.back().minValues = {times.front()};
        m_gltf.accessors.back().maxValues = {times.back()};
    }
    tinygltf::AnimationSampler sampler;
    sampler.input = known->second;
    sampler.output = addAccessor(values, TINYGLTF_COMPONENT_TYPE_FLOAT,
                                 Stored::length() == 3 ? TINYGLTF_TYPE_VEC3 : TINYGLTF_TYPE_VEC4, 0);
    return sampler;
}

void GltfBuilder::addChannels(int node, const Track& track, std::vector<Channel>& channels) {
    expect(checkValid(track));
    if (!track.positions.empty()) {
        channels.push_back({node, "translation", addKeys(track.positions)});
    }
    if (!track.orientations.empty()) {
        channels.push_back({node, "rotation", addKeys(track.orientations)});
    }
    if (!track.scales.empty()) {
        channels.emplace_back(Channel{node, "scale", addKeys(track.scales)}).sampler.interpolation = "STEP";
    }
}

void GltfBuilder::addAnimation(const std::string& name, std::span<const Channel> channels, const Json& extras) {
    tinygltf::Animation& animation = m_gltf.animations.emplace_back();
    animation.name = name;
    if (!extras.is_null()) {
        animation.extras = toValue(extras);
    }
    for (const Channel& channel : channels) {
        tinygltf::AnimationChannel& made = animation.channels.emplace_back();
        made.target_node = channel.node;
        made.target_path = channel.path;
        made.sampler = append(animation.samplers, channel.sampler);
    }
}

void GltfBuilder::useExtension(const std::string& name, const Json& content) {
    if (std::ranges::find(m_gltf.extensionsUsed, name) == m_gltf.extensionsUsed.end()) {
        m_gltf.extensionsUsed.push_back(name);
    }
    if (!content.is_null()) {
        m_gltf.extensions[name] = toValue(content);
    }
}

void GltfBuilder::setSceneExtras(const Json& extras) {
    m_gltf.scenes.front().extras = toValue(extras);
}

Result<std::string> GltfBuilder::write(bool binary) const {
    if (!m_validity) {
        return Failure(m_validity.error());
    }
    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&m_gltf, stream, !binary, binary);
    std::string bytes = std::move(stream).str();
    if (!m_rootExtras.empty()) {
        insertRootMember(bytes, "extras", m_rootExtras);
    }
    if (!m_nodes.empty()) {
        insertNodes(bytes);
    }
    return bytes;
}

int GltfBuilder::addView(const void* data, std::size_t size, int target) {
    m_gltf.buffers.resize(1);
    std::vector<unsigned char>& bytes = m_gltf.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = bytes.size();
    view.byteLength = size;
    view.target = target;
    const auto* first = static_cast<const unsigned char*>(data);
    bytes.insert(bytes.end(), first, first + size);
    bytes.resize((bytes.size() + 3) / 4 * 4);
    return append(m_gltf.bufferViews, std::move(view));
}

/// Keys share a view with the keys just before them, which keeps a net's clips short. A view may have only one use, so
/// a skin's matrices, which have no target either, keep theirs to themselves.
template <class Value>
int GltfBuilder::addAccessor(const std::vector<Value>& values, int componentType, int type, int target) {
    const std::size_t size = values.size() * sizeof(Value);
    const bool shares = target == 0 && !m_gltf.accessors.empty() && m_gltf.bufferViews.back().target == 0 &&
                        type != TINYGLTF_TYPE_MAT4 && m_gltf.accessors.back().type != TINYGLTF_TYPE_MAT4 &&
                        m_gltf.accessors.back().bufferView + 1 == std::ssize(m_gltf.bufferViews);
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(values.data(), size, target);
    if (shares) {
        m_gltf.bufferViews.pop_back();
        --accessor.bufferView;
        accessor.byteOffset = m_gltf.bufferViews.back().byteLength;
        m_gltf.bufferViews.back().byteLength += size;
    }
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count = values.size();
    return append(m_gltf.accessors, std::move(accessor));
}

template <class Value>
int GltfBuilder::addAttribute(const std::vector<Value>& values) {
    return addAccessor(values, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC2 + Value::length() - 2,
                       TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfBuilder::addIndices(const Mesh& mesh) {
    const auto store = [&](const auto& indices, int componentType) {
        return addAccessor(indices, componentType, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    };
    return mesh.vertices.size() < UINT16_MAX
               ? store(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()),
                       TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
               : store(mesh.indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
}

} // namespace hoophole
