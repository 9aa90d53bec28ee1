#pragma once

#include "core/editing/brush.h"
#include "editor/document/document.h"
#include "viewport/viewport_widget.h"

namespace hoophole {

/// While it is on, the left button paints props onto the ground, or with Shift erases them. A stroke is one undo step.
class BrushTool : public QObject {
    Q_OBJECT

public:
    BrushTool(Document& document, ViewportWidget* viewport);

    void setActive(bool active);
    [[nodiscard]] bool isActive() const { return m_active; }
    /// In metres.
    void setRadius(double radius) { m_radius = radius; }
    /// Draws its circle under the pointer.
    void addTo(Overlay& overlay) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void aim(const QPointF& pointer);
    void dab();

    Document& m_document;
    ViewportWidget* m_viewport;
    bool m_active = false;
    bool m_erases = false;
    double m_radius = 1;
    std::optional<Vec3> m_centre;
    std::optional<Vec3> m_lastDab;
    std::optional<BrushStroke> m_stroke;
};

} // namespace hoophole
