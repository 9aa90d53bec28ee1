#pragma once

#include "viewport/camera/view.h"
#include "viewport/render/overlay.h"

namespace hoophole {

/// The path of a hole or an array, as the user edits it in the level plane of its start. Each point has a handle, and
/// so has the middle of each leg, where a drag makes a new point.
class EditablePath {
public:
    struct Handle {
        std::size_t index; ///< Of its point, or of the point that its leg leads to; past the end on the closing leg.
        bool isMiddle;
        Vec2 position;
    };

    /// In world axes.
    EditablePath(ObjectId owner, const Vec3& start, Points points, bool loops);

    [[nodiscard]] ObjectId owner() const { return m_owner; }
    /// The nearest within the angle `slack` of the ray, with points before middles.
    [[nodiscard]] std::optional<Handle> handleAt(const Ray& ray, double slack) const;

    /// These give the new points, to the centimetre. They are empty when the ray misses the plane.
    [[nodiscard]] std::optional<Points> dragged(const Handle& handle, const Ray& ray) const;
    /// Without the point under the ray, or else with a new one there.
    [[nodiscard]] std::optional<Points> toggled(const Ray& ray, double slack) const;

    void draw(Overlay& overlay, const View& view) const;

private:
    [[nodiscard]] std::vector<std::pair<Vec2, Vec2>> legs() const;
    [[nodiscard]] std::vector<Handle> handles() const;

    ObjectId m_owner;
    Vec3 m_start;
    Points m_points;
    bool m_loops;
};

} // namespace hoophole
