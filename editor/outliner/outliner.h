#pragma once

#include "editor/outliner/outliner_model.h"

#include <QWidget>
#include <map>

class QLineEdit;
class QTreeView;

namespace hoophole {

/// The world and the scene's objects, as a tree that follows and sets the document's selection. It renames, hides,
/// locks, reparents and filters them.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Lets the user type over the active object's name.
    void beginRenaming();

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void doubleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followScene();
    void followSelection();
    void takeSelection();
    void moveSelectionInto(ObjectId parent);
    [[nodiscard]] QString nameOf(ObjectId id) const;

    Document& m_document;
    OutlinerModel* m_model;
    QLineEdit* m_filter;
    QTreeView* m_tree;
    std::map<ObjectId, bool> m_unfolded; // What the user has chosen. Otherwise a short branch is unfolded.
    bool m_following = false;
};

} // namespace hoophole
