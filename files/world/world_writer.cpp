#include "core/sim/math/overloaded.h"
#include "files/world/world_fields.h"
#include "files/world/world_json.h"

#include <map>
#include <nlohmann/json.hpp>

namespace hoophole {

namespace {

using Json = nlohmann::ordered_json;

/// A class, so that its overloads can call each other in any order.
struct Writer {
    template <class Value>
        requires std::is_arithmetic_v<Value>
    static Json write(Value value) {
        return value;
    }
    static Json write(const Vec2& vector) { return {vector.x, vector.y}; }
    static Json write(const Vec3& vector) { return {vector.x, vector.y, vector.z}; }
    static Json write(const Quat& turn) { return {turn.x, turn.y, turn.z, turn.w}; }
    static Json write(const NetDef::Link& link) { return {link.a, link.b}; }
    static Json write(const Polytope::Face& face) { return face.corners; }
    static Json write(const Polytope& hull) {
        return {{"vertices", write(hull.vertices)}, {"faces", write(hull.faces)}};
    }
    static Json write(Role role) { return nameOf(role); }
    static Json write(HoleControl control) { return holeControlNames[static_cast<std::size_t>(control)]; }

    static Json write(const Shape& shape) {
        return std::visit(Overloaded{[](const TorusShape& torus) { return typed("torus", write(torus)); },
                                     [](const BoxShape& box) { return typed("box", write(box)); },
                                     [](const HullShape& hull) { return typed("hull", write(*hull.polytope)); },
                                     [](const CompoundShape& compound) {
                                         return typed("compound", {{"pieces", write(*compound.pieces)}});
                                     }},
                          shape);
    }

    template <class Item>
    static Json write(const std::vector<Item>& items) {
        Json list = Json::array();
        for (const Item& item : items) {
            list.push_back(write(item));
        }
        return list;
    }

    template <class Value>
    static Json write(const std::optional<Value>& value) {
        return value ? write(*value) : Json();
    }

    template <class Value>
    static Json write(const OmittedIfZero<const Value>& field) {
        return field.value != Value() ? write(field.value) : Json();
    }

    template <HasFields Def>
    static Json write(const Def& def) {
        Json fields = Json::object();
        eachField(def, [&](const char* key, const auto& field) {
            if (Json value = write(field); !value.is_null()) {
                fields[key] = std::move(value);
            }
        });
        return fields;
    }

    static Json typed(const char* type, const Json& fields) {
        Json shape{{"type", type}};
        shape.update(fields);
        return shape;
    }
};

/// Equal bodies are stored once.
class BodyList {
public:
    Json bodies = Json::array();

    std::size_t indexOf(const BodyDef& body) {
        const auto [known, isNew] = m_byAddress.try_emplace(&body);
        if (isNew) {
            Json json = Writer::write(body);
            known->second = m_byText.try_emplace(json.dump(), bodies.size()).first->second;
            if (known->second == bodies.size()) {
                bodies.push_back(std::move(json));
            }
        }
        return known->second;
    }

private:
    std::map<const BodyDef*, std::size_t> m_byAddress;
    std::map<std::string, std::size_t> m_byText;
};

} // namespace

std::string worldDefExtras(const WorldDef& def) {
    BodyList bodies;
    Json objects = Json::array();
    std::map<ObjectId, std::size_t> places;
    for (const ObjectDef& object : def.objects) {
        const std::size_t body = bodies.indexOf(*object.body);
        if (isMember(object.id)) {
            const auto& [at, turn] = object.motion.pose;
            objects[places.at(ownerOf(object.id))]["members"].push_back(
                {body, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w});
        } else {
            places[object.id] = objects.size();
            objects.emplace_back(Json{{"name", object.name}, {"body", body}}).update(Writer::write(object.motion));
            if (object.launchDelay > 0) {
                objects.back()["launchDelay"] = object.launchDelay;
            }
        }
    }
    Json extras;
    Json& world =
        extras["hoophole"]["world"] = {{"version", worldDefVersion}, {"settings", Writer::write(def.settings)}};
    world["bodies"] = std::move(bodies.bodies);
    world["objects"] = std::move(objects);
    return extras.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace hoophole
