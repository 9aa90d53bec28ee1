#include "editor/inspector/inspector.h"

#include "editor/common/actions.h"
#include "editor/inspector/object_page.h"
#include "editor/inspector/page_notes.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace hoophole {
namespace {

constexpr int notesLines = 5;

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_filter(makeFilterField("parameterFilter", tr("Filter parameters"), this)), m_scroll(new QScrollArea(this)),
      m_notesPane(new QScrollArea(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 2, 0);
    column->setSpacing(2);
    column->addWidget(m_filter);
    column->addWidget(m_scroll);
    column->addWidget(m_notesPane);
    for (QScrollArea* area : {m_scroll, m_notesPane}) {
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
    }
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_notesPane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notesPane->setFixedHeight(fontMetrics().lineSpacing() * notesLines + 8);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) { m_page->setFilter(text); });
    connect(&document, &Document::replaced, this, &Inspector::dropPage);
    connect(&document, &Document::changed, this, &Inspector::follow);
    connect(&document, &Document::selectionChanged, this, &Inspector::follow);
    follow();
}

void Inspector::rebuild() {
    dropPage();
    follow();
}

void Inspector::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 58, 600};
}

void Inspector::follow() {
    decltype(m_shown) selected;
    for (const ObjectId id : m_document.selected()) {
        selected.emplace_back(id, m_document.scene().find(id)->type);
    }
    if (m_page != nullptr && m_shown == selected) {
        m_page->refresh();
        return;
    }
    dropPage();
    m_shown = std::move(selected);
    auto* notes = new PageNotes;
    m_page = new ObjectPage(m_document, notes);
    m_notesPane->setWidget(notes);
    connect(notes, &PageNotes::noted, this, [this] { m_notesPane->verticalScrollBar()->setValue(0); });
    m_page->setFilter(m_filter->text());
    m_scroll->setWidget(m_page);
}

/// The page's objects may be gone, and one of its controls may be the caller: silence them now, and delete them later.
void Inspector::dropPage() {
    if (m_page == nullptr) {
        return;
    }
    for (QWidget* control : m_page->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        control->blockSignals(true);
    }
    QWidget* notes = m_notesPane->takeWidget();
    notes->setParent(std::exchange(m_page, nullptr)); // So that they go together.
    m_scroll->takeWidget()->deleteLater();
}

} // namespace hoophole
