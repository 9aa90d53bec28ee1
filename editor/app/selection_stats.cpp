#include "editor/app/selection_stats.h"

#include "core/stage/containment.h"

#include <QCoreApplication>
#include <QLabel>
#include <QStatusBar>
#include <QTimer>

#include <algorithm>
#include <map>
#include <unordered_map>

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
        std::unordered_map<const Prefab*, std::size_t> trianglesOf;
        // By name and colour, in which nearly all differ.
        std::multimap<std::tuple<double, double, double, std::string_view>, const Material*> materials;
        const auto addMaterial = [&](const Material& material) {
            const decltype(materials)::key_type key(material.color.r, material.color.g, material.color.b,
                                                    material.name);
            const auto [first, last] = materials.equal_range(key);
            if (std::none_of(first, last, [&](const auto& known) { return *known.second == material; })) {
                materials.emplace(key, &material);
            }
        };
        for (const ObjectState& object : start.objects) {
            if (!selected.empty() && !isSelected(object)) {
                continue;
            }
            const auto [known, isNew] = trianglesOf.try_emplace(object.prefab.get());
            if (isNew) {
                known->second = object.model().triangleCount();
                std::ranges::for_each(object.model().everyPart(), addMaterial, &Part::material);
            }
            triangles += known->second;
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
