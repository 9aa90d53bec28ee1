#pragma once

#include "editor/fields/display_unit.h"

#include <QLineEdit>

namespace hoophole {

/// Shown in place of values that differ among the selected objects.
constexpr const char* mixedMark = "—";

/// A number that is dragged sideways or typed, with arithmetic and units. Its values are in the stored unit.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `spec` outlives it. With a `mark`, it is one component of a vector: it shows that colour, and no bar or unit.
    NumberField(const ParamSpec& spec, const QColor& mark, QWidget* parent);

    void setValue(double value, bool mixed);
    /// Takes up a change of the preferred units, from the next value on.
    void followUnits();
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void entered(double value);
    void dragged(double value);
    /// One that is not kept has first been dragged back to its start.
    void dragEnded(bool kept);
    void rejected(const hoophole::Error& error);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Mode : std::uint8_t { Showing, Pressed, Dragging, Typing };

    void setMode(Mode mode);
    void finishTyping();
    [[nodiscard]] double step() const;
    [[nodiscard]] double tidy(double value, double grain) const;

    const ParamSpec& m_spec;
    DisplayUnit m_unit;
    QColor m_mark;
    Mode m_mode = Mode::Showing;
    double m_value = 0;
    bool m_mixed = false;
    double m_dragStart = 0;
    double m_dragValue = 0; // Before rounding, so that slow drags add up.
    double m_pointerX = 0;
};

} // namespace hoophole
