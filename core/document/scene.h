#pragma once

#include "core/document/export_settings.h"
#include "core/document/object_type.h"
#include "core/document/shared_params.h"
#include "core/document/world_params.h"
#include "core/sim/defs/object_id.h"

#include <map>
#include <set>
#include <span>

namespace hoophole {

struct SceneObject {
    ObjectId id = worldId;
    std::string name;
    const ObjectType* type = nullptr;
    Vec3 position{0}; ///< In the parent's frame, as is the rotation.
    Vec3 rotation{0}; ///< Degrees about X, Y and Z, composed as Ry Rx Rz.
    SharedParams params;
    bool hidden = false; ///< From the editor's viewport only, with all that is inside it.
    bool locked = false; ///< The viewport neither picks nor moves it, or anything inside it.
    ObjectId parent = worldId;
    ObjectId link = worldId; ///< Linked copies have the same number here. It is `worldId` for any other object.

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
    /// The `$schema` of its file, which a text editor uses. It is empty when there is none.
    [[nodiscard]] const std::string& schemaUri() const { return m_schemaUri; }
    void setSchemaUri(std::string uri) { m_schemaUri = std::move(uri); }

    /// Null when there is none, as for `worldId`.
    [[nodiscard]] const SceneObject* find(ObjectId id) const;
    /// "world" gives `worldId`.
    [[nodiscard]] Result<ObjectId> idOf(std::string_view name) const;
    [[nodiscard]] bool hasName(std::string_view name) const;
    /// `stem`, or `stem` with the lowest number that no object has. A caller that only adds objects can keep
    /// `number` from one call to the next, and the search then goes on from there.
    [[nodiscard]] std::string freeName(const std::string& stem, int* number = nullptr) const;

    /// Adds an object with default values at the origin.
    Result<ObjectId> add(const ObjectType& type, const std::string& name);
    /// With all that is inside them.
    void remove(std::span<const ObjectId> ids);
    void remove(ObjectId id) { remove(std::span(&id, 1)); }
    /// Adds an object like this one, which may be of another scene, under the first free name that is like its own.
    /// It has no parent and no link. `numbers` spares a caller that adds many from searching the same names again.
    Result<ObjectId> addCopy(SceneObject original, std::map<std::string, int>* numbers = nullptr);
    /// The same, inside `parent`. Its numbers stay as they are.
    Result<ObjectId> addCopyIn(ObjectId parent, SceneObject original, std::map<std::string, int>* numbers = nullptr);
    void setHidden(ObjectId id, bool hidden) { objectWith(id).hidden = hidden; }
    void setLocked(ObjectId id, bool locked) { objectWith(id).locked = locked; }
    Result<> rename(ObjectId id, const std::string& name);

    // The hierarchy and the links are in scene_structure.cpp.
    /// In the scene's order. `worldId` gives the objects that have no parent.
    [[nodiscard]] std::vector<ObjectId> childrenOf(ObjectId id) const;
    /// These and all that is inside them, once each, with every parent before its children.
    [[nodiscard]] std::vector<ObjectId> withDescendants(std::span<const ObjectId> ids) const;
    /// Those that are not inside another of them, in the order given.
    [[nodiscard]] std::vector<ObjectId> outermost(std::span<const ObjectId> ids) const;
    /// Whether the object, or any parent above it, has this flag.
    [[nodiscard]] bool inherits(ObjectId id, bool SceneObject::* flag) const;
    /// The frame in which the children of this object are placed. An array's is that of its first copy.
    [[nodiscard]] Pose frameInside(ObjectId id) const;
    [[nodiscard]] Pose worldPose(ObjectId id) const;
    /// Its numbers stay as they are, so it moves. A cycle is refused, and so is a tilt for what stays level.
    Result<> setParent(ObjectId id, ObjectId parent);
    /// It takes the original's parameters, and shares them from then on.
    Result<> link(ObjectId id, ObjectId original);
    void unlink(ObjectId id) { objectWith(id).link = worldId; }
    /// The other objects that share its parameters.
    [[nodiscard]] std::vector<ObjectId> linkedTo(ObjectId id) const;

    // In these, `id` is in the scene or is `worldId`. A failure names the object and key, and changes nothing.
    [[nodiscard]] Result<const ParamSpec*> spec(ObjectId id, std::string_view key) const;
    /// `spec` is one that `spec()` gives for this object.
    [[nodiscard]] ParamValue value(ObjectId id, const ParamSpec& spec) const;
    Result<> set(ObjectId id, std::string_view key, const ParamValue& value);
    Result<> apply(ObjectId id, const ParamPreset& preset);

    /// Carries out "Object.key=value", with the value as typed.
    Result<> assign(std::string_view assignment);
    /// The names in "only" follow the renaming and removal of objects, but a removal never empties the list. A name
    /// may be that of an array's copy or of nothing, so an export checks them.
    Result<> setExportSetting(std::string_view key, const ParamValue& value);

    /// Of the files that it names.
    [[nodiscard]] std::set<std::string> paths() const;
    /// Replaces each file's path that is not empty with what `change` makes of it.
    void changePaths(const std::function<std::string(const std::string&)>& change);

    bool operator==(const Scene& other) const;

private:
    friend class SceneDelta;

    [[nodiscard]] SceneObject& objectWith(ObjectId id);
    /// Fails if the object, or anything inside it, stays level.
    [[nodiscard]] Result<> checkTilt(ObjectId id, const SceneObject& tilted) const;
    void setParam(SceneObject& object, std::size_t row, const ParamValue& value);
    [[nodiscard]] Names& exportedNames();
    [[nodiscard]] Result<Names> spelledAsObjects(const Names& names) const;
    [[nodiscard]] std::string nameOf(ObjectId id) const;
    [[nodiscard]] Result<> checkNewName(const std::string& name, const ObjectType& type) const;

    std::vector<SceneObject> m_objects; // In rising order of id.
    std::map<std::string, ObjectId, std::less<>> m_ids;
    std::vector<std::pair<ObjectId, ObjectId>> m_children; // (parent, child), sorted. Only of objects that have one.
    ParamValues m_world = defaultsOf(worldSpecs());
    ParamValues m_export = defaultsOf(exportSpecs());
    std::string m_schemaUri;
    ObjectId m_lastId = worldId;
    ObjectId m_lastLink = worldId;
};

} // namespace hoophole
