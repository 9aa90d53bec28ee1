#include "editor/instruments/fit_panel.h"

#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/instruments/job_bar.h"
#include "editor/instruments/quantity_text.h"
#include "exporters/reports/report_files.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QTreeWidget>

namespace hoophole {
namespace {

constexpr std::size_t mostVerdicts = 6;

QString shown(const std::optional<double>& value, Unit unit) {
    return value ? quantityText(*value, unit) : "—";
}

} // namespace

FitPanel::FitPanel(Document& document)
    : LivePanel(document, 300), m_about(addNote("fitNote")),
      m_table(addTable("fits", {tr("Prop"), tr("Count"), tr("Radius"), tr("Driven"), tr("Speed")})),
      m_verdicts(addNote("verdicts")), m_job(new JobBar(this)) {
    stretchFirstColumn(*m_table);
    m_table->headerItem()->setToolTip(2, tr("The least radius that swallows it. A long prop tips in from one end."));
    m_table->headerItem()->setToolTip(
        3, tr("The least radius that swallows it when the hole drives under it and stops, as a bot does."));
    m_table->headerItem()->setToolTip(4, tr("The highest speed at which a passing hole still catches it."));
    QBoxLayout* row = addRow();
    m_save = addButton(row, "saveFit", tr("Save..."), [this] { save(); });
    row->addWidget(m_job, 1);
    connect(m_job, &JobBar::restarted, this, [this] {
        m_subject.reset();
        refresh();
    });
}

void FitPanel::refresh() {
    const Stage& stage = document().stage();
    const ObjectState* selected = stage.start.find(document().selection());
    const ObjectId hole = selected != nullptr && selected->body().hole ? selected->id : worldId;
    const std::tuple subject(document().scene(), hole, setting());
    if (std::exchange(m_subject, subject) == subject) {
        return;
    }
    // The old figures stay, greyed out, until the new ones come.
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_verdicts, m_save}) {
        part->setEnabled(false);
    }
    if (!m_job->isCancelled()) {
        m_job->start([this, stage, hole](const Progress& progress) {
            return [this, fit = fitHoles(stage, hole, progress)] { take(fit.value_or(HoleFit())); };
        });
    }
}

void FitPanel::take(const HoleFit& fit) {
    m_fit = fit;
    const QString tried = fit.hole.empty() ? tr("Tried with the usual hole.")
                                           : tr("Tried with %1.").arg(QString::fromStdString(fit.hole));
    m_about->setText(fit.props.empty() ? tr("The scene has no props.") : tried);
    m_table->clear();
    for (const PropFit& kind : fit.props) {
        const QString tier = translated(kind.tier);
        auto* row = new QTreeWidgetItem(m_table, {QString("%1 (%2)").arg(QString::fromStdString(kind.name), tier),
                                                  QString::number(kind.count), shown(kind.radius, Unit::Metres),
                                                  shown(kind.drivenRadius, Unit::Metres),
                                                  shown(kind.speed, Unit::MetresPerSecond)});
        if (const std::optional<double>& radius = kind.speedRadius) {
            row->setToolTip(4, tr("At a radius of %1.").arg(quantityText(*radius, Unit::Metres)));
        }
    }
    QStringList verdicts;
    for (const Clearing& clearing : fit.clearings) {
        if (!fit.props.empty() && (std::cmp_less(verdicts.size(), mostVerdicts) || clearing.hole == fit.hole)) {
            verdicts.append(translated(describe(clearing, fit)));
        }
    }
    m_verdicts->setText(verdicts.join('\n'));
    m_table->setEnabled(true);
    m_verdicts->setEnabled(true);
    m_save->setEnabled(!fit.props.empty());
}

void FitPanel::save() {
    if (const QString path = askWhereToSave(tr("Hole Fit"), "-fit", {"csv"}); !path.isEmpty()) {
        succeeded(window(), tr("Cannot save"), saveHoleFit(m_fit, path));
    }
}

} // namespace hoophole
