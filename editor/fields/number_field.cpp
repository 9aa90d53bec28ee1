#include "editor/fields/number_field.h"

#include "core/mesh/rounding.h"
#include "editor/common/preferences.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <QRegularExpression>
#include <algorithm>

namespace hoophole {
namespace {

/// A drag of this many pixels crosses the soft range.
constexpr double dragSpan = 300;
constexpr double fineShare = 0.1;
constexpr int textMargin = 10;

} // namespace

NumberField::NumberField(const ParamSpec& spec, const QColor& mark, QWidget* parent)
    : QLineEdit(parent), m_spec(spec), m_unit(spec, Preferences::isImperial()), m_mark(mark) {
    setAlignment(Qt::AlignCenter);
    setMode(Mode::Showing);
    connect(this, &QLineEdit::textEdited, this, [this] { setMode(Mode::Typing); });
}

void NumberField::setValue(double value, bool mixed) {
    m_value = value;
    m_mixed = mixed;
    showValue();
}

void NumberField::setAutomatic(std::optional<double> value, bool differs) {
    if (m_automatic != value || m_automaticDiffers != differs) {
        m_automatic = value;
        m_automaticDiffers = differs;
        showValue();
    }
}

double NumberField::appliedTo(double own, double edited) const {
    return m_adjustment && own != effective(m_value) ? rounded(own * m_adjustment->factor + m_adjustment->offset, 1e-9)
                                                     : edited;
}

void NumberField::showValue() {
    if (m_mode == Mode::Typing && isModified()) {
        return;
    }
    const bool isAutomatic = m_value == 0 && m_automatic && !isMixed();
    QFont slanted = font();
    slanted.setItalic(isAutomatic);
    setFont(slanted);
    const QString unit = m_mark.isValid() || m_unit.symbol().isEmpty() ? QString() : ' ' + m_unit.symbol();
    QString shown = m_unit.format(effective(m_value), isAutomatic ? 3 : DisplayUnit::everyDecimal) + unit;
    const int room = testAttribute(Qt::WA_Resized) && m_mode != Mode::Typing ? width() - textMargin : QWIDGETSIZE_MAX;
    for (int decimals = 6; decimals >= 0 && fontMetrics().horizontalAdvance(shown) > room; --decimals) {
        shown = m_unit.format(effective(m_value), decimals) + unit;
    }
    setText(isMixed() ? mixedMark : shown);
    setCursorPosition(0);
    if (hasFocus() && m_mode != Mode::Dragging) {
        setSelection(static_cast<int>(text().size()), -static_cast<int>(text().size()));
    }
}

void NumberField::followUnits() {
    m_unit = DisplayUnit(m_spec, Preferences::isImperial());
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.000"), QLineEdit::sizeHint().height()};
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_mode != Mode::Typing) {
        // Undo, Play and Delete belong to the window, unless the user is typing. What starts a number does not.
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool startsNumber = key.key() >= Qt::Key_Asterisk && key.key() <= Qt::Key_9 &&
                                  !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        event->setAccepted(startsNumber);
        return startsNumber;
    }
    return QLineEdit::event(event);
}

void NumberField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    showValue();
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    const QRectF inside = QRectF(rect()).adjusted(2, 2, -2, -2);
    if (m_mark.isValid()) {
        painter.fillRect(QRectF(inside.topLeft(), QSizeF(2, inside.height())), m_mark);
    } else if (m_mode != Mode::Typing && isEnabled() && !isMixed()) {
        const auto [min, max] = m_spec.softRange;
        QColor bar = palette().color(QPalette::Highlight);
        bar.setAlpha(70);
        painter.fillRect(
            inside.adjusted(0, 0, -inside.width() * std::clamp((max - effective(m_value)) / (max - min), 0.0, 1.0), 0),
            bar);
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (m_mode != Mode::Showing || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    m_pointerX = event->position().x();
    m_dragStart = m_value;
    m_dragValue = effective(m_value);
    setMode(Mode::Pressed);
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - m_pointerX;
    if (m_mode == Mode::Pressed && std::abs(moved) >= QApplication::startDragDistance() / 2.0) {
        setMode(Mode::Dragging);
    }
    if (m_mode == Mode::Dragging) {
        const double pace = event->modifiers().testFlag(Qt::ShiftModifier) ? fineShare : 1;
        const double snap = event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1;
        m_pointerX += moved;
        m_dragValue = std::clamp(m_dragValue + moved * pace * (m_spec.softRange.max - m_spec.softRange.min) / dragSpan,
                                 m_spec.range.min, m_spec.range.max);
        emit dragged(steppedTo(tidy(m_dragValue, step() * pace * snap)));
    } else if (m_mode == Mode::Typing) {
        QLineEdit::mouseMoveEvent(event);
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (m_mode == Mode::Pressed) {
        setMode(Mode::Typing);
        showValue();
        selectAll();
    } else if (m_mode == Mode::Dragging) {
        setMode(Mode::Showing);
        emit dragEnded(true);
    } else {
        QLineEdit::mouseReleaseEvent(event);
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        const bool wasDragging = m_mode == Mode::Dragging;
        setMode(Mode::Showing);
        setValue(m_value, m_mixed);
        if (wasDragging) {
            emit dragged(steppedTo(m_dragStart));
            emit dragEnded(false);
        }
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishTyping();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        finishTyping();
        const double stride = m_spec.kind() == ParamKind::Integer ? 1 : 10 * step() * m_unit.size();
        emit entered(steppedTo(tidy(effective(m_value) + (key == Qt::Key_Up ? stride : -stride), step() / 1000)));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        setMode(Mode::Typing);
        showValue();
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        if (m_mode == Mode::Dragging) {
            emit dragEnded(true);
        }
        finishTyping();
    }
    QLineEdit::focusOutEvent(event);
}

void NumberField::setMode(Mode mode) {
    m_mode = mode;
    setCursor(mode == Mode::Typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    update();
}

void NumberField::finishTyping() {
    const bool wasTyped = m_mode == Mode::Typing && isModified();
    const QString typed = text();
    setMode(Mode::Showing);
    setValue(m_value, m_mixed);
    if (!wasTyped) {
        return;
    }
    if (const Result<double> value = parse(typed)) {
        emit entered(*value);
    } else {
        emit rejected(value.error());
    }
}

double NumberField::steppedTo(double value) {
    m_adjustment = m_mark.isValid() ? std::optional(Adjustment{.offset = value - effective(m_value)}) : std::nullopt;
    return value;
}

Result<double> NumberField::parse(const QString& typed) {
    m_adjustment.reset();
    static const QRegularExpression relative(R"(^\s*([-+*/])=(.*)$)");
    const QRegularExpressionMatch match = relative.match(typed);
    if (!match.hasMatch()) {
        return m_unit.parse(typed);
    }
    const QString sign = match.captured(1);
    const bool adds = sign == "+" || sign == "-";
    const QString operand = match.captured(2);
    return (adds ? m_unit : DisplayUnit({}, false))
        .parse(sign == "/" ? "1/(" + operand + ')' : operand)
        .map([&](double amount) {
            const Adjustment& by = m_adjustment.emplace(adds ? Adjustment{.offset = sign == "-" ? -amount : amount}
                                                             : Adjustment{.factor = amount});
            return rounded(effective(m_value) * by.factor + by.offset, 1e-9);
        });
}

/// The power of ten that is about a pixel's worth of drag, in the unit shown.
double NumberField::step() const {
    return std::pow(10, std::floor(std::log10((m_spec.softRange.max - m_spec.softRange.min) / m_unit.size() / 100)));
}

/// The nearest multiple of `grain`, a power of ten in the unit shown, that the parameter allows.
double NumberField::tidy(double value, double grain) const {
    grain = m_spec.kind() == ParamKind::Integer ? std::max(grain, 1.0) : grain;
    return std::clamp(rounded(value / m_unit.size(), grain) * m_unit.size(), m_spec.range.min, m_spec.range.max);
}

} // namespace hoophole
