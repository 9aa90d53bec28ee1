#include "editor/outliner/outliner.h"

#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/common/theme.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include <set>

namespace hoophole {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int typeRole = Qt::UserRole + 1;

ObjectId idOf(const QListWidgetItem* item) {
    return item->data(idRole).toULongLong();
}

} // namespace

Outliner::Outliner(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_filter(makeFilterField("outlinerFilter", tr("Filter objects"), this)),
      m_list(new QListWidget(this)) {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_filter);
    column->addWidget(m_list);
    m_list->setAccessibleName(tr("Outliner"));
    m_list->setToolTip(tr("Untick an object to hide it in the viewport. It is still simulated and exported."));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({18, 18});
    m_list->setSpacing(1);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* world = new QListWidgetItem(iconNamed("world"), tr("World"), m_list);
    world->setSizeHint({10000, fontMetrics().height() + 6}); // The others take it, and are cut to the list's width.

    connect(&document, &Document::changed, this, &Outliner::follow);
    connect(&document, &Document::selectionChanged, this, &Outliner::follow);
    connect(m_filter, &QLineEdit::textChanged, this, &Outliner::follow);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &Outliner::takeSelection);
    connect(m_list, &QListWidget::itemChanged, this, &Outliner::takeEdit);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &Outliner::doubleClicked);
    follow();
}

void Outliner::beginRenaming() {
    if (m_document.selection() != worldId) {
        m_list->editItem(m_list->currentItem());
    }
}

QSize Outliner::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 26, 300};
}

void Outliner::follow() {
    const QScopedValueRollback following(m_following, true);
    const std::set<ObjectId> selected(m_document.selected().begin(), m_document.selected().end());
    const QString filter = m_filter->text().trimmed();
    QItemSelection rows;
    int row = 0;
    int activeRow = 0;
    for (const SceneObject& object : m_document.scene().objects()) {
        QListWidgetItem* entry = ++row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        entry->setText(QString::fromStdString(object.name));
        entry->setData(idRole, qulonglong{object.id});
        entry->setCheckState(object.hidden ? Qt::Unchecked : Qt::Checked);
        if (entry->data(typeRole).toString() != object.type->key) {
            entry->setData(typeRole, object.type->key);
            entry->setFlags(entry->flags() | Qt::ItemIsEditable);
            entry->setIcon(iconNamed(object.type->key));
        }
        entry->setHidden(!entry->text().contains(filter, Qt::CaseInsensitive) &&
                         !translated(object.type->label).contains(filter, Qt::CaseInsensitive));
        if (selected.contains(object.id)) {
            rows.select(m_list->model()->index(row, 0), m_list->model()->index(row, 0));
        }
        activeRow = object.id == m_document.selection() ? row : activeRow;
    }
    while (m_list->count() > row + 1) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    if (selected.empty()) {
        rows.select(m_list->model()->index(0, 0), m_list->model()->index(0, 0));
    }
    m_list->setCurrentRow(activeRow, QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void Outliner::takeSelection() {
    if (m_following) {
        return;
    }
    QList<QListWidgetItem*> items = m_list->selectedItems();
    std::ranges::stable_partition(items, [&](const QListWidgetItem* item) { return item != m_list->currentItem(); });
    std::vector<ObjectId> ids;
    std::ranges::transform(items, std::back_inserter(ids), idOf);
    m_document.select(ids);
}

void Outliner::takeEdit(QListWidgetItem* item) {
    const SceneObject* object = m_following ? nullptr : m_document.scene().find(idOf(item));
    if (object == nullptr) {
        return;
    }
    const ObjectId id = object->id;
    const bool hidden = item->checkState() == Qt::Unchecked;
    const std::string name =
        item->text() == QString::fromStdString(object->name) ? object->name : item->text().trimmed().toStdString();
    const QString label = (hidden ? tr("Hide %1") : tr("Show %1")).arg(item->text());
    const Result<> done = m_document.edit(hidden == object->hidden ? tr("Rename") : label, [&](Scene& scene) {
        scene.setHidden(id, hidden);
        return scene.rename(id, name);
    });
    follow();
    // Later, so that the dialog does not open inside the list's editor as that closes.
    QMetaObject::invokeMethod(
        this, [this, done] { succeeded(window(), tr("Cannot rename"), done); }, Qt::QueuedConnection);
}

} // namespace hoophole
