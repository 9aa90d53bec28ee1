#include "editor/inspector/object_page.h"

#include "core/analysis/sticking.h"
#include "editor/common/language.h"
#include "editor/inspector/page_notes.h"
#include "editor/inspector/param_row.h"
#include "editor/inspector/presets_button.h"
#include "exporters/engines/reserved_names.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

constexpr Phrase advancedTitle = phrase("Advanced");

} // namespace

ObjectPage::ObjectPage(Document& document, PageNotes* notes)
    : m_document(document), m_notes(notes), m_ids(document.selected()), m_grid(new QGridLayout(this)) {
    m_grid->setAlignment(Qt::AlignTop);
    m_grid->setContentsMargins(8, 6, 4, 8);
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(1, 1);
    const auto typeOf = [&](ObjectId id) { return document.scene().find(id)->type; };
    if (!m_ids.empty() && std::ranges::count(m_ids, typeOf(m_ids.front()), typeOf) == std::ssize(m_ids)) {
        m_type = typeOf(m_ids.front());
    }
    addHeader();
    if (m_ids.empty()) {
        m_ids = {worldId};
    }
    addGroups(m_ids.front() == worldId ? worldSpecs() : placementSpecs());
    if (m_type != nullptr) {
        addGroups(m_type->specs);
    }
    refresh();
    showRows();
}

void ObjectPage::refresh() {
    if (m_name != nullptr) {
        m_notes->setText(m_nameComplaint, {});
        m_name->setText(m_name->isModified() ? m_name->text()
                                             : QString::fromStdString(m_document.scene().find(m_ids.front())->name));
    }
    const Scene& scene = m_document.scene();
    if (m_links != nullptr) {
        const std::vector<ObjectId> others = scene.linkedTo(m_ids.front());
        const QString first = others.empty() ? QString() : QString::fromStdString(scene.find(others.front())->name);
        const QString linked =
            tr("Linked: an edit also changes %1.").arg(others.size() > 1 ? tr("%1 objects").arg(others.size()) : first);
        m_notes->setText(m_links, others.empty() ? QString() : linked);
    }
    std::vector<const SceneObject*> objects;
    std::ranges::transform(m_ids, std::back_inserter(objects), [&](ObjectId id) { return scene.find(id); });
    for (const Group& group : m_groups) {
        for (ParamRow* row : group.rows) {
            row->refresh(objects);
        }
    }
    QTimer::singleShot(0, this, &ObjectPage::showWarnings); // So that a burst of edits builds the stage once.
}

void ObjectPage::setFilter(const QString& filter) {
    m_filter = filter.trimmed();
    showRows();
}

void ObjectPage::showRows() {
    const Aspect chosen = m_tabs != nullptr && m_tabs->currentIndex() == 1 ? Aspect::Physics : Aspect::Look;
    for (const auto& [heading, aspect, rows] : m_groups) {
        const bool isOpen = heading->isChecked() || !m_filter.isEmpty();
        const bool isOnTab = aspect == Aspect::Any || aspect == chosen || !m_filter.isEmpty();
        heading->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        heading->setVisible(isOnTab &&
                            std::ranges::any_of(rows, [&](const ParamRow* row) { return row->matches(m_filter); }));
        for (ParamRow* row : rows) {
            row->setShown(isOnTab && isOpen && row->matches(m_filter));
        }
    }
    if (m_tabs != nullptr) {
        m_tabs->setVisible(m_filter.isEmpty());
    }
}

void ObjectPage::showWarnings() {
    const Frame& start = m_document.stage().start;
    const ObjectState* object = start.find(m_ids.back());
    if (object == nullptr || m_type == nullptr || m_document.scene().find(object->id)->type != m_type) {
        return;
    }
    QStringList lines;
    if (const std::optional<Error>& fault = object->prefab->fault) {
        lines.append(translated(*fault));
    }
    for (const Message& warning : object->prefab->warnings) {
        lines.append(translated(Error{.cause = warning, .object = object->name}));
    }
    if (const std::optional<Message> order = reservedNameWarning(object->name)) {
        lines.append(translated(*order));
    }
    for (const Error& warning : stickingWarnings(m_document.stage(), Patience::Interactive, object->id)) {
        lines.append(translated(warning));
    }
    m_notes->setText(m_warning, lines.join('\n'));

    const std::vector<ParamWarning> paramWarnings =
        m_type->paramWarnings != nullptr ? m_type->paramWarnings(m_document.scene().find(object->id)->params, start)
                                         : std::vector<ParamWarning>();
    std::vector<const ObjectState*> objects;
    std::ranges::transform(m_ids, std::back_inserter(objects), [&](ObjectId id) { return start.find(id); });
    std::erase(objects, nullptr); // An edit has removed it, and this page is about to go.
    for (const Group& group : m_groups) {
        for (ParamRow* row : group.rows) {
            const auto warning =
                std::ranges::find(paramWarnings, std::string_view(row->spec().key), &ParamWarning::key);
            row->showAutomatic(objects);
            row->setWarning(warning != paramWarnings.end() ? translated(warning->why) : QString());
        }
    }
}

void ObjectPage::addHeader() {
    m_warning = m_notes->addLine(PageNotes::Kind::Error, "warning");
    if (m_ids.size() == 1) {
        addNameField();
    } else if (!m_ids.empty()) {
        auto* count = new QLabel(tr("%1 objects. An edit changes them all.").arg(m_ids.size()), this);
        count->setWordWrap(true);
        m_grid->addWidget(count, 0, 0, 1, pageColumns);
    }
    if (m_type != nullptr || m_ids.empty()) {
        m_notes->setText(m_notes->addLine(PageNotes::Kind::Help, "about"),
                         translated(m_type != nullptr ? m_type->help : worldHelp()));
    }
    if (m_type != nullptr) {
        m_grid->addWidget(new PresetsButton(m_document, *m_type, this), m_grid->rowCount(), 1);
    }
}

void ObjectPage::addNameField() {
    m_name = new QLineEdit(this);
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_grid->addWidget(new QLabel(tr("Name"), this), 1, 0);
    m_grid->addWidget(m_name, 1, 1);
    m_nameComplaint = m_notes->addLine(PageNotes::Kind::Error, "complaint");
    m_links = m_notes->addLine(PageNotes::Kind::Warning, "links");
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified()) {
            m_name->setModified(false);
            const std::string name = m_name->text().trimmed().toStdString();
            const Result<> renamed =
                m_document.edit(tr("Rename"), [&](Scene& scene) { return scene.rename(m_ids.front(), name); });
            refresh();
            m_notes->setText(m_nameComplaint, renamed ? QString() : translated(renamed.error().cause));
        }
    });
}

void ObjectPage::addTabs() {
    m_tabs = new QTabBar(this);
    m_tabs->setObjectName("aspects");
    m_tabs->setAccessibleName(tr("Kind of parameter"));
    m_tabs->addTab(tr("Shape and Look"));
    m_tabs->addTab(tr("Physics"));
    m_tabs->setCurrentIndex(QSettings().value("aspect").toInt());
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        QSettings().setValue("aspect", index);
        showRows();
    });
    m_grid->addWidget(m_tabs, m_grid->rowCount(), 0, 1, pageColumns);
}

void ObjectPage::addHeading(const Phrase& title, Aspect aspect, bool startsUnfolded) {
    const QString key = QString("unfolded/") + title.english;
    auto* heading = new QToolButton(this);
    heading->setObjectName(QString(title.english) + ".group");
    heading->setText(translated(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({9, 9});
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setCheckable(true);
    heading->setChecked(QSettings().value(key, startsUnfolded).toBool());
    heading->setStyleSheet("QToolButton { font-weight: bold; margin-top: 6px; padding: 2px; border-radius: 2px; "
                           "border: 1px solid transparent; background: palette(alternate-base); }"
                           "QToolButton:focus { border-color: palette(highlight); }");
    connect(heading, &QToolButton::toggled, this, [this, key](bool isOpen) {
        QSettings().setValue(key, isOpen);
        showRows();
    });
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, pageColumns);
    m_groups.push_back({heading, aspect});
}

/// Each tab has its groups, and then one for all of its advanced rows.
void ObjectPage::addGroups(const ParamSpecs& specs) {
    if (specs.front().aspect != Aspect::Any) {
        addTabs();
    }
    const std::vector<ParamField> fields = fieldsOf(specs);
    for (const Aspect aspect : {Aspect::Any, Aspect::Look, Aspect::Physics}) {
        std::string_view group;
        for (const bool advanced : {false, true}) {
            for (const ParamField& field : fields) {
                if (field.spec.aspect != aspect || field.spec.isAdvanced != advanced) {
                    continue;
                }
                if (const Phrase& title = advanced ? advancedTitle : field.spec.group;
                    title != std::exchange(group, title.english)) {
                    addHeading(title, aspect, !advanced);
                }
                m_groups.back().rows.push_back(
                    new ParamRow(m_document, m_ids, field, fullLabelOf(field.spec, specs), m_grid, m_notes));
            }
        }
    }
}

} // namespace hoophole
