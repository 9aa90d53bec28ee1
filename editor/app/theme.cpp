#include "editor/app/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QToolTip>

namespace hoophole {

QIcon iconNamed(const QString& name) {
    const QString path = QString(":/icons/%1.svg").arg(name);
    return QFile::exists(path) ? QIcon(path) : QIcon();
}

void applyTheme() {
    const QColor panel(0x2d, 0x2f, 0x34);
    const QColor raised(0x3b, 0x3e, 0x45);
    const QColor text(0xe2, 0xe4, 0xe8);
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x78, 0x7c, 0x85));
    }
    palette.setColor(QPalette::Base, QColor(0x20, 0x22, 0x26));
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, QColor(0x9d, 0xa2, 0xac));
    palette.setColor(QPalette::BrightText, QColor(0xff, 0x8f, 0x85));
    palette.setColor(QPalette::Highlight, QColor(0x3f, 0x7c, 0xc8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/hoop.svg"));
}

} // namespace hoophole
