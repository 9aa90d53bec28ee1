#include "editor/inspector/object_page.h"

#include "editor/app/theme.h"
#include "editor/inspector/param_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace hoophole {
namespace {

constexpr int columns = 3; // Label, control and reset.

QString tooltipOf(const ParamSpec& spec, const char* whyUnused) {
    const QString unit = spec.unit == Unit::None ? QString() : QString(' ') + symbolOf(spec.unit);
    QString facts = ObjectPage::tr("Default: %1").arg(QString::fromStdString(toText(spec.defaultValue)) + unit);
    if (spec.softRange.max > spec.softRange.min) {
        facts +=
            "<br>" + ObjectPage::tr("Range: %1 to %2").arg(spec.range.min).arg(QString::number(spec.range.max) + unit);
    }
    const QString unused =
        whyUnused != nullptr ? "<p><b>" + QString(whyUnused).toHtmlEscaped() + "</b></p>" : QString();
    return QString("%1<p>%2</p><p>%3<br><code>%4</code></p>")
        .arg(unused, QString(spec.help).toHtmlEscaped(), facts, spec.key);
}

} // namespace

ObjectPage::ObjectPage(Document& document, ObjectId id)
    : m_document(document), m_id(id), m_grid(new QGridLayout(this)) {
    m_grid->setAlignment(Qt::AlignTop);
    m_grid->setContentsMargins(8, 8, 4, 8);
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(1, 1);
    const SceneObject* object = document.scene().find(id);
    addHeader(object);
    if (object != nullptr) {
        addGroups(placementSpecs());
    }
    addGroups(object != nullptr ? object->type->specs : worldSpecs());
    refresh();
}

void ObjectPage::refresh() {
    const Scene& scene = m_document.scene();
    const SceneObject* object = scene.find(m_id);
    report(nullptr, {});
    if (object != nullptr && !m_name->isModified()) {
        m_name->setText(QString::fromStdString(object->name));
    }
    if (object != nullptr) {
        QTimer::singleShot(0, this, &ObjectPage::showWarnings); // So that a burst of edits builds the stage once.
    }
    for (const Row& row : m_rows) {
        const ParamValue value = scene.value(m_id, *row.spec);
        const char* whyUnused = row.spec->whyUnused(object != nullptr ? object->params : scene.world());
        const QString tooltip = tooltipOf(*row.spec, whyUnused);
        row.editor->setValue(value);
        row.reset->setVisible(value != row.spec->defaultValue && whyUnused == nullptr);
        for (QWidget* widget : std::array<QWidget*, 2>{row.label, row.editor}) {
            widget->setEnabled(whyUnused == nullptr);
            widget->setToolTip(tooltip);
        }
    }
}

void ObjectPage::showWarnings() {
    QStringList lines;
    if (const ObjectState* object = m_document.stage().start.find(m_id)) {
        if (const std::optional<Error>& fault = object->model->fault) {
            lines.append(QString::fromStdString(fault->cause.text()));
        }
        for (const Message& warning : object->model->warnings) {
            lines.append(QString::fromStdString(object->name + ": " + warning.text()));
        }
    }
    m_warning->setText(lines.join('\n'));
    m_warning->setVisible(!lines.isEmpty());
}

void ObjectPage::addHeader(const SceneObject* object) {
    auto* about = new QLabel(object != nullptr ? object->type->help : worldHelp, this);
    about->setWordWrap(true);
    about->setForegroundRole(QPalette::PlaceholderText);
    m_grid->addWidget(about, 0, 0, 1, columns);
    if (object == nullptr) {
        return;
    }
    m_name = new QLineEdit(this);
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_grid->addWidget(new QLabel(tr("Name"), this), 1, 0);
    m_grid->addWidget(m_name, 1, 1);
    QLabel* complaint = addComplaintLine();
    connect(m_name, &QLineEdit::editingFinished, this, [this, complaint] {
        if (m_name->isModified()) {
            m_name->setModified(false);
            const std::string name = m_name->text().trimmed().toStdString();
            const Result<> renamed =
                m_document.edit(tr("Rename"), [&](Scene& scene) { return scene.rename(m_id, name); });
            refresh();
            report(complaint, renamed);
        }
    });
    m_warning = addComplaintLine();
    m_warning->setObjectName("warning");
    if (!object->type->presets.empty()) {
        addPresets(*object->type, m_grid->rowCount());
    }
}

void ObjectPage::addPresets(const ObjectType& type, int row) {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    auto* button = new QToolButton(this);
    button->setObjectName("presets");
    button->setText(tr("Apply a preset"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMenu(menu);
    m_grid->addWidget(button, row, 1);
    QLabel* complaint = addComplaintLine();
    for (const ParamPreset& preset : type.presets) {
        QAction* action = menu->addAction(preset.label, this, [this, &preset, complaint] {
            report(complaint, m_document.edit(tr("Apply %1").arg(preset.label),
                                              [&](Scene& scene) { return scene.apply(m_id, preset); }));
        });
        action->setToolTip(preset.help);
    }
}

void ObjectPage::addGroups(const ParamSpecs& specs) {
    std::string_view group;
    for (const ParamSpec& spec : specs) {
        if (spec.group != group) {
            group = spec.group;
            auto* heading = new QLabel(spec.group, this);
            heading->setStyleSheet("QLabel { font-weight: bold; margin-top: 8px; padding: 3px 2px; "
                                   "background: palette(alternate-base); border-radius: 2px; }");
            m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, columns);
        }
        addRow(spec);
    }
}

void ObjectPage::addRow(const ParamSpec& spec) {
    // A vector's three fields have no room for the unit.
    const QString label =
        spec.kind() == ParamKind::Vector ? QString("%1 (%2)").arg(spec.label, symbolOf(spec.unit)) : spec.label;
    Row row{&spec, new QLabel(label, this), ParamEditor::create(spec, this), new QToolButton(this), nullptr};
    row.label->setIndent(6);
    row.reset->setObjectName(QString(spec.key) + ".reset");
    row.reset->setIcon(iconNamed("reset"));
    row.reset->setIconSize({14, 14});
    row.reset->setAutoRaise(true);
    row.reset->setText(tr("Reset %1").arg(spec.label));
    row.reset->setToolTip(tr("Reset to the default"));
    QSizePolicy keepsItsPlace = row.reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsItsPlace);
    const int line = m_grid->rowCount();
    m_grid->addWidget(row.label, line, 0);
    m_grid->addWidget(row.editor, line, 1);
    m_grid->addWidget(row.reset, line, 2);
    row.complaint = addComplaintLine();
    m_rows.push_back(row);

    const auto change = [this, &spec](const ParamValue& value) {
        return [this, &spec, value](Scene& scene) { return scene.set(m_id, spec.key, value); };
    };
    connect(row.editor, &ParamEditor::entered, this, [this, row, change](const ParamValue& value) {
        report(row.complaint, m_document.edit(tr("Set %1").arg(fieldName(*row.spec)), change(value)));
    });
    connect(row.editor, &ParamEditor::previewed, this,
            [this, row, change](const ParamValue& value) { report(row.complaint, m_document.preview(change(value))); });
    connect(row.editor, &ParamEditor::gestureEnded, this, [this, &spec](bool kept) {
        kept ? m_document.keepGesture(tr("Set %1").arg(fieldName(spec))) : m_document.cancelGesture();
    });
    connect(row.editor, &ParamEditor::rejected, this,
            [this, row](const Error& error) { report(row.complaint, Failure(error)); });
    connect(row.reset, &QToolButton::clicked, this, [this, row, change] {
        report(row.complaint,
               m_document.edit(tr("Reset %1").arg(fieldName(*row.spec)), change(row.spec->defaultValue)));
    });
}

QLabel* ObjectPage::addComplaintLine() {
    auto* complaint = new QLabel(this);
    complaint->setObjectName("complaint");
    complaint->setTextFormat(Qt::PlainText);
    complaint->setWordWrap(true);
    complaint->setIndent(6);
    complaint->setForegroundRole(QPalette::BrightText);
    complaint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    complaint->hide();
    m_grid->addWidget(complaint, m_grid->rowCount(), 0, 1, columns);
    return complaint;
}

/// Shows a failure under its field, in place of any earlier one.
void ObjectPage::report(QLabel* complaint, const Result<>& result) {
    if (m_shownComplaint != nullptr) {
        m_shownComplaint->hide();
    }
    m_shownComplaint = result ? nullptr : complaint;
    if (m_shownComplaint != nullptr) {
        m_shownComplaint->setText(QString::fromStdString(result.error().cause.text()));
        m_shownComplaint->show();
    }
}

QString ObjectPage::fieldName(const ParamSpec& spec) const {
    const SceneObject* object = m_document.scene().find(m_id);
    return QString::fromStdString(object != nullptr ? object->name : std::string(Scene::worldName)) + '.' + spec.key;
}

} // namespace hoophole
