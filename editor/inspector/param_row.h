#pragma once

#include "editor/document/document.h"
#include "editor/inspector/field.h"

#include <QObject>

class QGridLayout;
class QLabel;
class QToolButton;

namespace hoophole {

class ParamEditor;

/// The grid of a page has columns for the label, the control and the reset button.
constexpr int pageColumns = 3;

/// A line across the grid for what is wrong, in plain text. It starts hidden.
QLabel* addComplaintLine(QGridLayout* grid);

/// One parameter of the selected objects, or of the world, as a row of a grid. It edits them all at once.
class ParamRow : public QObject {
    Q_OBJECT

public:
    /// `field` is one that each of the objects has. `title` names it in undo steps, and as its label if it is advanced.
    ParamRow(Document& document, std::vector<ObjectId> ids, Field field, QString title, QGridLayout* grid);

    [[nodiscard]] const ParamSpec& spec() const { return m_spec; }

    /// Shows the values of its objects, which are given in their order, and drops any complaint. The world is null.
    void refresh(std::span<const SceneObject* const> objects);
    /// From the active object's prefab.
    void setAutomatic(const ParamSettings& values);
    void setWarning(const QString& text);
    void setShown(bool shown);
    /// By label, key or group.
    [[nodiscard]] bool matches(const QString& filter) const;

private:
    [[nodiscard]] Document::Change setting(const ParamValue& value, bool whole) const;
    /// `pattern` takes the title, and then the selection's name.
    [[nodiscard]] QString stepName(const QString& pattern) const;
    void report(const Result<>& result);
    void showWidgets();

    Document& m_document;
    std::vector<ObjectId> m_ids;
    Field m_field;
    const ParamSpec& m_spec;
    QString m_title;
    QLabel* m_label;
    ParamEditor* m_editor;
    QToolButton* m_reset;
    QLabel* m_complaint = nullptr;
    QLabel* m_warning = nullptr;
    bool m_shown = true;
    bool m_resettable = false;
};

} // namespace hoophole
