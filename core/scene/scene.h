#pragma once

#include "core/scene/export_settings.h"
#include "core/scene/object_type.h"
#include "core/sim/defs/object_id.h"

#include <map>
#include <set>

namespace hoophole {

struct SceneObject {
    ObjectId id = worldId;
    std::string name;
    const ObjectType* type = nullptr;
    Vec3 position{0};
    Vec3 rotation{0}; ///< Degrees about X, Y and Z, composed as Ry Rx Rz.
    ParamValues params;
    bool hidden = false; ///< From the editor's viewport only.

    [[nodiscard]] Pose pose() const { return {position, orientationFromDegrees(rotation)}; }
    bool operator==(const SceneObject&) const = default;
};

constexpr std::size_t longestName = 200;

/// What any name must be: not blank, not too long, and with no control character.
Result<> checkName(std::string_view name);

/// The rows "position" and "rotation", which every object has.
const ParamSpecs& placementSpecs();

/// What the user chose: the only thing that is saved and undone. Every value in it has passed its spec, and names
/// are unique. Fields are addressed by object and key, where a key is a parameter, "position" or "rotation".
class Scene {
public:
    static constexpr std::string_view worldName = "world";

    [[nodiscard]] const std::vector<SceneObject>& objects() const { return m_objects; }
    [[nodiscard]] const ParamValues& world() const { return m_world; }
    [[nodiscard]] const ParamValues& exportSettings() const { return m_export; }

    /// Null when there is none, as for `worldId`.
    [[nodiscard]] const SceneObject* find(ObjectId id) const;
    /// "world" gives `worldId`.
    [[nodiscard]] Result<ObjectId> idOf(std::string_view name) const;
    /// `stem`, or `stem` with the lowest number that no object has. A caller that only adds objects can keep
    /// `number` from one call to the next, and the search then goes on from there.
    [[nodiscard]] std::string freeName(const std::string& stem, int* number = nullptr) const;

    /// Adds an object with default values at the origin.
    Result<ObjectId> add(const ObjectType& type, const std::string& name);
    void remove(ObjectId id);
    /// Adds an object like this one, which may be of another scene, under the first free name that is like its own.
    Result<ObjectId> addCopy(SceneObject original);
    void setHidden(ObjectId id, bool hidden) { objectWith(id).hidden = hidden; }
    Result<> rename(ObjectId id, const std::string& name);

    // In these, `id` is in the scene or is `worldId`. A failure names the object and key, and changes nothing.
    [[nodiscard]] Result<const ParamSpec*> spec(ObjectId id, std::string_view key) const;
    /// `spec` is one that `spec()` gives for this object.
    [[nodiscard]] ParamValue value(ObjectId id, const ParamSpec& spec) const;
    Result<> set(ObjectId id, std::string_view key, const ParamValue& value);
    Result<> apply(ObjectId id, const ParamPreset& preset);

    /// Carries out "Object.key=value", with the value as typed.
    Result<> assign(std::string_view assignment);
    /// The names in "only" are those of objects, and follow their renaming and removal.
    Result<> setExportSetting(std::string_view key, const ParamValue& value);

    /// Of the files that it names.
    [[nodiscard]] std::set<std::string> paths() const;
    /// Replaces each file's path that is not empty with what `change` makes of it.
    void changePaths(const std::function<std::string(const std::string&)>& change);

    bool operator==(const Scene& other) const;

private:
    [[nodiscard]] SceneObject& objectWith(ObjectId id);
    [[nodiscard]] Names& exportedNames();
    [[nodiscard]] Result<Names> spelledAsObjects(const Names& names) const;
    [[nodiscard]] std::string nameOf(ObjectId id) const;
    [[nodiscard]] bool hasName(std::string_view name) const;
    [[nodiscard]] Result<> checkNewName(const std::string& name, const ObjectType& type) const;

    std::vector<SceneObject> m_objects; // In rising order of id.
    std::map<std::string, ObjectId, std::less<>> m_ids;
    ParamValues m_world = defaultsOf(worldSpecs());
    ParamValues m_export = defaultsOf(exportSpecs());
    ObjectId m_lastId = worldId;
};

} // namespace hoophole
