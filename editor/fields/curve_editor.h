#pragma once

#include "editor/fields/param_editor.h"

namespace hoophole {

/// A growth curve, as a graph whose points are dragged, and as text. A click adds a point, and a right click removes
/// one.
class CurveEditor : public ParamEditor {
    Q_OBJECT

public:
    CurveEditor(const ParamSpec& spec, QWidget* parent);

    void setValues(const ParamValues& values) override;
    /// The radius from which the curve starts.
    void setAutomatic(const ParamValues& values) override;
    [[nodiscard]] bool isWide() const override { return true; }

protected:
    void display(const ParamValue& value, bool mixed) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitAxes();
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] QPointF pixelOf(const Vec2& point) const;
    void paintGraph();
    void press(const QMouseEvent& event);
    void dragTo(const QPointF& pixel);

    QWidget* m_graph;
    ParamEditor* m_text;
    Points m_points;
    double m_startRadius = 1;
    Vec2 m_most{0}; // At the graph's top right corner. It holds still through a drag, and only grows after one.
    std::optional<std::size_t> m_held;
};

} // namespace hoophole
