#pragma once

#include "viewport/viewport_widget.h"

namespace hoophole {

/// A move, turn or scale as Blender has them. It follows the pointer with no button held. X, Y and Z choose an axis,
/// digits give the amount, a click or Enter keeps it, and a right click or Esc cancels it.
class ModalTransform : public QObject {
    Q_OBJECT

public:
    /// It takes over the viewport's input at once, and deletes itself when it ends.
    ModalTransform(const Gizmo& gizmo, ViewportWidget* viewport);

signals:
    void changed(const hoophole::GizmoChange& change);
    void ended(bool kept);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeKey(const QKeyEvent& event);
    void end(bool kept);
    [[nodiscard]] Vec3 shift() const;
    [[nodiscard]] GizmoChange change(bool snaps) const;

    Gizmo m_gizmo;
    View m_view;
    ViewportWidget* m_viewport;
    Vec2 m_from;
    Vec2 m_pointer;
    std::optional<int> m_axis;
    QString m_typed;
};

} // namespace hoophole
