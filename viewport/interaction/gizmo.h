#pragma once

#include "viewport/camera/view.h"
#include "viewport/render/overlay.h"

namespace hoophole {

/// What the user can drag to move, turn and size the selection.
struct Gizmo {
    /// A length that grows as its handle is dragged along `direction`.
    struct Size {
        const char* key;
        double value;
        Vec3 position;
        Vec3 direction;
    };

    enum class Tool : std::uint8_t { Move, Rotate, Scale };

    Tool tool = Tool::Move;
    Vec3 centre{0};
    std::optional<Quat> scaleAxes; ///< Without them, it scales along all three alike.
    std::vector<Vec3> keptInView;  ///< The handles are drawn above these points, so as not to cover them.
    bool staysLevel = false;       ///< It turns about Y only.
    std::vector<Size> sizes;
};

/// What a drag has done since it began. Just one of the four differs from nothing.
struct GizmoChange {
    Vec3 shift{0};
    double degrees = 0;
    Vec3 axis = up; ///< Of that turn, through the gizmo's centre.
    const char* key = nullptr;
    double value = 0;
    Vec3 factors{1};
};

/// A gizmo's handles as they lie in one view, where each has the same size in pixels at any distance.
class GizmoHandles {
public:
    GizmoHandles(const Gizmo& gizmo, const View& view);

    [[nodiscard]] std::optional<std::size_t> handleAt(const Vec2& pixel) const;
    void draw(Overlay& overlay, std::optional<std::size_t> lit) const;
    /// Snapped, a move ends on a multiple of 10 cm (or 1 m, from afar), a turn is of 15° steps, a scale is in tenths,
    /// and a size is in whole centimetres. Empty where the pointer cannot be followed.
    [[nodiscard]] std::optional<GizmoChange> drag(std::size_t handle, const Vec2& from, const Vec2& to,
                                                  bool snaps) const;

private:
    enum class Kind : std::uint8_t { Size, Stretch, Arrow, Square, Ring };

    struct Handle {
        Kind kind;
        Vec3 origin;
        Vec3 direction; ///< Along which it slides, or about which it turns.
        Color color;
        std::vector<Vec3> line;
        Gizmo::Size size{};
        Vec3 stretched{0}; ///< 1 for each axis that it scales.
    };

    // `pixel` is the length of one at the handles' centre.
    void addMoveHandles(const Vec3& centre, double pixel);
    void addRings(const Vec3& centre, double pixel, bool staysLevel);
    void addStretchHandles(const Vec3& centre, double pixel, const std::optional<Quat>& axes);
    /// Whether a line in this direction, or a plane with this normal, is seen well enough to be dragged.
    [[nodiscard]] bool seesLine(const Vec3& direction) const;
    [[nodiscard]] bool seesPlane(const Vec3& normal) const;
    [[nodiscard]] std::optional<Vec3> pointUnder(const Handle& handle, const Vec2& pixel) const;

    View m_view;
    Vec3 m_pivot;
    Vec2 m_centre{0}; // Of the handles, in pixels.
    std::vector<Handle> m_handles;
};

} // namespace hoophole
