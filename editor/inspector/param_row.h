#pragma once

#include "editor/document/document.h"
#include "editor/inspector/field.h"

#include <QObject>

class QGridLayout;
class QLabel;
class QToolButton;

namespace hoophole {

class PageNotes;
class ParamEditor;

/// The grid of a page has columns for the label, the control and the reset button.
constexpr int pageColumns = 3;

/// One parameter of the selected objects, or of the world, as a row of a grid. It edits them all at once.
class ParamRow : public QObject {
    Q_OBJECT

public:
    /// `field` is one that each of the objects has. `title` names it in undo steps, and as its label if it is advanced.
    ParamRow(Document& document, std::vector<ObjectId> ids, ParamField field, QString title, QGridLayout* grid,
             PageNotes* notes);

    [[nodiscard]] const ParamSpec& spec() const { return m_spec; }

    /// Shows the values of its objects, which are given in their order, and drops any complaint. The world is null.
    void refresh(std::span<const SceneObject* const> objects);
    /// Shows what a zero comes to for these objects of the stage, with the active one last.
    void showAutomatic(std::span<const ObjectState* const> objects);
    void setWarning(const QString& text);
    void setShown(bool shown);
    /// By label, key or group.
    [[nodiscard]] bool matches(const QString& filter) const;

private:
    [[nodiscard]] Document::Change setting(const ParamValue& value, bool whole) const;
    /// `pattern` takes the title, and then the selection's name.
    [[nodiscard]] QString stepName(const QString& pattern) const;
    void report(const Result<>& result);
    /// Puts the text on one of its lines in the notes, and colours its label to match.
    void note(QLabel* line, const QString& text);
    void showWidgets();

    Document& m_document;
    std::vector<ObjectId> m_ids;
    ParamField m_field;
    const ParamSpec& m_spec;
    QString m_title;
    QLabel* m_label;
    ParamEditor* m_editor;
    QToolButton* m_reset;
    PageNotes* m_notes;
    QLabel* m_complaint;
    QLabel* m_warning;
    bool m_shown = true;
    bool m_resettable = false;
};

} // namespace hoophole
