#include "editor/inspector/presets_button.h"

#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "files/file_stem.h"
#include "files/scene/scene_file.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>
#include <QUrl>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

Failure notAPreset(const QString& path) {
    return inFile(fail("is not a preset for this type of object").value(), path.toStdString());
}

} // namespace

PresetsButton::PresetsButton(Document& document, const ObjectType& type, QWidget* parent)
    : QToolButton(parent), m_document(document), m_type(type) {
    setObjectName("presets");
    setText(tr("Presets"));
    setPopupMode(QToolButton::InstantPopup);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &PresetsButton::fillMenu);
}

void PresetsButton::fillMenu() {
    menu()->clear();
    for (const auto& [section, title] : {std::pair(ParamPreset::Section::Style, tr("Style")),
                                         {ParamPreset::Section::Rulebook, tr("Rulebook")},
                                         {ParamPreset::Section::Feel, tr("Feel")}}) {
        const auto count = std::ranges::count(m_type.presets, section, &ParamPreset::section);
        if (count > 0 && count < std::ssize(m_type.presets)) {
            menu()->addSection(title);
        }
        for (const ParamPreset& preset : m_type.presets) {
            if (preset.section == section) {
                addBuiltIn(preset);
            }
        }
    }
    menu()->addSeparator();
    auto* removal = new QMenu(tr("Delete"), menu());
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files | QDir::Hidden, QDir::Name)) {
        const QString name = QUrl::fromPercentEncoding(file.fileName().chopped(5).toUtf8());
        const QString text = withoutMnemonics(name);
        menu()->addAction(text, this, [this, name, file] { applyFile(name, file.filePath()); });
        removal->addAction(text, this, [this, file] {
            if (QMessageBox::question(this, tr("Presets"), tr("Delete this preset?")) == QMessageBox::Yes) {
                QFile::remove(file.filePath());
            }
        });
    }
    menu()->addSeparator();
    menu()->addAction(tr("Save as a Preset..."), this, &PresetsButton::saveAs);
    menu()->addMenu(removal)->setEnabled(!removal->isEmpty());
}

void PresetsButton::addBuiltIn(const ParamPreset& preset) {
    const QString name = translated(preset.label);
    const auto choose = [this, name, &preset] {
        apply(name, [&](Scene& scene, ObjectId id) { return scene.apply(id, preset); });
    };
    menu()->addAction(name, this, choose)->setToolTip(translated(preset.help));
}

void PresetsButton::apply(const QString& name, const std::function<Result<>(Scene&, ObjectId)>& change) {
    succeeded(window(), tr("Cannot apply the preset"), m_document.edit(tr("Apply %1").arg(name), [&](Scene& scene) {
        return tryEach(m_document.selected(), [&](ObjectId id) { return change(scene, id); });
    }));
}

void PresetsButton::applyFile(const QString& name, const QString& path) {
    const Result<Scene> saved = loadScene(path);
    apply(name, [&](Scene& scene, ObjectId id) -> Result<> {
        if (!saved) {
            return Failure(saved.error());
        }
        if (saved->objects().size() != 1 || saved->objects().front().type != &m_type) {
            return notAPreset(path);
        }
        return tryEach(m_type.specs, [&](const ParamSpec& spec) {
            return scene.set(id, spec.key, saved->value(saved->objects().front().id, spec));
        });
    });
}

void PresetsButton::saveAs() {
    const SceneObject object = *m_document.scene().find(m_document.selection());
    const QString name =
        QInputDialog::getText(this, tr("Presets"), tr("Name"), QLineEdit::Normal, QString::fromStdString(object.name))
            .simplified();
    const QString path = folder() + '/' + fileStemFor(name.toStdString()) + ".json";
    if (name.isEmpty() ||
        (QFile::exists(path) &&
         QMessageBox::question(this, tr("Presets"), tr("That preset exists. Replace it?")) != QMessageBox::Yes)) {
        return;
    }
    Scene alone;
    QDir().mkpath(folder());
    succeeded(window(), tr("Cannot save"),
              alone.addCopy(object).and_then([&](ObjectId) { return saveScene(alone, path); }));
}

QString PresetsButton::folder() const {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/presets/" + m_type.key;
}

} // namespace hoophole
