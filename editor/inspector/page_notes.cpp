#include "editor/inspector/page_notes.h"

#include <QLabel>
#include <QVBoxLayout>

namespace hoophole {

PageNotes::PageNotes() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 4, 2);
    column->setSpacing(2);
    for (QVBoxLayout*& section : m_sections) {
        section = new QVBoxLayout;
        column->addLayout(section);
    }
    column->addStretch(1);
}

QLabel* PageNotes::addLine(Kind kind, const QString& name) {
    constexpr std::array colors{QPalette::BrightText, QPalette::Link, QPalette::PlaceholderText};
    auto* line = new QLabel(this);
    line->setObjectName(name);
    line->setTextFormat(Qt::PlainText);
    line->setWordWrap(true);
    line->setForegroundRole(colors[static_cast<std::size_t>(kind)]);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->hide();
    m_sections[static_cast<std::size_t>(kind)]->addWidget(line);
    return line;
}

void PageNotes::setText(QLabel* line, const QString& text) {
    const bool isNews = !text.isEmpty() && line->isHidden();
    line->setText(text);
    line->setVisible(!text.isEmpty());
    if (isNews) {
        emit noted();
    }
}

} // namespace hoophole
