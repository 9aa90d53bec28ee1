#include "core/sim/math/overloaded.h"
#include "core/sim/math/required.h"
#include "files/world/world_fields.h"
#include "files/world/world_json.h"

#include <map>
#include <nlohmann/json.hpp>

namespace hoophole {

namespace {

/// Goes straight to text: a tree of JSON values would be slower, and would make the WebAssembly module larger.
class Writer {
public:
    std::string text;

    void write(double number) {
        std::array<char, 64> digits{};
        // nlohmann's own conversion, which reads back exactly, and ignores the locale.
        text.append(digits.data(), nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), number));
    }
    void write(int whole) { text += std::to_string(whole); }
    void write(std::size_t whole) { text += std::to_string(whole); }
    void write(bool flag) { text += flag ? "true" : "false"; }
    void write(const Vec2& vector) { writeTuple(vector.x, vector.y); }
    void write(const Vec3& vector) { writeTuple(vector.x, vector.y, vector.z); }
    void write(const Quat& turn) { writeTuple(turn.x, turn.y, turn.z, turn.w); }
    void write(const NetDef::Link& link) { writeTuple(link.a, link.b); }
    void write(const Polytope::Face& face) { write(face.corners); }
    void write(Role role) { write(nameOf(role)); }
    void write(HoleControl control) { write(holeControlNames[static_cast<std::size_t>(control)]); }
    /// One of the format's own words, which need no escapes.
    void write(std::string_view word) { text.append("\"").append(word).append("\""); }

    template <class... Values>
    void writeTuple(const Values&... values) {
        text += '[';
        ((beginItem(), write(values)), ...);
        text += ']';
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        text += '[';
        for (const Item& item : items) {
            beginItem();
            write(item);
        }
        text += ']';
    }

    template <class Def>
        requires HasFields<Def> || std::same_as<Def, Polytope> || std::same_as<Def, Shape>
    void write(const Def& def) {
        text += '{';
        writeMembers(def);
        text += '}';
    }

    template <HasFields Def>
    void writeMembers(const Def& def) {
        eachField(def, [this](const char* key, const auto& field) { this->writeMember(key, field); });
    }

    void writeMembers(const Polytope& hull) {
        writeMember("vertices", hull.vertices);
        writeMember("faces", hull.faces);
    }

    void writeMembers(const Shape& shape) {
        require(shape.index() < shapeTypeNames.size()); // Only guests have other shapes.
        writeMember("type", shapeTypeNames[shape.index()]);
        std::visit(Overloaded{[&](const TorusShape& torus) { writeMembers(torus); },
                              [&](const BoxShape& box) { writeMembers(box); },
                              [&](const HullShape& hull) { writeMembers(*hull.polytope); },
                              [&](const CompoundShape& compound) { writeMember("pieces", *compound.pieces); },
                              [](const auto& /*other*/) {}},
                   shape);
    }

    template <class Value>
    void writeMember(std::string_view key, const Value& value) {
        beginMember(key);
        write(value);
    }

    template <class Value>
    void writeMember(std::string_view key, const std::optional<Value>& value) {
        if (value) {
            writeMember(key, *value);
        }
    }

    template <class Value>
    void writeMember(std::string_view key, const OmittedIfZero<const Value>& field) {
        if (field.value != Value()) {
            writeMember(key, field.value);
        }
    }

    void beginMember(std::string_view key) {
        beginItem();
        write(key);
        text += ':';
    }

    void beginItem() {
        if (!text.empty() && text.back() != '[' && text.back() != '{') {
            text += ',';
        }
    }
};

/// Equal bodies are stored once.
class BodyList {
public:
    Writer items;

    std::size_t indexOf(const BodyDef& body) {
        const auto [known, isNew] = m_byAddress.try_emplace(&body);
        if (isNew) {
            const auto [equal, isFirst] = m_byText.try_emplace(jsonOf(body), m_byText.size());
            known->second = equal->second;
            if (isFirst) {
                items.beginItem();
                items.text += equal->first;
            }
        }
        return known->second;
    }

private:
    std::map<const BodyDef*, std::size_t> m_byAddress;
    std::map<std::string, std::size_t> m_byText;
};

} // namespace

std::string jsonOf(const BodyDef& body) {
    Writer writer;
    writer.write(body);
    return std::move(writer.text);
}

std::string jsonOf(const WorldSettings& settings) {
    Writer writer;
    writer.write(settings);
    return std::move(writer.text);
}

std::string worldDefExtras(const WorldDef& def) {
    BodyList bodies;
    std::map<ObjectId, Writer> members; // By their owner.
    for (const ObjectDef& object : def.objects) {
        if (const std::size_t body = bodies.indexOf(*object.body); isMember(object.id)) {
            const auto& [at, turn] = object.motion.pose;
            Writer& list = members[ownerOf(object.id)];
            list.beginItem();
            list.writeTuple(body, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w);
        }
    }
    Writer writer{R"({"hoophole":{"world":{)"};
    writer.writeMember("version", worldDefVersion);
    writer.writeMember("settings", def.settings);
    writer.text += R"(,"bodies":[)" + bodies.items.text + R"(],"objects":[)";
    for (const ObjectDef& object : def.objects) {
        if (isMember(object.id)) {
            continue;
        }
        writer.beginItem();
        writer.text += R"({"name":)";
        writer.text += nlohmann::json(object.name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        writer.writeMember("body", bodies.indexOf(*object.body));
        writer.writeMembers(object.motion);
        writer.writeMember("launchDelay", OmittedIfZero{object.launchDelay});
        if (const auto own = members.find(object.id); own != members.end()) {
            writer.text += R"(,"members":[)" + own->second.text + ']';
        }
        writer.text += '}';
    }
    return writer.text + "]}}}";
}

} // namespace hoophole
