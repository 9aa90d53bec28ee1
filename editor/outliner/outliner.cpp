#include "editor/outliner/outliner.h"

#include "editor/app/theme.h"

#include <QScopedValueRollback>

namespace hoophole {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int typeRole = Qt::UserRole + 1;

} // namespace

Outliner::Outliner(Document& document, QWidget* parent) : QListWidget(parent), m_document(document) {
    setAccessibleName(tr("Outliner"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setIconSize({18, 18});
    setStyleSheet("QListWidget::item { padding: 2px 4px; }");
    addItem(new QListWidgetItem(iconNamed("world"), tr("World")));
    item(0)->setData(idRole, qulonglong{worldId});

    connect(&document, &Document::changed, this, &Outliner::follow);
    connect(&document, &Document::selectionChanged, this, &Outliner::follow);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* current) {
        if (current != nullptr && !m_following) {
            m_document.select(current->data(idRole).toULongLong());
        }
    });
    follow();
}

QSize Outliner::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 26, 300};
}

void Outliner::follow() {
    const QScopedValueRollback following(m_following, true);
    int row = 0;
    int selectedRow = 0;
    for (const SceneObject& object : m_document.scene().objects()) {
        QListWidgetItem* entry = ++row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(QString::fromStdString(object.name));
        entry->setData(idRole, qulonglong{object.id});
        if (entry->data(typeRole).toString() != object.type->key) {
            entry->setData(typeRole, object.type->key);
            entry->setIcon(iconNamed(object.type->key));
        }
        selectedRow = object.id == m_document.selection() ? row : selectedRow;
    }
    while (count() > row + 1) {
        delete takeItem(count() - 1);
    }
    setCurrentRow(selectedRow);
}

} // namespace hoophole
