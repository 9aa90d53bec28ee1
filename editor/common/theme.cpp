#include "editor/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace hoophole {
namespace {

/// The icons are drawn for a dark ground, and are darkened on a light one.
class ShadedIcon final : public QIconEngine {
public:
    explicit ShadedIcon(const QString& path) : m_source(path) {}

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture = m_source.pixmap(size, 1.0, mode, state);
        if (QApplication::palette().window().color().lightness() > 128 && mode != QIcon::Selected &&
            !picture.isNull()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            painter.fillRect(picture.rect(), QColor(0, 0, 0, mode == QIcon::Disabled ? 40 : 120));
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ShadedIcon(*this); }

private:
    QIcon m_source;
};

/// Fusion edges a check box in a shade that a dark window hides.
class OutlinedBoxes final : public QProxyStyle {
public:
    OutlinedBoxes() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && option->state.testFlag(State_Enabled) &&
            !option->state.testFlags(State_HasFocus | State_KeyboardFocusChange)) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

QIcon iconNamed(const QString& name) {
    const QString path = QString(":/icons/%1.png").arg(name);
    return QFile::exists(path) ? QIcon(new ShadedIcon(path)) : QIcon();
}

void applyTheme(bool light) {
    const auto shade = [light](QRgb onDark, QRgb onLight) { return QColor(light ? onLight : onDark); };
    const QColor raised = shade(0x3b3e45, 0xdfe1e6);
    QPalette palette(raised, shade(0x2d2f34, 0xeff0f3));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shade(0xe2e4e8, 0x1d1f24));
        palette.setColor(QPalette::Disabled, role, shade(0x787c85, 0x9599a2));
    }
    palette.setColor(QPalette::Base, shade(0x202226, 0xffffff));
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, shade(0x9da2ac, 0x61666f));
    palette.setColor(QPalette::BrightText, shade(0xff8f85, 0xb3261e));
    palette.setColor(QPalette::Link, shade(0xf0b85a, 0x8a5a00));
    palette.setColor(QPalette::Highlight, QColor(0x3f7cc8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle(new OutlinedBoxes); // It also makes every widget take the new palette.
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/desktop/hoophole.png"));
}

} // namespace hoophole
