#pragma once

#include "core/analysis/rule_check.h"
#include "editor/instruments/live_panel.h"
#include "viewport/picture.h"

class QCheckBox;
class QComboBox;

namespace hoophole {

/// Each rule of a rulebook, with what is measured, what is allowed, and a fix for each that fails.
class RulesPanel : public LivePanel {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

    /// Draws the measures that are distances, if the panel is shown and asked to.
    void addDimensions(Picture& picture) const;

signals:
    void dimensionsChanged();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] const Rulebook& book() const;
    void listChecks();
    void fix(const RuleCheck& check);
    void fixAll();

    QComboBox* m_book;
    QCheckBox* m_dimensions;
    QAbstractButton* m_fixAll = nullptr;
    QLabel* m_summary = nullptr;
    QTreeWidget* m_table = nullptr;
    std::vector<RuleCheck> m_checks; // Those that are listed.
};

} // namespace hoophole
