#include "editor/inspector/param_row.h"

#include "editor/common/background_job.h"
#include "editor/common/language.h"
#include "editor/common/preferences.h"
#include "editor/common/theme.h"
#include "editor/fields/display_unit.h"
#include "editor/fields/param_editor.h"
#include "editor/inspector/page_notes.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hoophole {
namespace {

QString tooltipOf(const ParamField& field, const std::optional<Phrase>& whyUnused) {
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

/// What a zero in this parameter comes to, if it means automatic. An array's spacing is the distance from a child to
/// its first copy.
std::optional<ParamValue> automaticValueOf(const ObjectState& object, std::string_view key, const Frame& start) {
    const ParamSettings& values = object.prefab->automatic;
    if (const auto own = std::ranges::find(values, key, &ParamSettings::value_type::first); own != values.end()) {
        return own->second;
    }
    for (const ObjectState& copy : key == "spacing" ? start.sceneObjects() : std::span<const ObjectState>()) {
        if (copy.parent == object.id && copy.id != copy.source) {
            return glm::distance(copy.pose.position, start.find(copy.source)->pose.position);
        }
    }
    return std::nullopt;
}

} // namespace

ParamRow::ParamRow(Document& document, std::vector<ObjectId> ids, ParamField field, QString title, QGridLayout* grid,
                   PageNotes* notes)
    : QObject(grid->parentWidget()), m_document(document), m_ids(std::move(ids)), m_field(std::move(field)),
      m_spec(m_field.spec), m_title(std::move(title)),
      m_label(new QLabel(labelOf(m_spec, m_title), grid->parentWidget())),
      m_editor(ParamEditor::create(m_spec, grid->parentWidget())), m_reset(new QToolButton(grid->parentWidget())),
      m_notes(notes), m_complaint(notes->addLine(PageNotes::Kind::Error, "complaint")),
      m_warning(notes->addLine(PageNotes::Kind::Warning, QString(m_spec.key) + ".warning")) {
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
    showWidgets();
}

void ParamRow::showAutomatic(std::span<const ObjectState* const> objects) {
    const Frame& start = m_document.stage().start;
    ParamValues values;
    for (const ObjectState* object : objects) {
        if (std::optional<ParamValue> value = automaticValueOf(*object, m_spec.key, start)) {
            values.push_back(std::move(*value));
        }
    }
    m_editor->setAutomatic(values);
}

void ParamRow::setWarning(const QString& text) {
    note(m_warning, text);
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
        const Scene& before = m_document.scene(); // In `scene`, a linked copy may have changed already.
        const Frame& start = m_document.stage().start;
        return tryEach(m_ids, [&](ObjectId id) {
            const ObjectState* object = start.find(id);
            const auto automatic = object != nullptr ? automaticValueOf(*object, m_spec.key, start) : std::nullopt;
            return m_field.write(
                scene, id, whole ? value : m_editor->merged(value, m_field.read(before, before.find(id)), automatic));
        });
    };
}

QString ParamRow::stepName(const QString& pattern) const {
    return pattern.arg(m_title, m_document.nameOfSelection());
}

void ParamRow::report(const Result<>& result) {
    note(m_complaint, result ? QString() : translated(result.error().cause));
}

void ParamRow::note(QLabel* line, const QString& text) {
    m_notes->setText(line, text.isEmpty() ? text : tr("%1: %2").arg(m_title, text));
    const QLabel* first = m_complaint->isHidden() ? m_warning : m_complaint;
    m_label->setForegroundRole(first->isHidden() ? QPalette::WindowText : first->foregroundRole());
}

void ParamRow::showWidgets() {
    m_label->setVisible(m_shown);
    m_editor->setVisible(m_shown);
    QSizePolicy policy = m_reset->sizePolicy();
    policy.setRetainSizeWhenHidden(m_shown); // Or a low row would grow when its button appears.
    m_reset->setSizePolicy(policy);
    m_reset->setVisible(m_shown && m_resettable);
}

} // namespace hoophole
