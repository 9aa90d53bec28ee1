#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace hoophole {

/// The world and the scene's objects, as a list that follows and sets the document's selection. It renames, hides and
/// filters them. Its actions are its context menu.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Lets the user type over the active object's name.
    void beginRenaming();
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void doubleClicked();

private:
    void follow();
    void takeSelection();
    void takeEdit(QListWidgetItem* item);

    Document& m_document;
    QLineEdit* m_filter;
    QListWidget* m_list;
    bool m_following = false;
};

} // namespace hoophole
