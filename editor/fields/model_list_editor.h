#pragma once

#include "editor/fields/param_editor.h"

class QTableWidget;
class QTableWidgetItem;

namespace hoophole {

/// A city's models, as a table with a row for each.
class ModelListEditor : public ParamEditor {
    Q_OBJECT

public:
    ModelListEditor(const ParamSpec& spec, QWidget* parent);

    [[nodiscard]] bool isWide() const override { return true; }

protected:
    void display(const ParamValue& value, bool mixed) override;

private:
    void chooseFiles();
    void removeSelected();
    void takeCell(const QTableWidgetItem& cell);

    QTableWidget* m_table;
    ModelList m_models;
};

} // namespace hoophole
