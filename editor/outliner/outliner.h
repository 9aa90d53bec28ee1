#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace hoophole {

/// The world and the scene's objects, as a list that follows and sets the document's selection.
class Outliner : public QListWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void follow();

    Document& m_document;
    bool m_following = false;
};

} // namespace hoophole
