#include "editor/inspector/param_row.h"

#include "editor/common/background_job.h"
#include "editor/common/language.h"
#include "editor/common/preferences.h"
#include "editor/common/theme.h"
#include "editor/fields/display_unit.h"
#include "editor/fields/param_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hoophole {
namespace {

QString tooltipOf(const Field& field, const std::optional<Phrase>& whyUnused) {
    const ParamSpec& spec = field.spec;
    const QString unit = spec.unit == Unit::None ? QString() : QString(' ') + symbolOf(spec.unit);
    QString facts = ParamRow::tr("Default: %1").arg(QString::fromStdString(toText(spec.defaultValue)) + unit);
    if (spec.softRange.max > spec.softRange.min) {
        facts +=
            "<br>" + ParamRow::tr("Range: %1 to %2").arg(spec.range.min).arg(QString::number(spec.range.max) + unit);
    }
    const QString unused = whyUnused ? "<p><b>" + translated(*whyUnused).toHtmlEscaped() + "</b></p>" : QString();
    return unused + "<p>" + translated(spec.help).toHtmlEscaped() + "</p>" +
           (field.isStored ? QString("<p>%1<br><code>%2</code></p>").arg(withLocalDecimals(facts), spec.key)
                           : QString());
}

/// A vector's three fields have no room for the unit.
QString labelOf(const ParamSpec& spec, const QString& title) {
    const QString label = spec.isAdvanced ? title : translated(spec.label);
    return spec.kind() == ParamKind::Vector
               ? QString("%1 (%2)").arg(label, DisplayUnit(spec, Preferences::isImperial()).symbol())
               : label;
}

} // namespace

QLabel* addComplaintLine(QGridLayout* grid) {
    auto* complaint = new QLabel(grid->parentWidget());
    complaint->setObjectName("complaint");
    complaint->setTextFormat(Qt::PlainText);
    complaint->setWordWrap(true);
    complaint->setIndent(6);
    complaint->setForegroundRole(QPalette::BrightText);
    complaint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    complaint->hide();
    grid->addWidget(complaint, grid->rowCount(), 0, 1, pageColumns);
    return complaint;
}

ParamRow::ParamRow(Document& document, std::vector<ObjectId> ids, Field field, QString title, QGridLayout* grid)
    : QObject(grid->parentWidget()), m_document(document), m_ids(std::move(ids)), m_field(std::move(field)),
      m_spec(m_field.spec), m_title(std::move(title)),
      m_label(new QLabel(labelOf(m_spec, m_title), grid->parentWidget())),
      m_editor(ParamEditor::create(m_spec, grid->parentWidget())), m_reset(new QToolButton(grid->parentWidget())) {
    const ParamSpec& spec = m_spec;
    m_label->setWordWrap(spec.isAdvanced);
    m_label->setIndent(6);
    m_reset->setObjectName(QString(spec.key) + ".reset");
    m_reset->setIcon(iconNamed("reset"));
    m_reset->setIconSize({14, 14});
    m_reset->setAutoRaise(true);
    m_reset->setText(tr("Reset %1").arg(translated(spec.label)));
    m_reset->setToolTip(tr("Reset to the default"));
    const int line = grid->rowCount();
    grid->addWidget(m_label, line, 0);
    m_editor->isWide() ? grid->addWidget(m_editor, line + 1, 0, 1, pageColumns) : grid->addWidget(m_editor, line, 1);
    grid->addWidget(m_reset, line, 2);
    grid->setColumnMinimumWidth(2, m_reset->sizeHint().width());
    m_complaint = addComplaintLine(grid);
    m_warning = addComplaintLine(grid);
    m_warning->setObjectName(QString(spec.key) + ".warning");
    m_warning->setForegroundRole(QPalette::Link);

    connect(m_editor, &ParamEditor::entered, this, [this](const ParamValue& value) {
        if (const auto* file = std::get_if<FilePath>(&value); file != nullptr && m_spec.fileKind == FileKind::Model) {
            // First, so that the edit knows the model's height and can keep the prop on the ground.
            runWithProgress(m_editor->window(), Document::tr("Reading the model..."), [&](const Progress& progress) {
                return m_document.modelFiles().read(file->text, FileKind::Model, progress.stop).map([](const auto&) {});
            });
        }
        report(m_document.edit(stepName(tr("Set %1 of %2")), setting(value, false)));
    });
    connect(m_editor, &ParamEditor::previewed, this,
            [this](const ParamValue& value) { report(m_document.preview(setting(value, false))); });
    connect(m_editor, &ParamEditor::gestureEnded, this, [this](bool kept) {
        kept ? m_document.keepGesture(stepName(tr("Set %1 of %2"))) : m_document.cancelGesture();
    });
    connect(m_editor, &ParamEditor::rejected, this, [this](const Error& error) { report(Failure(error)); });
    connect(m_reset, &QToolButton::clicked, this,
            [this] { report(m_document.edit(stepName(tr("Reset %1 of %2")), setting(m_spec.defaultValue, true))); });
}

void ParamRow::refresh(std::span<const SceneObject* const> objects) {
    const Scene& scene = m_document.scene();
    const ParamValue active = m_field.read(scene, objects.back());
    ParamValues values;
    std::optional<Phrase> whyUnused;
    const SceneObject* asked = nullptr; // Many objects are often alike, and are then asked once.
    bool used = false;
    for (const SceneObject* object : objects) {
        if (ParamValue value = m_field.read(scene, object); value != active) {
            values.push_back(std::move(value));
        }
        if (!used && (asked == nullptr || asked->params != object->params)) {
            whyUnused = m_field.whyUnused(scene, asked = object);
            used = !whyUnused;
        }
    }
    m_resettable = used && m_field.isStored && (!values.empty() || active != m_spec.defaultValue);
    values.push_back(active);
    m_editor->setValues(values);
    const QString tooltip = tooltipOf(m_field, whyUnused);
    for (QWidget* widget : std::array<QWidget*, 2>{m_label, m_editor}) {
        widget->setEnabled(used);
        widget->setToolTip(tooltip);
    }
    report({});
}

void ParamRow::setAutomatic(const ParamSettings& values) {
    const auto own = std::ranges::find(values, std::string_view(m_spec.key), &ParamSettings::value_type::first);
    m_editor->setAutomatic(own != values.end() ? std::optional(own->second) : std::nullopt);
}

void ParamRow::setWarning(const QString& text) {
    m_warning->setText(text);
    showWidgets();
}

void ParamRow::setShown(bool shown) {
    m_shown = shown;
    showWidgets();
}

bool ParamRow::matches(const QString& filter) const {
    return QStringList{m_label->text(), m_spec.key, translated(m_spec.group)}.join('\n').contains(filter,
                                                                                                  Qt::CaseInsensitive);
}

Document::Change ParamRow::setting(const ParamValue& value, bool whole) const {
    return [this, value, whole](Scene& scene) {
        return tryEach(m_ids, [&](ObjectId id) {
            const Scene& before = m_document.scene(); // In `scene`, a linked copy may have changed already.
            return m_field.write(scene, id,
                                 whole ? value : m_editor->merged(value, m_field.read(before, before.find(id))));
        });
    };
}

QString ParamRow::stepName(const QString& pattern) const {
    return pattern.arg(m_title, m_document.nameOfSelection());
}

void ParamRow::report(const Result<>& result) {
    m_complaint->setText(result ? QString() : translated(result.error().cause));
    showWidgets();
}

void ParamRow::showWidgets() {
    m_label->setVisible(m_shown);
    m_editor->setVisible(m_shown);
    m_reset->setVisible(m_shown && m_resettable);
    for (QLabel* line : {m_complaint, m_warning}) {
        line->setVisible(m_shown && !line->text().isEmpty());
    }
}

} // namespace hoophole
