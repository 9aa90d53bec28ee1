#include "files/scene/scene_json.h"

#include "core/generators/catalogue.h"
#include "core/params/spelling.h"
#include "files/scene/migrations/migrations.h"
#include "files/scene/param_json.h"
#include "files/scene/unity_object.h"

#include <array>

HOOPHOLE_TEXT_CONTEXT(SceneFiles)

namespace hoophole {
namespace {

constexpr std::string_view formatName = "hoophole-scene";

/// Stated in every file for its readers. A file that claims others would be misread, and is refused.
Json units() {
    return {{"length", "m"}, {"mass", "kg"}, {"time", "s"}, {"angle", "deg"}, {"color", "sRGB"}};
}

Json axes() {
    return {{"handedness", "right"}, {"up", "+Y"}, {"front", "+Z"}, {"rotationOrder", "YXZ"}};
}

Result<> expectObject(const Json& json) {
    if (!json.is_object()) {
        return fail("expected an object in braces, but found {0}", quoteJson(json));
    }
    return {};
}

/// The members of a JSON object in the order of `keys`, with null for each that is left out.
template <std::size_t Count>
Result<std::array<const Json*, Count>> membersOf(const Json& json, const std::array<std::string_view, Count>& keys) {
    if (const Result<> isObject = expectObject(json); !isObject) {
        return Failure(isObject.error());
    }
    std::array<const Json*, Count> members{};
    for (auto member = json.begin(); member != json.end(); ++member) {
        const Result<std::size_t> index = findWord(member.key(), keys);
        if (!index) {
            return Failure(index.error());
        }
        members[*index] = &*member;
    }
    return members;
}

/// Passes each checked value of a block of parameters to `store`.
template <class Store>
Result<> readParams(const Json* block, const ParamSpecs& specs, Store store) {
    if (block == nullptr) {
        return {};
    }
    if (Result<> isObject = expectObject(*block); !isObject) {
        return isObject;
    }
    for (auto member = block->begin(); member != block->end(); ++member) {
        const Result<std::size_t> row = findParam(specs, member.key());
        if (!row) {
            return Failure(row.error());
        }
        const ParamSpec& spec = specs[*row];
        const Result<> stored =
            valueFromJson(spec, *member).and_then([&](const ParamValue& value) { return store(spec.key, value); });
        if (!stored) {
            return atKey(stored.error(), spec.key);
        }
    }
    return {};
}

Result<std::string> textFrom(const Json& json, const char* key) {
    if (!json.is_string()) {
        return atKey(fail("expected text in quotes, but found {0}", quoteJson(json)).value(), key);
    }
    return json.get<std::string>();
}

/// `numbers` are those that unnamed objects of each type have got to.
Result<> readObject(const Json& json, Scene& scene, std::map<const ObjectType*, int>& numbers) {
    const auto members =
        membersOf<9>(json, {"name", "type", "position", "rotation", "hidden", "locked", "params", "parent", "link"});
    if (!members) {
        return Failure(members.error());
    }
    const auto [name, typeKey, position, rotation, hidden, locked, params, parent, link] = *members;
    const auto type = textFrom(typeKey != nullptr ? *typeKey : Json(), "type").and_then(findType);
    if (!type) {
        return atKey(typeKey != nullptr ? type.error() : fail("is missing").value(), "type");
    }
    const Result<ObjectId> id =
        (name != nullptr ? textFrom(*name, "name") : scene.freeName((*type)->label.english, &numbers[*type]))
            .and_then([&](const std::string& text) { return scene.add(**type, text); });
    if (!id) {
        return atKey(id.error(), "name");
    }
    for (const auto& [key, member, setFlag] :
         {std::tuple("hidden", hidden, &Scene::setHidden), {"locked", locked, &Scene::setLocked}}) {
        const Result<ParamValue> flag = member != nullptr ? valueFromJson({.defaultValue = false}, *member) : false;
        if (!flag) {
            return atKey(flag.error(), key);
        }
        (scene.*setFlag)(*id, std::get<bool>(*flag));
    }
    Json placement = Json::object();
    for (const auto& [key, member] : {std::pair("position", position), std::pair("rotation", rotation)}) {
        if (member != nullptr) {
            placement[key] = *member;
        }
    }
    const auto store = [&](const char* key, const ParamValue& value) { return scene.set(*id, key, value); };
    return readParams(&placement, placementSpecs(), store).and_then([&] {
        return readParams(params, (*type)->specs, store);
    });
}

/// The object that this key names, or `worldId` if it names none.
Result<ObjectId> objectAt(const Json& json, const char* key, const Scene& scene) {
    const Json* member = memberNamed(json, key);
    if (member == nullptr || member->is_null() || *member == "") {
        return worldId;
    }
    const Result<ObjectId> id =
        textFrom(*member, key).and_then([&](const std::string& name) { return scene.idOf(name); });
    return id ? id : atKey(id.error(), key);
}

/// A linked copy may repeat its original's values, but may not contradict them.
Result<> readLink(const Json& json, ObjectId id, ObjectId original, Scene& scene) {
    const ObjectType& type = *scene.find(id)->type;
    if (const Result<> linked = scene.link(id, original); !linked) {
        return atKey(linked.error(), "link");
    }
    return readParams(memberNamed(json, "params"), type.specs,
                      [&](const char* key, const ParamValue& value) -> Result<> {
                          if (value != scene.value(id, **scene.spec(id, key))) {
                              return fail("differs from that of {0}, to which it is linked; remove it, or the link",
                                          scene.find(original)->name);
                          }
                          return {};
                      });
}

/// After all the objects, since one may name another that comes later.
Result<> readRelations(const Json& list, Scene& scene) {
    const auto jsonOf = [&](ObjectId id) -> const Json& {
        return list[static_cast<std::size_t>(scene.find(id) - scene.objects().data())];
    };
    const auto readLinkOf = [&](ObjectId id, ObjectId original) -> Result<> {
        if (objectAt(jsonOf(original), "link", scene).value_or(worldId) != worldId) {
            return atKey(fail("{0} is itself a linked copy; name its original", scene.find(original)->name).value(),
                         "link");
        }
        return readLink(jsonOf(id), id, original, scene);
    };
    return tryEach(scene.objects(), [&](const SceneObject& object) -> Result<> {
        const Result<> read = objectAt(jsonOf(object.id), "parent", scene)
                                  .and_then([&](ObjectId parent) {
                                      return parent != worldId ? scene.setParent(object.id, parent) : Result<>();
                                  })
                                  .and_then([&] { return objectAt(jsonOf(object.id), "link", scene); })
                                  .and_then([&](ObjectId original) {
                                      return original != worldId ? readLinkOf(object.id, original) : Result<>();
                                  });
        return read ? read : inObject(read.error(), object.name);
    });
}

Result<> readObjects(const Json* list, Scene& scene) {
    if (list == nullptr) {
        return {};
    }
    if (!list->is_array()) {
        return atKey(fail("expected a list in square brackets, but found {0}", quoteJson(*list)).value(), "objects");
    }
    std::map<const ObjectType*, int> numbers;
    for (std::size_t index = 0; index < list->size(); ++index) {
        if (const Result<> read = readObject((*list)[index], scene, numbers); !read) {
            const Json* name = memberNamed((*list)[index], "name");
            const bool named = name != nullptr && name->is_string() && !trimmed(name->get<std::string>()).empty();
            return inObject(read.error(),
                            named ? excerpt(name->get<std::string>()) : fmt::format("objects[{}]", index));
        }
    }
    return readRelations(*list, scene);
}

/// Comes before all else: in another kind of file, or a newer one, any other complaint would mislead. A file that
/// states no version is of version 1, so that its meaning never changes.
Result<int> versionOf(const Json& json) {
    const Json* format = memberNamed(json, "format");
    const bool ours = format != nullptr
                          ? format->is_string() && sameWord(format->get<std::string>(), formatName)
                          : memberNamed(json, "objects") != nullptr || memberNamed(json, "world") != nullptr;
    if (!ours) {
        return fail("is not a Hoophole scene, which has \"format\": \"{0}\"", formatName);
    }
    const Json* version = memberNamed(json, "version");
    const ParamSpec spec{.defaultValue = 1, .range = {1, 1e9}};
    const Result<ParamValue> number = version != nullptr ? valueFromJson(spec, *version) : spec.defaultValue;
    if (!number) {
        return atKey(number.error(), "version");
    }
    if (std::get<int>(*number) > sceneFormatVersion) {
        return fail("is in version {0} of the scene format, and this Hoophole reads up to version {1}",
                    std::get<int>(*number), sceneFormatVersion);
    }
    return std::get<int>(*number);
}

Result<> checkConvention(const Json* stated, const Json& ours, const char* key) {
    if (stated == nullptr) {
        return {};
    }
    bool agrees = stated->is_object();
    for (auto member = stated->begin(); agrees && member != stated->end(); ++member) {
        const Json* own = memberNamed(ours, member.key());
        agrees = own != nullptr && member->is_string() && sameWord(member->get<std::string>(), own->get<std::string>());
    }
    return agrees ? Result<>() : atKey(fail("must be {0}, or be left out", ours.dump()).value(), key);
}

Result<Scene> readNewest(const Json& json) {
    const auto members =
        membersOf<8>(json, {"format", "version", "units", "axes", "world", "objects", "export", "$schema"});
    if (!members) {
        return Failure(members.error());
    }
    const auto [format, version, statedUnits, statedAxes, world, objects, exportBlock, schema] = *members;
    Scene scene;
    const auto within = [](const char* block, const Result<>& read) {
        return read ? read : inObject(read.error(), block);
    };
    const auto storeWorld = [&](const char* key, const ParamValue& value) { return scene.set(worldId, key, value); };
    const auto storeExport = [&](const char* key, const ParamValue& value) {
        return scene.setExportSetting(key, value);
    };
    return checkConvention(statedUnits, units(), "units")
        .and_then([&] { return checkConvention(statedAxes, axes(), "axes"); })
        .and_then([&] { return schema != nullptr ? textFrom(*schema, "$schema") : std::string(); })
        .map([&](std::string uri) { scene.setSchemaUri(std::move(uri)); })
        .and_then([&] { return within("world", readParams(world, worldSpecs(), storeWorld)); })
        .and_then([&] { return readObjects(objects, scene); })
        .and_then([&] { return within("export", readParams(exportBlock, exportSpecs(), storeExport)); })
        .map([&] { return std::move(scene); });
}

} // namespace

Json toJson(const Scene& scene) {
    Json objects = Json::array();
    std::map<ObjectId, const SceneObject*> originals;
    for (const SceneObject& object : scene.objects()) {
        Json& entry = objects.emplace_back(Json{{"name", object.name}, {"type", object.type->key}});
        Json params = toJson(object.type->specs, object.params);
        if (object.parent != worldId) {
            entry["parent"] = scene.find(object.parent)->name;
        }
        if (const SceneObject* original = originals.try_emplace(object.link, &object).first->second;
            object.link != worldId && original != &object) {
            entry["link"] = original->name;
            for (const ParamSpec& spec : object.type->specs) {
                if (!spec.isPlacement) {
                    params.erase(spec.key);
                }
            }
        }
        entry["position"] = toJson(object.position);
        entry["rotation"] = toJson(object.rotation);
        entry["hidden"] = object.hidden;
        if (object.locked) {
            entry["locked"] = true;
        }
        entry["params"] = std::move(params);
    }
    Json json = scene.schemaUri().empty() ? Json::object() : Json{{"$schema", scene.schemaUri()}};
    json.update({{"format", formatName},
                 {"version", sceneFormatVersion},
                 {"units", units()},
                 {"axes", axes()},
                 {"world", toJson(worldSpecs(), scene.world())}});
    json["objects"] = std::move(objects);
    json["export"] = toJson(exportSpecs(), scene.exportSettings());
    return json;
}

Result<Scene> sceneFromJson(Json json) {
    if (isFlatObject(json)) {
        return sceneOfFlatObject(json).and_then(sceneFromJson);
    }
    return versionOf(json).and_then([&](int version) { return readNewest(migratedScene(std::move(json), version)); });
}

Result<Json> parseSceneJson(const std::string& bytes, bool* hasComments) {
    return parseJson(
        bytes, {.mostItems = mostObjects, .topListTooLong = say("a scene holds at most {0} objects", mostObjects)},
        hasComments);
}

} // namespace hoophole
