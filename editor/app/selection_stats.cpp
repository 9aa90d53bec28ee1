#include "editor/app/selection_stats.h"

#include "core/stage/containment.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStatusBar>
#include <QTimer>

#include <algorithm>
#include <set>

namespace hoophole {
namespace {

class SelectionStats : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(SelectionStats)

public:
    explicit SelectionStats(Document& document) : m_document(document) {
        setObjectName("selectionStats");
        setToolTip(tr("Of the selection, or of the whole scene if nothing is selected, before holes cut it."));
        setContentsMargins(8, 0, 8, 0);
        m_timer.setSingleShot(true); // It needs the stage, which a burst of edits should build once.
        for (const auto signal : {&Document::changed, &Document::selectionChanged}) {
            connect(&document, signal, &m_timer, qOverload<>(&QTimer::start));
        }
        connect(&m_timer, &QTimer::timeout, this, &SelectionStats::refresh);
    }

private:
    void refresh() {
        const std::vector<ObjectId>& selected = m_document.selected();
        const Frame& start = m_document.stage().start;
        Containment isSelected(start, selected);
        std::size_t triangles = 0;
        std::set<const Prefab*> seen;
        std::multimap<std::string_view, const Material*> materials;
        for (const ObjectState& object : start.objects) {
            if (!selected.empty() && !isSelected(object)) {
                continue;
            }
            triangles += object.model().triangleCount();
            for (const Part* part :
                 seen.insert(object.prefab.get()).second ? object.model().everyPart() : std::vector<const Part*>()) {
                const auto [first, last] = materials.equal_range(part->material.name);
                if (std::none_of(first, last, [&](const auto& known) { return *known.second == part->material; })) {
                    materials.emplace(part->material.name, &part->material);
                }
            }
        }
        setText(tr("Triangles: %1   Materials: %2")
                    .arg(locale().toString(qulonglong{triangles}), locale().toString(qulonglong{materials.size()})));
    }

    Document& m_document;
    QTimer m_timer;
};

} // namespace

void addSelectionStats(Document& document, QStatusBar* bar) {
    bar->insertPermanentWidget(1, new SelectionStats(document));
}

} // namespace hoophole
