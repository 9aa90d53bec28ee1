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
    /// What a value of 0 comes to, if that means automatic. It is shown in its place, and edits start from it.
    /// `differs` is whether it comes to something else for another of the objects.
    void setAutomatic(std::optional<double> value, bool differs);
    /// What the edit that is being reported makes of an object's value, which is given as what it comes to. `+=2` and
    /// its kin change each value alike, and so do drags and steps of a vector's component. Any other edit gives all the
    /// same `edited`.
    [[nodiscard]] double appliedTo(double own, double edited) const;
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
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Mode : std::uint8_t { Showing, Pressed, Dragging, Typing };

    /// Maps x to x * factor + offset.
    struct Adjustment {
        double factor = 1;
        double offset = 0;
    };

    void setMode(Mode mode);
    /// With every digit while it is typed in, and otherwise with as many as fit.
    void showValue();
    [[nodiscard]] bool isMixed() const { return m_mixed || (m_value == 0 && m_automaticDiffers); }
    [[nodiscard]] double effective(double value) const { return value == 0 ? m_automatic.value_or(0) : value; }
    /// Notes that a drag or a step is about to report this value, and returns it.
    double steppedTo(double value);
    [[nodiscard]] Result<double> parse(const QString& typed);
    void finishTyping();
    [[nodiscard]] double step() const;
    [[nodiscard]] double tidy(double value, double grain) const;

    const ParamSpec& m_spec;
    DisplayUnit m_unit;
    QColor m_mark;
    Mode m_mode = Mode::Showing;
    double m_value = 0;
    std::optional<double> m_automatic;
    std::optional<Adjustment> m_adjustment; // Of the edit that is being reported.
    bool m_mixed = false;
    bool m_automaticDiffers = false;
    double m_dragStart = 0;
    double m_dragValue = 0; // Before rounding, so that slow drags add up.
    double m_pointerX = 0;
};

} // namespace hoophole
