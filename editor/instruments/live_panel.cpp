#include "editor/instruments/live_panel.h"

#include "editor/common/actions.h"
#include "editor/common/preferences.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace hoophole {

namespace {

/// Room for a small button in each row.
class RoomyRows final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(6, 6);
    }
};

} // namespace

LivePanel::LivePanel(Document& document, int milliseconds) : m_document(document) {
    auto* parts = new QVBoxLayout(this);
    parts->setContentsMargins(6, 4, 4, 4);
    parts->setSpacing(4);
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, &LivePanel::refresh);
    connect(&document, &Document::changed, this, &LivePanel::refreshSoon);
    connect(&document, &Document::selectionChanged, this, &LivePanel::refreshSoon);
}

QSize LivePanel::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 70, fontMetrics().height() * 36};
}

void LivePanel::refreshSoon() {
    if (isVisible() && !m_timer.isActive()) {
        m_timer.start();
    }
}

void LivePanel::showEvent(QShowEvent* /*event*/) {
    refreshSoon();
}

QBoxLayout* LivePanel::column() const {
    return qobject_cast<QBoxLayout*>(layout());
}

LivePanel::Setting LivePanel::setting() const {
    return {m_document.assetRevision(), Preferences::isImperial()};
}

QBoxLayout* LivePanel::addRow() {
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    return row;
}

QAbstractButton* LivePanel::addButton(QBoxLayout* row, const char* name, const QString& text,
                                      const std::function<void()>& run) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, run] {
        finishTyping(window());
        run();
    });
    row->addWidget(button);
    return button;
}

QLabel* LivePanel::addNote(const char* name) {
    auto* note = new QLabel(this);
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column()->addWidget(note);
    return note;
}

QTreeWidget* LivePanel::addTable(const char* name, const QStringList& headings) {
    auto* table = new QTreeWidget(this);
    table->setObjectName(name);
    table->setAccessibleName(headings.join(", "));
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setIndentation(8);
    table->setItemDelegate(new RoomyRows(table));
    table->setFrameShape(QFrame::NoFrame);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    column()->addWidget(table, 1);
    return table;
}

void LivePanel::stretchFirstColumn(QTreeWidget& table) {
    table.header()->setStretchLastSection(false);
    table.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QString LivePanel::askWhereToSave(const QString& title, const QString& ending, const QStringList& suffixes) {
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters.append(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    }
    QFileDialog dialog(this, title, QFileInfo(m_document.stem()).path(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    connect(&dialog, &QFileDialog::filterSelected,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    dialog.selectFile(m_document.stem() + ending + '.' + suffixes.front());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace hoophole
