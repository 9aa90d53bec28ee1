#pragma once

#include "core/document/scene.h"

namespace hoophole {

/// The difference between two scenes. Its memory follows what differs, and not the size of the scenes.
class SceneDelta {
public:
    /// What turns `from` into `to`.
    SceneDelta(const Scene& from, const Scene& to);

    /// Turns the scene, which equals `from`, into `to`. The delta then leads back, so a second call undoes the first.
    void applyAndInvert(Scene& scene);

private:
    /// One parameter, or a position or a rotation, of an object that is in both scenes.
    struct Value {
        ObjectId id;
        int row; ///< Of the object's parameters, or one of the two negative rows for its pose.
        ParamValue value;
    };

    /// The rest of such an object.
    struct Attributes {
        ObjectId id;
        std::string name;
        bool hidden;
        bool locked;
        ObjectId parent;
        ObjectId link;

        bool operator==(const Attributes&) const = default;
    };

    static Attributes attributesOf(const SceneObject& object);
    void compare(const SceneObject& from, const SceneObject& to);
    void swapValues(Scene& scene);
    void swapAttributes(Scene& scene);
    void swapObjects(Scene& scene);

    std::vector<Value> m_values;
    std::vector<Attributes> m_attributes;
    std::vector<ObjectId> m_removed; // These two are in rising order of id. An object of another type is in both.
    std::vector<SceneObject> m_added;
    std::optional<ParamValues> m_world;
    std::optional<ParamValues> m_export;
    std::optional<std::string> m_schemaUri;
    ObjectId m_lastId;
    ObjectId m_lastLink;
};

} // namespace hoophole
