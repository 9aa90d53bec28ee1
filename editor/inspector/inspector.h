#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLineEdit;
class QScrollArea;

namespace hoophole {

class ObjectPage;

/// The property panel: a filter, the page of whatever is selected, and that page's notes.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Makes the page anew, as after a change of units.
    void rebuild();
    void focusFilter();
    [[nodiscard]] QSize sizeHint() const override;

private:
    void follow();
    void dropPage();

    Document& m_document;
    QLineEdit* m_filter;
    QScrollArea* m_scroll;
    QScrollArea* m_notesPane;
    ObjectPage* m_page = nullptr;
    std::vector<std::pair<ObjectId, const ObjectType*>> m_shown;
};

} // namespace hoophole
