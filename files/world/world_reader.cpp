#include "core/sim/defs/def_check.h"
#include "core/sim/search/hull.h"
#include "files/world/gltf_container.h"
#include "files/world/json_scan.h"
#include "files/world/json_tree.h"
#include "files/world/world_fields.h"
#include "files/world/world_json.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace hoophole {

namespace {

constexpr std::size_t mostHullVertices = 1024;

/// A value in the document, with the way to it for error messages.
struct Place {
    const JsonValue& json;
    const Place* parent = nullptr;
    std::string_view key; ///< Empty for an item of a list.
    std::size_t index = 0;
    bool isPatch = false; ///< It is read over a value, which keeps whatever it does not name.

    [[nodiscard]] Place item(std::size_t at) const { return {json.items()[at], this, {}, at}; }
    /// Its value is null if there is no such member.
    [[nodiscard]] Place member(std::string_view name) const { return {json[name], this, name, 0, isPatch}; }
    /// Whether it is a member that a patch does not name.
    [[nodiscard]] bool isKept() const { return isPatch && &json == &JsonValue::missing; }
    /// The same place, to be read over nothing.
    [[nodiscard]] Place whole() const { return {json, parent, key, index}; }
    [[nodiscard]] std::string path() const {
        if (parent == nullptr) {
            return std::string(key);
        }
        const std::string before = parent->path();
        return key.empty() ? before + '[' + std::to_string(index) + ']'
                           : before + (before.empty() ? "" : ".") + std::string(key);
    }
};

/// In quotes, and cut short. It is valid UTF-8, as the parser has checked.
std::string inQuotes(std::string_view key) {
    std::size_t length = std::min<std::size_t>(key.size(), 40);
    while (length < key.size() && (static_cast<unsigned char>(key[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    std::string text(key.substr(0, length));
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '?');
    return '"' + text + '"';
}

/// Stops at the first error. Each `read` returns whether it succeeded.
class Reader {
public:
    std::string error;
    bool hasChanged = false; ///< Whether what was read may differ from what it was read over.

    template <class Def>
    bool readPatch(std::string_view text, Def& def) {
        const JsonTree tree(text);
        if (!tree.root().isObject()) {
            error = tree.isValid() ? "the JSON must be an object" : "the text is not valid JSON";
            return false;
        }
        m_mayLackFaces = true;
        const Place root{.json = tree.root(), .isPatch = true};
        return read(root, def) && (!hasChanged || passes(root, problemOf(def)));
    }

    bool read(const Place& place, WorldDef& def) {
        std::vector<BodyDef> bodies;
        if (!hasOnly(place, {"version", "settings", "bodies", "objects"}) ||
            !read(place.member("settings"), def.settings) ||
            !passes(place.member("settings"), problemOf(def.settings)) || !read(place.member("bodies"), bodies)) {
            return false;
        }
        const Place bodyList = place.member("bodies");
        for (BodyDef& body : bodies) {
            if (!passes(bodyList.item(m_bodies.size()), problemOf(body))) {
                return false;
            }
            m_bodies.push_back(std::make_shared<const BodyDef>(std::move(body)));
        }
        if (!read(place.member("objects"), def.objects)) {
            return false;
        }
        std::ranges::move(m_members, std::back_inserter(def.objects));
        return true;
    }

private:
    bool expect(bool holds, const Place& place, const char* what) {
        if (!holds) {
            error = place.path() +
                    (place.json.isNull() && !place.isPatch ? " is missing" : std::string(" must be ") + what);
        }
        return holds;
    }

    bool passes(const Place& place, const Problem& problem) {
        if (problem) {
            const std::string path = place.path();
            error = path + (path.empty() ? "" : ": ") + *problem;
        }
        return !problem;
    }

    bool hasOnly(const Place& place, const std::vector<std::string_view>& keys) {
        if (!expect(place.json.isObject(), place, "an object")) {
            return false;
        }
        for (std::span members = place.json.keysAndValues(); !members.empty(); members = members.subspan(2)) {
            const bool removes = m_mayRemoveKeys && members[1].isNull();
            if (!removes && std::ranges::find(keys, members[0].text()) == keys.end()) {
                return passes(place, "it has the unknown key " + inQuotes(members[0].text()));
            }
        }
        return true;
    }

    template <class Value>
    void assign(Value& field, const Value& value) {
        hasChanged = hasChanged || field != value;
        field = value;
    }

    bool read(const Place& place, double& number) {
        assign(number, place.json.number());
        return expect(place.json.isNumber(), place, "a number");
    }

    /// Tools that pass a file on may write 3 as 3.0.
    template <std::integral Whole>
    bool read(const Place& place, Whole& whole) {
        auto number = static_cast<double>(whole);
        if (!read(place, number) ||
            !expect(number == std::floor(number) && number >= 0 && number <= 1e9, place, "a whole number from 0")) {
            return false;
        }
        whole = static_cast<Whole>(number);
        return true;
    }

    bool read(const Place& place, bool& flag) {
        assign(flag, place.json.flag());
        return expect(place.json.isFlag(), place, "true or false");
    }

    template <class... Numbers>
    bool readTuple(const Place& place, const char* what, Numbers&... numbers) {
        std::size_t index = 0;
        return expect(place.json.isList() && place.json.items().size() == sizeof...(numbers), place, what) &&
               (read(place.item(index++), numbers) && ...);
    }

    bool read(const Place& place, Vec2& vector) { return readTuple(place, "2 numbers", vector.x, vector.y); }
    bool read(const Place& place, Vec3& vector) { return readTuple(place, "3 numbers", vector.x, vector.y, vector.z); }
    bool read(const Place& place, Quat& turn) { return readTuple(place, "4 numbers", turn.x, turn.y, turn.z, turn.w); }
    bool read(const Place& place, NetDef::Link& link) { return readTuple(place, "2 indices", link.a, link.b); }
    bool read(const Place& place, Role& role) { return readName(place, roleNames, "a known role", role); }
    bool read(const Place& place, HoleControl& control) {
        return readName(place, holeControlNames, "still, path, player or bot", control);
    }

    template <class Enum>
    bool readName(const Place& place, std::span<const std::string_view> names, const char* what, Enum& value) {
        const auto found = std::ranges::find(names, place.json.text());
        assign(value, static_cast<Enum>(found - names.begin()));
        return expect(found != names.end(), place, what);
    }

    bool read(const Place& place, Shape& shape) {
        if (!expect(place.json.isObject(), place, "an object")) {
            return false;
        }
        const Place named = place.member("type");
        std::size_t type = shape.index();
        if (!named.isKept() && !readName(named, shapeTypeNames, "torus, box, hull or compound", type)) {
            return false;
        }
        if (place.isPatch && type == shape.index()) {
            return readShape(place, shape);
        }
        static_assert(std::is_same_v<std::variant_alternative_t<3, Shape>, CompoundShape>);
        static const std::array<Shape, 4> blank{TorusShape{}, BoxShape{}, HullShape{}, CompoundShape{}};
        shape = blank[type];
        m_mayRemoveKeys = place.isPatch;
        const bool ok = readShape(place.whole(), shape);
        m_mayRemoveKeys = false;
        return ok;
    }

    /// The keys of the type that it has.
    bool readShape(const Place& place, Shape& shape) {
        if (auto* torus = std::get_if<TorusShape>(&shape)) {
            return read(place, *torus, {"type"});
        }
        if (auto* box = std::get_if<BoxShape>(&shape)) {
            return read(place, *box, {"type"});
        }
        std::vector<Polytope> pieces;
        if (auto* hull = std::get_if<HullShape>(&shape)) {
            if (!readHull(place, {"type", "vertices", "faces"}, pieces, hull->polytope.get())) {
                return false;
            }
            hull->polytope = std::make_shared<const Polytope>(std::move(pieces.front()));
            return true;
        }
        const Place list = place.member("pieces");
        bool ok = hasOnly(place, {"type", "pieces"}) && (list.isKept() || expect(list.json.isList(), list, "a list"));
        for (std::size_t index = 0; ok && index < list.json.items().size(); ++index) {
            ok = readHull(list.item(index), {"vertices", "faces"}, pieces);
        }
        if (!list.isKept()) {
            hasChanged = true;
            shape = CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
        }
        return ok;
    }

    /// `before` is the hull that a patch is read over.
    bool readHull(const Place& place, const std::vector<std::string_view>& keys, std::vector<Polytope>& hulls,
                  const Polytope* before = nullptr) {
        std::vector<Vec3> vertices;
        std::vector<std::vector<std::size_t>> faces;
        if (before != nullptr) {
            vertices = before->vertices;
            std::ranges::transform(before->faces, std::back_inserter(faces), &Polytope::Face::corners);
        }
        const auto isPolygon = [&](const std::vector<std::size_t>& face) {
            return face.size() >= 3 && std::ranges::max(face) < vertices.size();
        };
        if (!hasOnly(place, keys) || !readMember(place, "vertices", vertices) ||
            !expect(vertices.size() <= mostHullVertices, place.member("vertices"), "at most 1024 points")) {
            return false;
        }
        // The faces that a hull had suit only the vertices that it had.
        const Place faceList = place.member("faces");
        if (m_mayLackFaces && faceList.json.isNull() && !(faceList.isKept() && place.member("vertices").isKept())) {
            return addHullOf(place.member("vertices"), vertices, hulls);
        }
        if (!readMember(place, "faces", faces) || !expect(std::ranges::all_of(faces, isPolygon), place.member("faces"),
                                                          "lists of 3 or more indices of vertices")) {
            return false;
        }
        hulls.emplace_back(std::move(vertices), faces);
        return true;
    }

    bool addHullOf(const Place& place, std::span<const Vec3> points, std::vector<Polytope>& hulls) {
        constexpr double furthest = 1e6;
        const auto isNear = [](const Vec3& point) { return glm::length(point) <= furthest; };
        hasChanged = true;
        return expect(std::ranges::all_of(points, isNear), place, "within 1,000 km of the origin") &&
               expect(points.size() >= 4 && hulls.emplace_back(hullOf(points)).faces.size() >= 4, place,
                      "4 or more points that are not in one plane");
    }

    template <class Value>
    bool readMember(const Place& place, const char* key, Value&& value) {
        const Place member = place.member(key);
        return member.isKept() || read(member, value);
    }

    template <class Item>
    bool read(const Place& place, std::vector<Item>& items) {
        if (!expect(place.json.isList(), place, "a list")) {
            return false;
        }
        hasChanged = true;
        items.clear();
        for (std::size_t index = 0; index < place.json.items().size(); ++index) {
            Item item{};
            if (!read(place.item(index), item)) {
                return false;
            }
            items.push_back(std::move(item));
        }
        return true;
    }

    template <class Value>
    bool read(const Place& place, std::optional<Value>& value) {
        hasChanged = hasChanged || place.json.isNull() == value.has_value();
        if (place.json.isNull()) {
            value.reset();
            return true;
        }
        return value ? read(place, *value) : read(place.whole(), value.emplace());
    }

    template <class Value>
    bool read(const Place& place, const OmittedIfZero<Value>& field) {
        if (place.json.isNull()) {
            assign(field.value, Value());
        }
        return place.json.isNull() || read(place, field.value);
    }

    /// `keys` are those that the caller reads itself.
    template <HasFields Def>
    bool read(const Place& place, Def& def, std::vector<std::string_view> keys = {}) {
        eachField(def, [&](const char* key, const auto& /*field*/) { keys.emplace_back(key); });
        bool ok = hasOnly(place, keys);
        eachField(def, [&](const char* key, auto&& field) { ok = ok && readMember(place, key, field); });
        return ok;
    }

    bool read(const Place& place, ObjectDef& object) {
        const Place name = place.member("name");
        std::size_t body = 0;
        if (!read(place, object.motion, {"name", "body", "launchDelay", "members"}) ||
            !expect(name.json.isText(), name, "text") || !read(place.member("body"), body) ||
            !read(place.member("launchDelay"), OmittedIfZero{object.launchDelay}) || !finish(place, body, object)) {
            return false;
        }
        object.id = place.index + 1;
        object.name = name.json.text();
        if (!m_names.insert(object.name).second) {
            return passes(name, "an earlier object has this name too");
        }
        const Place members = place.member("members");
        return members.json.isNull() ||
               (expect(members.json.isList(), members, "a list") && readMembers(members, object));
    }

    bool readMembers(const Place& place, const ObjectDef& owner) {
        for (std::size_t index = 0; index < place.json.items().size(); ++index) {
            ObjectDef& member = m_members.emplace_back(
                ObjectDef{memberId(owner.id, index), owner.name + '_' + std::to_string(index + 1)});
            Vec3& at = member.motion.pose.position;
            Quat& turn = member.motion.pose.orientation;
            std::size_t body = 0;
            const Place item = place.item(index);
            if (!readTuple(item, "8 numbers", body, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w) ||
                !finish(item, body, member) || !expect(member.body->prop.has_value(), item, "a prop")) {
                return false;
            }
        }
        return true;
    }

    /// Gives the object its body, and checks its motion.
    bool finish(const Place& place, std::size_t body, ObjectDef& object) {
        if (body >= m_bodies.size()) {
            return passes(place, "there is no body " + std::to_string(body));
        }
        object.body = m_bodies[body];
        return passes(place, problemOf(object.motion)) && passes(place, problemOf(*object.body, object.motion)) &&
               passes(place, problemOfLaunch(*object.body, object.launchDelay));
    }

    std::vector<std::shared_ptr<const BodyDef>> m_bodies;
    std::vector<ObjectDef> m_members;
    std::set<std::string> m_names;
    bool m_mayLackFaces = false;
    bool m_mayRemoveKeys = false; // A patch that changes a shape's type may set the keys of the old one to null.
};

template <class Def>
tl::expected<std::optional<Def>, std::string> applied(Def def, std::string_view patch) {
    Reader reader;
    if (!reader.readPatch(patch, def)) {
        return tl::unexpected(std::move(reader.error));
    }
    return reader.hasChanged ? std::optional(std::move(def)) : std::nullopt;
}

tl::unexpected<WorldDefError> failure(std::string message, bool isNewer = false) {
    return tl::unexpected(WorldDefError{std::move(message), isNewer});
}

} // namespace

tl::expected<WorldDef, WorldDefError> readWorldDef(std::string_view gltfBytes) {
    const std::optional<std::string_view> text = jsonChunkOf(gltfBytes);
    if (!text || isCutOff(gltfBytes)) {
        return failure("is cut off");
    }
    const std::optional<std::string_view> found = jsonValueAt(*text, {"extras", "hoophole", "world"});
    const JsonTree tree(found && !found->empty() ? *found : "null");
    if (!found || !tree.isValid()) {
        return failure("is damaged, or is not a glTF file");
    }
    const Place world{tree.root(), nullptr, "world"};
    if (world.json.isNull()) {
        return failure("has no world definition; use a .glb or .gltf that a current Hoophole has exported");
    }
    const double number = world.json["version"].number();
    if (number > worldDefVersion) {
        return failure("has a world definition of version " +
                           std::string(jsonValueAt(*found, {"version"}).value_or("")) +
                           ", and this build reads up to version " + std::to_string(worldDefVersion) + "; update it",
                       true);
    }
    // Version 2 only adds keys that may be left out, so a definition of version 1 needs no rewriting.
    static_assert(worldDefVersion == 2, "migrate the JSON of each earlier version here, before it is read");
    Reader reader;
    reader.error = "world.version must be a whole number from 1";
    if (WorldDef def; number >= 1 && number == std::floor(number) && reader.read(world, def)) {
        return def;
    }
    return failure("has a damaged world definition: " + reader.error);
}

tl::expected<BodyDef, std::string> readBody(std::string_view json) {
    return applied(BodyDef(), json).map([](std::optional<BodyDef>&& body) {
        return std::move(body).value_or(BodyDef());
    });
}

tl::expected<std::optional<BodyDef>, std::string> patched(const BodyDef& body, std::string_view patch) {
    return applied(body, patch);
}

tl::expected<std::optional<WorldSettings>, std::string> patched(const WorldSettings& settings, std::string_view patch) {
    return applied(settings, patch);
}

} // namespace hoophole
