#include "editor/fields/model_list_editor.h"

#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/fields/display_unit.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace hoophole {
namespace {

enum Column : std::uint8_t { FileColumn, WeightColumn, SizeColumn, MassColumn, StreetColumn, ColumnCount };

Result<double> numberIn(const QString& text, Unit unit) {
    return text.trimmed().isEmpty() ? 0 : DisplayUnit({.unit = unit}, false).parse(text);
}

QString textOf(double number) {
    return number == 0 ? QString() : DisplayUnit({}, false).format(number);
}

/// One number is the longest side, and three are the sides.
Result<> readSize(ListedModel& model, const QString& text) {
    model.size = Vec3(0);
    model.length = 0;
    if (const Result<double> length = numberIn(text, Unit::Metres)) {
        model.length = *length;
        return {};
    }
    const ParamSpec sides{.defaultValue = Vec3(0), .unit = Unit::Metres, .range = {0, largestProp}};
    return sides.parse(text.toStdString()).map([&](const ParamValue& size) { model.size = std::get<Vec3>(size); });
}

} // namespace

ModelListEditor::ModelListEditor(const ParamSpec& spec, QWidget* parent)
    : ParamEditor(parent), m_table(new QTableWidget(0, ColumnCount, this)) {
    m_table->setHorizontalHeaderLabels({tr("File"), tr("Weight"), tr("Size (m)"), tr("Mass (kg)"), tr("Street")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(FileColumn, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_table->setObjectName(spec.key);
    m_table->setAccessibleName(translated(spec.label));
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) { takeCell(*cell); });

    auto* grid = new QGridLayout;
    grid->addWidget(m_table, 0, 0, 1, 2);
    const auto addButton = [&](const char* name, const QString& text, void (ModelListEditor::*run)(), int column) {
        auto* button = new QPushButton(text, this);
        button->setObjectName(spec.key + QString(name));
        connect(button, &QPushButton::clicked, this, run);
        grid->addWidget(button, 1, column);
        return button;
    };
    addButton(".add", tr("Add Models..."), &ModelListEditor::chooseFiles, 0);
    QPushButton* removal = addButton(".remove", tr("Remove"), &ModelListEditor::removeSelected, 1);
    removal->setEnabled(false);
    connect(m_table, &QTableWidget::itemSelectionChanged, removal,
            [this, removal] { removal->setEnabled(!m_table->selectedItems().empty()); });
    static_cast<QBoxLayout*>(layout())->addLayout(grid);
}

void ModelListEditor::display(const ParamValue& value, bool /*mixed*/) {
    m_models = std::get<ModelList>(value);
    const int rows = static_cast<int>(m_models.size());
    m_table->setRowCount(rows);
    m_table->setVisible(rows > 0);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            std::min(rows, 8) * m_table->verticalHeader()->defaultSectionSize() + 4);
    const QSignalBlocker quiet(m_table);
    for (int row = 0; row < rows; ++row) {
        const ListedModel& model = m_models[static_cast<std::size_t>(row)];
        const QString path = QString::fromStdString(model.file.text);
        const QStringList texts{QFileInfo(path).completeBaseName(),
                                DisplayUnit({}, false).format(model.weight),
                                model.size != Vec3(0) ? QString::fromStdString(toText(model.size))
                                                      : textOf(model.length),
                                textOf(model.mass),
                                {}};
        for (int column = 0; column < ColumnCount; ++column) {
            if (m_table->item(row, column) == nullptr) {
                m_table->setItem(row, column, new QTableWidgetItem);
            }
            QTableWidgetItem* cell = m_table->item(row, column);
            cell->setText(texts[column]);
            cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column != FileColumn && column != StreetColumn));
        }
        m_table->item(row, FileColumn)->setToolTip("<p>" + path.toHtmlEscaped() + "</p>");
        m_table->item(row, StreetColumn)->setCheckState(model.onStreet ? Qt::Checked : Qt::Unchecked);
    }
}

void ModelListEditor::chooseFiles() {
    const QString folder =
        m_models.empty() ? QString() : QFileInfo(QString::fromStdString(m_models.back().file.text)).path();
    auto* dialog = new QFileDialog(this, m_table->accessibleName(), folder, filterFor(FileKind::Model));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        ModelList models = m_models;
        for (const QString& path : paths) {
            models.push_back({.file = {path.toStdString()}});
        }
        emit entered(models);
    });
    dialog->open();
}

void ModelListEditor::removeSelected() {
    ModelList kept;
    for (std::size_t row = 0; row < m_models.size(); ++row) {
        if (!m_table->selectionModel()->rowIntersectsSelection(static_cast<int>(row))) {
            kept.push_back(m_models[row]);
        }
    }
    emit entered(kept);
}

void ModelListEditor::takeCell(const QTableWidgetItem& cell) {
    ModelList models = m_models;
    ListedModel& model = models[static_cast<std::size_t>(cell.row())];
    Result<> read;
    if (cell.column() == WeightColumn) {
        read = numberIn(cell.text(), Unit::None).map([&](double weight) { model.weight = weight; });
    } else if (cell.column() == MassColumn) {
        read = numberIn(cell.text(), Unit::Kilograms).map([&](double mass) { model.mass = mass; });
    } else if (cell.column() == SizeColumn) {
        read = readSize(model, cell.text());
    } else {
        model.onStreet = cell.checkState() == Qt::Checked;
    }
    read ? emit entered(models) : emit rejected(read.error());
    display(ModelList(m_models), false); // A refused value must not stay in its cell.
}

} // namespace hoophole
