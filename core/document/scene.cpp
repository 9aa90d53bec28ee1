#include "core/document/scene.h"

#include "core/params/spelling.h"

#include <algorithm>
#include <set>
#include <utility>

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {
namespace {

const ParamSpec& positionSpec() {
    return placementSpecs()[0];
}

const ParamSpec& rotationSpec() {
    return placementSpecs()[1];
}

std::size_t rowOf(const ParamSpec& spec, const ParamSpecs& specs) {
    return static_cast<std::size_t>(&spec - specs.data());
}

/// "City" for "City_12", and nothing for a name of another form.
std::string_view ownerIn(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string_view::npos && last + 1 < name.size() && name[last] == '_' ? name.substr(0, last) : "";
}

} // namespace

Result<> checkName(std::string_view name) {
    if (trimmed(name).empty()) {
        return fail("a name cannot be empty");
    }
    if (name.size() > longestName) {
        return fail("a name is at most {0} bytes long", longestName);
    }
    if (std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
        return fail("a name cannot hold line breaks, tabs or other control characters");
    }
    return {};
}

const ParamSpecs& placementSpecs() {
    static const ParamSpecs specs{{.key = "position",
                                   .label = phrase("Position"),
                                   .help = phrase("Where the object's origin is, in its parent's frame. +Y is up."),
                                   .group = phrase("Transform"),
                                   .defaultValue = Vec3(0),
                                   .unit = Unit::Metres,
                                   .range = {-furthestPlace, furthestPlace},
                                   .softRange = {-5, 5}},
                                  {.key = "rotation",
                                   .label = phrase("Rotation"),
                                   .help = phrase("Turns about X, Y and Z, composed as Ry Rx Rz. The front faces +Z."),
                                   .group = phrase("Transform"),
                                   .defaultValue = Vec3(0),
                                   .unit = Unit::Degrees,
                                   .range = {-3600, 3600},
                                   .softRange = {-180, 180}}};
    return specs;
}

const SceneObject* Scene::find(ObjectId id) const {
    // Ids seldom have gaps, and then no search is needed.
    if (const std::size_t guess = m_objects.empty() ? 0 : m_objects.size() - 1 - (m_objects.back().id - id);
        guess < m_objects.size() && m_objects[guess].id == id) {
        return &m_objects[guess];
    }
    const auto found = std::ranges::lower_bound(m_objects, id, {}, &SceneObject::id);
    return found != m_objects.end() && found->id == id ? &*found : nullptr;
}

Result<ObjectId> Scene::idOf(std::string_view name) const {
    if (const auto exact = m_ids.find(name); exact != m_ids.end()) {
        return exact->second;
    }
    std::vector<std::string_view> names{worldName};
    for (const SceneObject& object : m_objects) {
        names.emplace_back(object.name);
    }
    return findWord(name, names).map([&](std::size_t at) { return at == 0 ? worldId : m_objects[at - 1].id; });
}

std::string Scene::freeName(const std::string& stem, int* number) const {
    int own = 1;
    for (int& next = number != nullptr ? *number : own;; ++next) {
        if (std::string name = next < 2 ? stem : stem + std::to_string(next); !hasName(name)) {
            return name;
        }
    }
}

Result<ObjectId> Scene::add(const ObjectType& type, const std::string& name) {
    if (m_objects.size() >= mostObjects) {
        return fail("a scene holds at most {0} objects", mostObjects);
    }
    return checkNewName(name, type).map([&] {
        m_objects.push_back({.id = ++m_lastId, .name = name, .type = &type, .params = defaultsOf(type.specs)});
        return m_ids[name] = m_lastId;
    });
}

Result<ObjectId> Scene::addCopy(SceneObject original, std::map<std::string, int>* numbers) {
    std::string stem = original.name;
    if (const std::size_t last = stem.find_last_not_of("0123456789"); hasName(stem) && last != std::string::npos) {
        stem.resize(last + 1); // The copy of Cone2 is Cone3, and not Cone22.
    }
    const std::string name = freeName(stem, numbers != nullptr ? &(*numbers)[stem] : nullptr);
    return add(*original.type, checkNewName(name, *original.type) ? name : freeName(original.type->label.english))
        .map([&](ObjectId id) {
            original.id = id;
            original.name = objectWith(id).name;
            original.parent = original.link = worldId;
            objectWith(id) = std::move(original);
            return id;
        });
}

Result<ObjectId> Scene::addCopyIn(ObjectId parent, SceneObject original, std::map<std::string, int>* numbers) {
    return addCopy(std::move(original), numbers).and_then([&](ObjectId copy) {
        return setParent(copy, parent).map([&] { return copy; });
    });
}

void Scene::remove(std::span<const ObjectId> ids) {
    std::vector<ObjectId> gone = withDescendants(ids);
    std::ranges::sort(gone);
    Names stillExported = exportedNames();
    for (const ObjectId id : gone) {
        std::erase(stillExported, find(id)->name);
        m_ids.erase(find(id)->name);
    }
    if (!stillExported.empty()) { // An empty list would mean the whole scene.
        exportedNames() = std::move(stillExported);
    }
    std::erase_if(m_objects, [&](const SceneObject& object) { return std::ranges::binary_search(gone, object.id); });
    std::erase_if(m_children, [&](const auto& pair) { return std::ranges::binary_search(gone, pair.second); });
}

Result<> Scene::rename(ObjectId id, const std::string& name) {
    if (nameOf(id) == name) {
        return {};
    }
    return checkNewName(name, *find(id)->type).map([&] {
        for (std::string& exported : exportedNames()) {
            if (const std::string& old = find(id)->name;
                exported == old || (!hasName(exported) && ownerIn(exported) == old)) {
                exported.replace(0, old.size(), name);
            }
        }
        m_ids.erase(std::exchange(objectWith(id).name, name));
        m_ids[name] = id;
    });
}

Result<const ParamSpec*> Scene::spec(ObjectId id, std::string_view key) const {
    for (const ParamSpec& placement : placementSpecs()) {
        if (id != worldId && sameWord(trimmed(key), placement.key)) {
            return &placement;
        }
    }
    const ParamSpecs& specs = id == worldId ? worldSpecs() : find(id)->type->specs;
    const Result<std::size_t> row = findParam(specs, key);
    if (!row) {
        return inObject(row.error(), nameOf(id));
    }
    return &specs[*row];
}

ParamValue Scene::value(ObjectId id, const ParamSpec& spec) const {
    if (id == worldId) {
        return m_world[rowOf(spec, worldSpecs())];
    }
    const SceneObject& object = *find(id);
    if (&spec == &positionSpec()) {
        return object.position;
    }
    if (&spec == &rotationSpec()) {
        return object.rotation;
    }
    return object.params[rowOf(spec, object.type->specs)];
}

Result<> Scene::set(ObjectId id, std::string_view key, const ParamValue& value) {
    const Result<const ParamSpec*> found = spec(id, key);
    if (!found) {
        return Failure(found.error());
    }
    const ParamSpec& field = **found;
    Result<ParamValue> checked = field.checked(value);
    if (checked && &field == &rotationSpec() && plan(std::get<Vec3>(*checked)) != Vec2(0)) {
        checked = checkTilt(id, *find(id)).map([&] { return *checked; });
    }
    if (!checked) {
        return inObject(atKey(checked.error(), field.key).value(), nameOf(id));
    }
    if (id == worldId) {
        m_world[rowOf(field, worldSpecs())] = *checked;
    } else if (SceneObject& object = objectWith(id); &field == &positionSpec()) {
        object.position = std::get<Vec3>(*checked);
    } else if (&field == &rotationSpec()) {
        object.rotation = std::get<Vec3>(*checked);
    } else {
        setParam(object, rowOf(field, object.type->specs), *checked);
    }
    return {};
}

Result<> Scene::apply(ObjectId id, const ParamPreset& preset) {
    const auto applyTo = [&preset](Scene& scene, ObjectId object) {
        const auto setEach = [&scene](ObjectId target, const ParamSettings& settings) {
            return tryEach(settings,
                           [&](const auto& setting) { return scene.set(target, setting.first, setting.second); });
        };
        return setEach(object, preset.params).and_then([&] { return setEach(worldId, preset.world); });
    };
    Scene trial; // So that a failure changes nothing, at no cost for the other objects.
    if (id != worldId) {
        trial.m_objects = {*find(id)};
    }
    return applyTo(trial, id).and_then([&] { return applyTo(*this, id); }).map([&] {
        if (const std::optional<double>& height = preset.height) {
            objectWith(id).position.y = *height;
        }
    });
}

Result<> Scene::assign(std::string_view assignment) {
    // A name or a value may hold dots and equals signs, and a key neither. Of the ways to split it, the last that names
    // a parameter wins.
    Result<> refusal = fail("\"{0}\" is not of the form Object.key=value", excerpt(assignment));
    for (std::size_t equals = assignment.rfind('='); equals != std::string_view::npos;
         equals = assignment.substr(0, equals).rfind('=')) {
        const std::size_t dot = assignment.substr(0, equals).rfind('.');
        if (dot == std::string_view::npos) {
            break;
        }
        const std::string_view key = trimmed(assignment.substr(dot + 1, equals - dot - 1));
        const Result<ObjectId> id = idOf(assignment.substr(0, dot));
        const Result<const ParamSpec*> field = id.and_then([&](ObjectId found) { return spec(found, key); });
        if (!field) {
            refusal = Failure(field.error());
        } else if (const Result<ParamValue> value = (*field)->parse(assignment.substr(equals + 1))) {
            return set(*id, key, *value);
        } else {
            return inObject(atKey(value.error(), (*field)->key).value(), nameOf(*id));
        }
    }
    return refusal;
}

Result<> Scene::setExportSetting(std::string_view key, const ParamValue& value) {
    const Result<> done = findParam(exportSpecs(), key).and_then([&](std::size_t row) -> Result<> {
        Result<ParamValue> checked = exportSpecs()[row].checked(value);
        if (const Names* names = checked ? std::get_if<Names>(&*checked) : nullptr) {
            checked = spelledAsObjects(*names);
        }
        if (!checked) {
            return atKey(checked.error(), exportSpecs()[row].key);
        }
        m_export[row] = *checked;
        return {};
    });
    return done ? done : inObject(done.error(), "export");
}

std::set<std::string> Scene::paths() const {
    std::set<std::string> found;
    for (const SceneObject& object : m_objects) {
        for (const ParamValue& value : object.params.values()) {
            std::ranges::move(pathsIn(value), std::inserter(found, found.end()));
        }
    }
    return found;
}

void Scene::changePaths(const std::function<std::string(const std::string&)>& change) {
    for (SceneObject& object : m_objects) {
        for (std::size_t row = 0; row < object.params.size(); ++row) {
            ParamValue value = object.params[row];
            for (FilePath* path : filesIn(value)) {
                path->text = change(path->text);
            }
            object.params.set(row, value);
        }
    }
}

Names& Scene::exportedNames() {
    return std::get<Names>(m_export[findParam(exportSpecs(), "only").value()]);
}

/// Once each: the objects in the scene's order, and then the other names as they are.
Result<Names> Scene::spelledAsObjects(const Names& names) const {
    std::set<ObjectId> ids;
    std::set<std::string> others;
    for (const std::string& name : names) {
        if (const Result<ObjectId> id = idOf(name); !id) {
            others.insert(name);
        } else if (*id == worldId) {
            return fail("the world is not an object");
        } else {
            ids.insert(*id);
        }
    }
    Names spelled;
    for (const ObjectId id : ids) {
        spelled.push_back(nameOf(id));
    }
    spelled.insert(spelled.end(), others.begin(), others.end());
    return spelled;
}

bool Scene::operator==(const Scene& other) const {
    return m_objects == other.m_objects && m_world == other.m_world && m_export == other.m_export;
}

SceneObject& Scene::objectWith(ObjectId id) {
    return *std::ranges::lower_bound(m_objects, id, {}, &SceneObject::id);
}

std::string Scene::nameOf(ObjectId id) const {
    return id == worldId ? std::string(worldName) : find(id)->name;
}

bool Scene::hasName(std::string_view name) const {
    return m_ids.contains(name);
}

Result<> Scene::checkNewName(const std::string& name, const ObjectType& type) const {
    if (Result<> sound = checkName(name); !sound) {
        return sound;
    }
    if (name == worldName) {
        return fail("the name \"{0}\" is reserved", name);
    }
    if (hasName(name)) {
        return fail("another object is already named \"{0}\"", name);
    }
    if (const auto owner = m_ids.find(ownerIn(name)); owner != m_ids.end() && find(owner->second)->type->hasMembers) {
        return fail("names such as \"{0}\" are kept for the props of {1}", name, owner->first);
    }
    const std::string prefix = name + '_';
    for (auto other = m_ids.lower_bound(prefix);
         type.hasMembers && other != m_ids.end() && other->first.starts_with(prefix); ++other) {
        if (ownerIn(other->first) == name) {
            return fail("one of its props would be named \"{0}\", as another object is", other->first);
        }
    }
    return {};
}

} // namespace hoophole
