#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QTabBar;
class QToolButton;

namespace hoophole {

class PageNotes;
class ParamRow;

/// Every field of the selected objects, or of the world, laid out from the parameter table. Objects of several types
/// share only their position and rotation.
class ObjectPage : public QWidget {
    Q_OBJECT

public:
    /// Its errors, warnings and help go into `notes`, which is empty and outlives it.
    ObjectPage(Document& document, PageNotes* notes);

    /// Shows the document's values. Its selection is still the one that the page was made for.
    void refresh();
    /// Shows only the rows that match, folded or not. Empty for all.
    void setFilter(const QString& filter);

private:
    struct Group {
        QToolButton* heading; ///< Checked while it is unfolded.
        Aspect aspect;
        std::vector<ParamRow*> rows;
    };

    void addHeader();
    void addNameField();
    void addTabs();
    void addHeading(const Phrase& title, Aspect aspect, bool startsUnfolded);
    void addGroups(const ParamSpecs& specs);
    void showRows();
    void showWarnings();

    Document& m_document;
    PageNotes* m_notes;
    std::vector<ObjectId> m_ids;
    const ObjectType* m_type = nullptr; // Null for the world, and for several types.
    QGridLayout* m_grid;
    QLineEdit* m_name = nullptr; // Only for one object.
    QLabel* m_nameComplaint = nullptr;
    QLabel* m_warning = nullptr;
    QLabel* m_links = nullptr;
    QTabBar* m_tabs = nullptr; // Only for a type whose parameters have aspects.
    std::vector<Group> m_groups;
    QString m_filter;
};

} // namespace hoophole
