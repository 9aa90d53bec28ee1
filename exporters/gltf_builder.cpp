#include "exporters/gltf_builder.h"

#include "exporters/png.h"

#include <algorithm>
#include <sstream>

namespace hoophole {
namespace {

constexpr const char* unlitExtension = "KHR_materials_unlit";

template <class Item>
int append(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size() - 1);
}

template <class Item>
int indexOrAppend(std::vector<Item>& items, Item item) {
    const auto found = std::ranges::find(items, item);
    return found != items.end() ? static_cast<int>(found - items.begin()) : append(items, std::move(item));
}

/// tinygltf writes an empty object or list as null, so those are left out.
tinygltf::Value toValue(const Json& json) {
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

} // namespace

GltfBuilder::GltfBuilder() {
    m_gltf.asset.version = "2.0";
    m_gltf.asset.generator = "Hoophole " HOOPHOLE_VERSION;
    m_gltf.scenes.emplace_back().name = "Scene";
    m_gltf.defaultScene = 0;
}

int GltfBuilder::addMesh(const std::string& name, const Mesh& mesh, const Material& material) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = addAttribute(mesh, &Mesh::Vertex::position);
    const Bounds bounds = mesh.bounds();
    m_gltf.accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    m_gltf.accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    primitive.attributes["NORMAL"] = addAttribute(mesh, &Mesh::Vertex::normal);
    if (material.texture) {
        primitive.attributes["TEXCOORD_0"] = addAttribute(mesh, &Mesh::Vertex::uv);
    }
    primitive.indices = addIndices(mesh);
    primitive.material = addMaterial(material);
    tinygltf::Mesh gltfMesh;
    gltfMesh.name = name;
    gltfMesh.primitives.push_back(std::move(primitive));
    return append(m_gltf.meshes, std::move(gltfMesh));
}

int GltfBuilder::addRoot(const std::string& name, const Pose& pose, const Json& extras) {
    tinygltf::Node node;
    node.name = name;
    node.translation = {pose.position.x, pose.position.y, pose.position.z};
    node.rotation = {pose.orientation.x, pose.orientation.y, pose.orientation.z, pose.orientation.w};
    node.extras = toValue(extras);
    return m_gltf.scenes.front().nodes.emplace_back(append(m_gltf.nodes, std::move(node)));
}

int GltfBuilder::addChild(int parent, const std::string& name, int mesh, const Pose& pose) {
    tinygltf::Node node;
    node.name = name;
    node.mesh = mesh;
    if (pose != Pose()) {
        node.translation = {pose.position.x, pose.position.y, pose.position.z};
        node.rotation = {pose.orientation.x, pose.orientation.y, pose.orientation.z, pose.orientation.w};
    }
    const int index = append(m_gltf.nodes, std::move(node));
    return m_gltf.nodes[static_cast<std::size_t>(parent)].children.emplace_back(index);
}

void GltfBuilder::setSceneExtras(const Json& extras) {
    m_gltf.scenes.front().extras = toValue(extras);
}

std::string GltfBuilder::write(bool binary) const {
    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&m_gltf, stream, !binary, binary);
    return std::move(stream).str();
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

template <class Value>
int GltfBuilder::addAttribute(const Mesh& mesh, Value Mesh::Vertex::* member) {
    std::vector<Value> values;
    std::ranges::transform(mesh.vertices, std::back_inserter(values), member);
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(values.data(), values.size() * sizeof(Value), TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = Value::length() == 3 ? TINYGLTF_TYPE_VEC3 : TINYGLTF_TYPE_VEC2;
    accessor.count = values.size();
    return append(m_gltf.accessors, std::move(accessor));
}

int GltfBuilder::addIndices(const Mesh& mesh) {
    const auto store = [&](const auto& indices) {
        return addView(indices.data(), indices.size() * sizeof(indices[0]), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    };
    const bool small = mesh.vertices.size() < UINT16_MAX;
    tinygltf::Accessor accessor;
    accessor.bufferView =
        small ? store(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end())) : store(mesh.indices);
    accessor.componentType = small ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.count = mesh.indices.size();
    return append(m_gltf.accessors, std::move(accessor));
}

int GltfBuilder::addMaterial(const Material& material) {
    tinygltf::Material gltf;
    gltf.name = material.name;
    gltf.emissiveFactor = {0, 0, 0};
    gltf.doubleSided = material.doubleSided;
    gltf.alphaMode = material.masked ? "MASK" : "OPAQUE";
    if (material.opacity < 1) {
        gltf.alphaMode = "BLEND";
    }
    tinygltf::PbrMetallicRoughness& pbr = gltf.pbrMetallicRoughness;
    pbr.baseColorFactor = {linearFromSrgb(material.color.r), linearFromSrgb(material.color.g),
                           linearFromSrgb(material.color.b), material.opacity};
    pbr.metallicFactor = material.metallic;
    pbr.roughnessFactor = material.roughness;
    if (material.texture) {
        pbr.baseColorTexture.index = addTexture(material);
    }
    if (material.unlit) {
        gltf.extensions[unlitExtension] = tinygltf::Value(tinygltf::Value::Object());
        indexOrAppend(m_gltf.extensionsUsed, std::string(unlitExtension));
    }
    return indexOrAppend(m_gltf.materials, std::move(gltf));
}

int GltfBuilder::addTexture(const Material& material) {
    const auto known = std::ranges::find_if(m_textures, [&](const auto& texture) {
        return texture.second == material.tiled && *texture.first == *material.texture;
    });
    if (known != m_textures.end()) {
        return static_cast<int>(known - m_textures.begin());
    }
    m_textures.emplace_back(material.texture, material.tiled);

    const std::string png = encodePng(*material.texture);
    tinygltf::Image image;
    image.name = material.name;
    image.mimeType = "image/png";
    image.bufferView = addView(png.data(), png.size(), 0);
    tinygltf::Sampler sampler;
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.wrapS = sampler.wrapT = material.tiled ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    tinygltf::Texture texture;
    texture.source = append(m_gltf.images, std::move(image));
    texture.sampler = indexOrAppend(m_gltf.samplers, std::move(sampler));
    return append(m_gltf.textures, std::move(texture));
}

} // namespace hoophole
