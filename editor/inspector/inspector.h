#pragma once

#include "editor/document/document.h"

#include <QScrollArea>

namespace hoophole {

class ObjectPage;

/// The property panel: the page of whatever is selected.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void follow();
    void dropPage();

    Document& m_document;
    ObjectPage* m_page = nullptr;
    ObjectId m_shown = worldId;
};

} // namespace hoophole
