#include "exporters/validity.h"

#include "core/sim/defs/def_check.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// The Khronos validator's, for the length of a unit vector.
constexpr double unitTolerance = 0.0005;

/// Once it is stored as a 32-bit float.
bool isFinite(double number) {
    return std::abs(number) <= std::numeric_limits<float>::max();
}

template <class Vector>
bool allFinite(const Vector& vector) {
    return isFinite(glm::length(glm::vec<Vector::length(), double>(vector)));
}

template <class Vector>
bool isUnit(const Vector& vector) {
    return std::abs(static_cast<double>(glm::length(vector)) - 1) <= unitTolerance;
}

bool isShare(double number) {
    return number >= 0 && number <= 1;
}

Result<> checkUvs(const Mesh& mesh) {
    if (!std::ranges::all_of(mesh.vertices, allFinite<glm::vec2>, &Mesh::Vertex::uv) ||
        !std::ranges::all_of(mesh.secondUvs, allFinite<glm::vec2>)) {
        return fail("cannot be exported, because a vertex has texture coordinates that are not finite");
    }
    return {};
}

Result<> checkVertices(const Mesh& mesh) {
    if (!std::ranges::all_of(mesh.vertices, allFinite<glm::vec3>, &Mesh::Vertex::position)) {
        return fail("cannot be exported, because a vertex has a position that is not finite");
    }
    if (!std::ranges::all_of(mesh.vertices, isUnit<glm::vec3>, &Mesh::Vertex::normal)) {
        return fail("cannot be exported, because a vertex has a normal that is not of unit length");
    }
    if (!std::ranges::all_of(mesh.colors, allFinite<glm::vec4>)) {
        return fail("cannot be exported, because a vertex has a colour that is not finite");
    }
    if (!std::ranges::all_of(mesh.bindings, [](const Mesh::Binding& binding) {
            return isUnit(glm::dot(binding.weights, glm::vec4(1)));
        })) {
        return fail("cannot be exported, because a vertex has skin weights that do not add up to 1");
    }
    return {};
}

template <class Value, class Test>
bool areValid(const std::vector<Key<Value>>& keys, Test isValidValue) {
    const auto storedTime = [](const Key<Value>& key) { return static_cast<float>(key.time); };
    return std::ranges::all_of(keys, isValidValue, &Key<Value>::value) &&
           std::ranges::adjacent_find(keys, std::greater_equal(), storedTime) == keys.end();
}

} // namespace

Result<> checkValid(const Mesh& mesh) {
    if (mesh.indices.empty()) {
        return fail("cannot be exported, because a mesh or a collider has no triangles");
    }
    const std::size_t count = mesh.vertices.size();
    const std::array sizes{mesh.colors.size(), mesh.secondUvs.size(), mesh.tangents.size(), mesh.bindings.size()};
    if (mesh.indices.size() % 3 != 0 || std::ranges::max(mesh.indices) >= count ||
        std::ranges::any_of(sizes, [&](std::size_t size) { return size != 0 && size != count; })) {
        return fail("cannot be exported, because a triangle has a vertex that is missing or incomplete");
    }
    return checkVertices(mesh).and_then([&] { return checkUvs(mesh); });
}

Result<> checkDerivedAttributes(const Mesh& mesh) {
    if (!std::ranges::all_of(mesh.tangents, [](const glm::vec4& tangent) {
            return isUnit(glm::vec3(tangent)) && std::abs(tangent.w) == 1;
        })) {
        return fail("cannot be exported, because a vertex has a tangent that is not of unit length");
    }
    return checkUvs(mesh);
}

Result<> checkValid(const Material& material, const Mesh& mesh) {
    const std::array shares{material.color.r,   material.color.g,  material.color.b,          material.opacity,
                            material.roughness, material.metallic, material.occlusionStrength};
    const std::array amounts{material.alphaCutoff, material.emission.r, material.emission.g, material.emission.b};
    if (!std::ranges::all_of(shares, isShare) || !isFinite(material.normalScale) ||
        !std::ranges::all_of(amounts, [](double amount) { return amount >= 0 && isFinite(amount); })) {
        return fail("cannot be exported, because its material {0} has a value that is out of range", material.name);
    }
    return tryEach(Material::maps, [&](const auto member) -> Result<> {
        const Texture& map = material.*member;
        const auto& [offset, rotation, scale] = map.transform;
        if (map && ((map.usesSecondUvs && mesh.secondUvs.empty()) || !allFinite(offset) || !isFinite(rotation) ||
                    !allFinite(scale))) {
            return fail("cannot be exported, because a map of its material {0} has no usable texture coordinates",
                        material.name);
        }
        return {};
    });
}

Result<> checkValid(const Pose& pose) {
    if (!allFinite(pose.position) || !isUnit(pose.orientation)) {
        return fail("cannot be exported, because a position or a rotation is not finite");
    }
    return {};
}

Result<> checkValid(const Track& track) {
    if (!areValid(track.positions, allFinite<Vec3>) || !areValid(track.orientations, isUnit<Quat>) ||
        !areValid(track.scales, allFinite<Vec3>)) {
        return fail("cannot be exported, because a clip has keyframes that are not finite or not in order");
    }
    return {};
}

Result<> checkValid(const BodyDef& body) {
    if (const Problem problem = problemOf(body)) {
        return fail("cannot be exported, because its physics could not be played: {0}", *problem);
    }
    return {};
}

Result<> checkFinite(const Json& json) { // NOLINT(misc-no-recursion): the exporter's own JSON is shallow.
    if (json.is_number_float() && !std::isfinite(json.get<double>())) {
        return fail("cannot be exported, because one of its values is not finite");
    }
    return json.is_structured() ? tryEach(json, checkFinite) : Result<>();
}

} // namespace hoophole
