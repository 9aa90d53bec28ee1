#include "editor/inspector/inspector.h"

#include "editor/inspector/object_page.h"

namespace hoophole {

Inspector::Inspector(Document& document, QWidget* parent) : QScrollArea(parent), m_document(document) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::replaced, this, &Inspector::dropPage);
    connect(&document, &Document::changed, this, &Inspector::follow);
    connect(&document, &Document::selectionChanged, this, &Inspector::follow);
    follow();
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 58, 600};
}

void Inspector::follow() {
    if (m_page != nullptr && m_shown == m_document.selection()) {
        m_page->refresh();
        return;
    }
    dropPage();
    m_shown = m_document.selection();
    m_page = new ObjectPage(m_document, m_shown);
    setWidget(m_page);
}

/// The page's object may be gone, and one of its controls may be the caller: silence them now, and delete them later.
void Inspector::dropPage() {
    if (m_page == nullptr) {
        return;
    }
    for (QObject* control : m_page->findChildren<QObject*>()) {
        control->disconnect(m_page);
    }
    m_page = nullptr;
    takeWidget()->deleteLater();
}

} // namespace hoophole
