#pragma once

#include "core/analysis/hole_fit.h"
#include "editor/instruments/live_panel.h"

namespace hoophole {

class JobBar;

/// What each kind of prop needs of the selected hole, or of the first, and how far each hole can get.
class FitPanel : public LivePanel {
    Q_OBJECT

public:
    explicit FitPanel(Document& document);

protected:
    void refresh() override;

private:
    void take(const HoleFit& fit);
    void save();

    std::optional<std::tuple<Scene, ObjectId, Setting>> m_subject;
    HoleFit m_fit;
    QLabel* m_about;
    QTreeWidget* m_table;
    QLabel* m_verdicts;
    QAbstractButton* m_save = nullptr;
    JobBar* m_job;
};

} // namespace hoophole
