#include "editor/document/document.h"

#include "core/document/scene_delta.h"
#include "core/editing/locks.h"
#include "core/editing/scene_rules.h"
#include "editor/common/actions.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"

#include <QDir>

#include <algorithm>
#include <set>
#include <utility>

namespace hoophole {

/// Holds what leads to the other state, which it inverts as it goes there. So undo and redo are the same act.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, State before)
        : QUndoCommand(withoutMnemonics(label)), m_document(document), m_delta(document.m_scene, before.scene),
          m_selected(std::move(before.selected)) {}

    void undo() override {
        m_document.cancelGesture();
        m_delta.applyAndInvert(m_document.m_scene);
        m_document.announce(std::exchange(m_selected, m_document.m_selected));
    }

    void redo() override {
        if (!std::exchange(m_isNew, false)) { // A new step has already been carried out.
            undo();
        }
    }

private:
    Document& m_document;
    SceneDelta m_delta;
    std::vector<ObjectId> m_selected;
    bool m_isNew = true;
};

Document::Document(QObject* parent) : QObject(parent), m_models([this] { takeReadModel(); }) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    m_history.disconnect(this); // It reports being emptied as it is destroyed.
}

const Stage& Document::stage() {
    if (std::exchange(m_stageIsStale, false)) {
        m_builder.rebuild(m_stage, m_scene);
    }
    return m_stage;
}

QString Document::stem() const {
    const QFileInfo file(m_path.isEmpty() ? tr("untitled") : m_path);
    return file.absoluteDir().filePath(file.completeBaseName());
}

void Document::refreshAssets() {
    if (m_models.noticeChanges()) {
        m_builder = StageBuilder(&m_models);
        takeReadModel();
    }
}

void Document::takeReadModel() {
    ++m_assetRevision;
    m_builder.forgetFaults();
    m_stageIsStale = true;
    emit changed();
}

QString Document::nameOfSelection() const {
    if (m_selected.size() > 1) {
        return tr("%1 objects").arg(m_selected.size());
    }
    return QString::fromUtf8(m_selected.empty() ? Scene::worldName : std::string_view(m_scene.find(selection())->name));
}

void Document::select(std::vector<ObjectId> ids) {
    if (setSelected(std::move(ids))) {
        keepGesture(tr("Change")); // The field that was being dragged goes with the old selection.
        emit selectionChanged();
    }
}

void Document::toggle(std::span<const ObjectId> ids) {
    std::vector<ObjectId> next = m_selected;
    const std::set<ObjectId> given(ids.begin(), ids.end());
    const auto taken = std::erase_if(next, [&](ObjectId id) { return given.contains(id); });
    if (taken < ids.size()) {
        next.insert(next.end(), ids.begin(), ids.end());
    }
    select(std::move(next));
}

bool Document::setSelected(std::vector<ObjectId> ids) {
    std::erase_if(ids, [&](ObjectId id) { return m_scene.find(id) == nullptr; });
    return std::exchange(m_selected, ids) != ids;
}

Result<> Document::edit(const QString& label, const Change& change) {
    return preview(change).map([&] { keepGesture(label); });
}

Result<> Document::preview(const Change& change) {
    Scene changed = m_scene;
    return change(changed)
        .and_then([&] { return checkLockedUnmoved(m_scene, changed); }) // The rules may keep a locked prop standing.
        .and_then([&] { return applySceneRules(m_scene, changed, m_builder); })
        .and_then([&] { return checkLockedKept(m_scene, changed); })
        .map([&] {
            if (!m_beforeGesture) {
                m_beforeGesture = {m_scene, m_selected};
            }
            if (changed != m_scene) {
                show({std::move(changed), m_selected});
            }
        });
}

Result<> Document::editAndSelect(const QString& label, const SelectingChange& change) {
    return previewAndSelect(change).map([&] { keepGesture(label); });
}

Result<> Document::previewAndSelect(const SelectingChange& change) {
    std::vector<ObjectId> made;
    const auto run = [&](Scene& scene) {
        return change(scene).map([&](std::vector<ObjectId> ids) { made = std::move(ids); });
    };
    return preview(run).map([&] {
        if (setSelected(std::move(made))) {
            emit selectionChanged();
        }
    });
}

std::vector<ObjectId> Document::movable() const {
    std::vector<ObjectId> ids = m_scene.outermost(m_selected);
    const Locks locks(m_scene);
    std::erase_if(ids, [&](ObjectId id) { return !locks.checkFree(id); });
    return ids;
}

Result<> Document::checkSelectionIsFree() const {
    const Locks locks(m_scene);
    return tryEach(m_selected, [&](ObjectId id) { return locks.checkFree(id); });
}

void Document::keepGesture(const QString& label) {
    if (std::optional<State> before = std::exchange(m_beforeGesture, {}); before && before->scene != m_scene) {
        m_history.push(new Step(*this, label, std::move(*before)));
    }
}

void Document::cancelGesture() {
    if (std::optional<State> before = std::exchange(m_beforeGesture, {})) {
        show(std::move(*before));
    }
}

void Document::reset(Scene scene, const QString& path) {
    m_beforeGesture.reset();
    m_history.clear();
    m_builder = StageBuilder(&m_models); // The models' files may have changed.
    m_models.files().forgetFailures();
    ++m_assetRevision;
    m_source = m_path = QFileInfo(path).absoluteFilePath();
    const ObjectId first = scene.objects().empty() ? worldId : scene.objects().front().id;
    m_scene = std::move(scene);
    setSelected({first});
    m_stage = {};
    m_stageIsStale = true;
    emit replaced();
    emit changed();
    emit selectionChanged();
    emit fileStateChanged();
    emit fileTouched();
}

Result<> Document::open(const QString& path) {
    return openScene(path).map([&](OpenedScene opened) {
        reset(std::move(opened.scene), opened.isSceneFile ? path : QString());
        m_source = isGltfName(path.toStdString()) ? QString() : QFileInfo(path).absoluteFilePath();
        relink(findBeside(missingFilesOf(m_scene), QFileInfo(path).absolutePath()));
    });
}

Result<> Document::reload() {
    return loadScene(m_path).map([&](Scene loaded) {
        keepGesture(tr("Change"));
        m_beforeGesture = {m_scene, m_selected};
        show({std::move(loaded), m_selected});
        keepGesture(tr("Reload"));
        m_history.setClean();
    });
}

void Document::relink(const FoundFiles& found) {
    const auto newPathOf = [&](const std::string& path) { return found.contains(path) ? found.at(path) : path; };
    const auto change = [&](Scene& scene) {
        scene.changePaths(newPathOf);
        return Result<>();
    };
    if (!found.empty() && edit(tr("Relink Files"), change)) {
        emit filesRelinked(static_cast<int>(found.size()));
    }
}

Result<> Document::save(const QString& path) {
    keepGesture(tr("Change")); // Or cancelling it would leave a clean document that differs from its file.
    const QString formerFolder = m_source.isEmpty() ? QString() : QFileInfo(m_source).path();
    relink(findBeside(missingFilesOf(m_scene), QFileInfo(path).absolutePath(), formerFolder));
    return saveScene(m_scene, path).map([&] {
        m_source = m_path = QFileInfo(path).absoluteFilePath();
        m_history.setClean();
        emit fileStateChanged();
        emit fileTouched();
    });
}

void Document::show(State state) {
    m_scene = std::move(state.scene);
    announce(std::move(state.selected));
}

void Document::announce(std::vector<ObjectId> selected) {
    m_stageIsStale = true;
    const bool reselected = setSelected(std::move(selected));
    emit changed();
    if (reselected) {
        emit selectionChanged();
    }
}

} // namespace hoophole
