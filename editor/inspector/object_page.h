#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace hoophole {

class ParamEditor;

/// Every field of one object, or of the world, laid out from its parameter table.
class ObjectPage : public QWidget {
    Q_OBJECT

public:
    ObjectPage(Document& document, ObjectId id);

    /// Shows the document's values. The object is still in its scene.
    void refresh();

private:
    struct Row {
        const ParamSpec* spec;
        QLabel* label;
        ParamEditor* editor;
        QToolButton* reset;
        QLabel* complaint;
    };

    void showWarnings();
    void addHeader(const SceneObject* object);
    void addPresets(const ObjectType& type, int row);
    void addGroups(const ParamSpecs& specs);
    void addRow(const ParamSpec& spec);
    QLabel* addComplaintLine();
    void report(QLabel* complaint, const Result<>& result);
    [[nodiscard]] QString fieldName(const ParamSpec& spec) const;

    Document& m_document;
    ObjectId m_id;
    QGridLayout* m_grid;
    QLineEdit* m_name = nullptr; // The world has none.
    QLabel* m_warning = nullptr;
    QLabel* m_shownComplaint = nullptr;
    std::vector<Row> m_rows;
};

} // namespace hoophole
