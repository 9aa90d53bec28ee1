#include "exporters/gltf/gltf_builder.h"

#include "core/uv/tangents.h"
#include "core/uv/unwrap.h"
#include "exporters/gltf/json_list.h"
#include "exporters/validity.h"
#include "files/world/gltf_container.h"

#include <fmt/compile.h>

#include <algorithm>
#include <sstream>

namespace hoophole {
namespace {

using Use = GltfAccessors::Use;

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

template <class Value>
GltfBuilder::Sampler addKeys(GltfAccessors& accessors, GltfBuilder::Path path, const std::vector<Key<Value>>& keys) {
    std::vector<float> times;
    std::vector<decltype(stored(Value()))> values;
    for (const auto& [time, value] : keys) {
        times.push_back(static_cast<float>(time));
        values.push_back(stored(value));
    }
    return {path, accessors.add(times, Use::Times), accessors.add(values, Use::Keys)};
}

/// Godot 3 takes skins with equal bind matrices for one skin, whatever their joints. So each bit of a repeat's number
/// moves one coordinate of its matrices to the next float.
std::vector<glm::mat4> marked(std::vector<glm::mat4> matrices, unsigned number) {
    for (glm::mat4& matrix : matrices) {
        for (int axis = 0; axis < 3; ++axis, number /= 2) {
            if (float& offset = matrix[3][axis]; number % 2 != 0) {
                offset = std::nextafter(offset, std::numeric_limits<float>::max());
            }
        }
    }
    return matrices;
}

void dropEmptyMembers(Json& json) { // NOLINT(misc-no-recursion): the exporter's own JSON is shallow.
    for (auto member = json.begin(); json.is_structured() && member != json.end();) {
        if (json.is_object() && member->empty()) {
            member = json.erase(member);
        } else {
            dropEmptyMembers(*member++);
        }
    }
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
}

bool GltfBuilder::expect(const Result<>& check) {
    if (m_validity && !check) {
        m_validity = inObject(check.error(), m_subject);
    }
    return check.has_value();
}

int GltfBuilder::addMesh(const GltfName& name, std::span<const Piece> pieces) {
    std::vector<Mesh> meshes(pieces.size());
    std::vector<Mesh*> lightmapped;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto [source, material] = pieces[index];
        if (!expect(checkValid(*source)) || (material != nullptr && !expect(checkValid(*material, *source)))) {
            return none;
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
    Json primitives;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        primitives.push_back(addPrimitive(meshes[index], pieces[index].material));
    }
    return m_hierarchy.addMesh(name, primitives.dump());
}

int GltfBuilder::addMesh(const GltfName& name, const Mesh& mesh, const Material* material) {
    return addMesh(name, std::array{Piece{&mesh, material}});
}

Json GltfBuilder::addPrimitive(const Mesh& mesh, const Material* material) {
    Json attributes;
    attributes["POSITION"] = m_accessors.add(column(mesh, &Mesh::Vertex::position), Use::Positions);
    attributes["NORMAL"] = m_accessors.add(column(mesh, &Mesh::Vertex::normal), Use::Attribute);
    Json primitive;
    primitive["mode"] = TINYGLTF_MODE_TRIANGLES;
    primitive["indices"] = addIndices(mesh);
    if (!mesh.bindings.empty()) {
        addBindings(attributes, mesh.bindings);
    }
    if (material != nullptr) {
        expect(checkDerivedAttributes(mesh));
        addSurface(attributes, mesh);
        primitive["material"] = addMaterial(*material);
    }
    primitive["attributes"] = std::move(attributes);
    return primitive;
}

int GltfBuilder::addIndices(const Mesh& mesh) {
    return mesh.vertices.size() < UINT16_MAX
               ? m_accessors.add(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()), Use::Indices)
               : m_accessors.add(mesh.indices, Use::Indices);
}

void GltfBuilder::addSurface(Json& attributes, const Mesh& mesh) {
    attributes["TEXCOORD_0"] = m_accessors.add(column(mesh, &Mesh::Vertex::uv), Use::Attribute);
    if (!mesh.secondUvs.empty()) {
        attributes["TEXCOORD_1"] = m_accessors.add(mesh.secondUvs, Use::Attribute);
    }
    if (!mesh.tangents.empty()) {
        attributes["TANGENT"] = m_accessors.add(mesh.tangents, Use::Attribute);
    }
    if (!mesh.colors.empty()) {
        std::vector<glm::vec4> colors; // Other formats allow colours beyond black and white, and glTF does not.
        std::ranges::transform(mesh.colors, std::back_inserter(colors),
                               [](const glm::vec4& color) { return glm::clamp(color, 0.0F, 1.0F); });
        attributes["COLOR_0"] = m_accessors.add(colors, Use::Attribute);
    }
}

void GltfBuilder::addBindings(Json& attributes, std::span<const Mesh::Binding> bindings) {
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    std::ranges::transform(bindings, std::back_inserter(joints), &Mesh::Binding::joints);
    std::ranges::transform(bindings, std::back_inserter(weights), &Mesh::Binding::weights);
    attributes["JOINTS_0"] = m_accessors.add(joints, Use::Attribute);
    attributes["WEIGHTS_0"] = m_accessors.add(weights, Use::Attribute);
}

int GltfBuilder::addNode(int parent, const Node& node) {
    expect(checkValid(node.pose));
    expect(checkFinite(node.extras));
    expect(checkFinite(node.extensions));
    return m_hierarchy.addNode(parent, node);
}

int GltfBuilder::repeat(const GltfHierarchy::Section& section, const GltfHierarchy::Placement& placement) {
    expect(checkValid(placement.pose));
    return m_hierarchy.repeat(section, placement, [this](int original) {
        auto& [matrices, repeats] = m_bindMatrices.at(original);
        return m_accessors.add(marked(matrices, ++repeats), Use::BindMatrices);
    });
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
    const int translation = m_accessors.add(positions, Use::Instances);
    const int rotation = m_accessors.add(turns, Use::Instances);
    return {{extension, {{"attributes", {{"TRANSLATION", translation}, {"ROTATION", rotation}}}}}};
}

int GltfBuilder::addSkin(const GltfName& name, std::vector<int> joints, std::span<const Pose> poses) {
    std::vector<glm::mat4> unbinding;
    for (const Pose& pose : poses) {
        unbinding.emplace_back(pose.inverse().matrix());
    }
    const int accessor = m_accessors.add(unbinding, Use::BindMatrices);
    m_bindMatrices.try_emplace(accessor, BindMatrices{std::move(unbinding)});
    return m_hierarchy.addSkin(name, std::move(joints), accessor);
}

std::vector<GltfBuilder::Sampler> GltfBuilder::addSamplers(const Track& track) {
    expect(checkValid(track));
    std::vector<Sampler> samplers;
    const auto add = [&](Path path, const auto& keys) {
        if (!keys.empty()) {
            samplers.push_back(addKeys(m_accessors, path, keys));
        }
    };
    add(Path::Translation, track.positions);
    add(Path::Rotation, track.orientations);
    add(Path::Scale, track.scales);
    return samplers;
}

void GltfBuilder::addAnimation(std::string name, std::vector<Channel> channels, const Json& extras) {
    if (!channels.empty()) {
        m_animations.push_back({std::move(name), std::move(channels)});
        appendJsonMember(m_animations.back().extras, "extras", extras);
    }
}

void GltfBuilder::appendAnimation(std::string& text, const Animation& animation) {
    constexpr std::array paths{"translation", "rotation", "scale"};
    const auto out = std::back_inserter(text);
    std::vector<Sampler> samplers;
    std::map<Sampler, std::size_t> indices;
    appendNamedJson(text, animation.name);
    appendJsonList(text, "channels", animation.channels, [&](const Channel& channel) {
        const auto [known, isNew] = indices.try_emplace(channel.sampler, samplers.size());
        if (isNew) {
            samplers.push_back(channel.sampler);
        }
        fmt::format_to(out, FMT_COMPILE(R"({{"sampler":{},"target":{{"node":{},"path":"{}"}}}})"), known->second,
                       channel.node, paths[static_cast<std::size_t>(channel.sampler.path)]);
    });
    appendJsonList(text, "samplers", samplers, [&](const Sampler& sampler) {
        fmt::format_to(out, FMT_COMPILE(R"({{"input":{},"output":{}{}}})"), sampler.times, sampler.values,
                       sampler.path == Path::Scale ? R"(,"interpolation":"STEP")" : "");
    });
    text.append(animation.extras) += '}';
}

void GltfBuilder::useExtension(const std::string& name, const Json& content) {
    if (std::ranges::find(m_gltf.extensionsUsed, name) == m_gltf.extensionsUsed.end()) {
        m_gltf.extensionsUsed.push_back(name);
    }
    if (!content.is_null()) {
        m_gltf.extensions[name] = toValue(content);
    }
}

void GltfBuilder::setSceneExtras(Json extras) {
    dropEmptyMembers(extras);
    m_sceneExtras = extras.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<std::string> GltfBuilder::write(bool binary) {
    return m_validity.and_then([this] { return m_hierarchy.checkNames(); }).map([&] {
        if (std::vector<unsigned char> buffer = m_accessors.takeBuffer(); !buffer.empty()) {
            m_gltf.buffers.emplace_back().data = std::move(buffer);
        }
        std::ostringstream stream;
        tinygltf::TinyGLTF().WriteGltfSceneToStream(&m_gltf, stream, !binary, binary);
        m_gltf.buffers.clear();
        return withRootMembers(stream.view(), [&](std::string& text) {
            m_accessors.appendJson(text);
            appendJsonList(text, "animations", m_animations,
                           [&](const Animation& animation) { appendAnimation(text, animation); });
            text.append(R"(,"extras":)").append(m_rootExtras);
            m_hierarchy.appendJson(text, m_sceneExtras);
        });
    });
}

} // namespace hoophole
