#include "editor/app/selection_commands.h"

#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "files/scene/scene_paths.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace hoophole {
namespace {

Scene sceneOfSelection(const Document& document) {
    Scene part = document.scene();
    std::vector<ObjectId> selected = document.selected();
    std::ranges::sort(selected);
    for (const SceneObject& object : document.scene().objects()) {
        if (!std::ranges::binary_search(selected, object.id)) {
            part.remove(object.id);
        }
    }
    return part;
}

Result<> addCopies(Document& document, const QString& label, const Scene& source) {
    std::vector<ObjectId> copies;
    const Result<> done = document.edit(label, [&](Scene& scene) -> Result<> {
        for (const SceneObject& object : source.objects()) {
            const Result<ObjectId> copy = scene.addCopy(object);
            if (!copy) {
                return Failure(copy.error());
            }
            copies.push_back(*copy);
        }
        return {};
    });
    return done.map([&] { document.select(copies); });
}

Result<> paste(Document& document) {
    return parseSceneJson(QApplication::clipboard()->text().toStdString())
        .and_then(sceneFromJson)
        .map_error(
            [](const Error& error) { return inFile(error, Document::tr("The clipboard").toStdString()).value(); })
        .and_then([&](Scene source) {
            resolvePaths(source, QFileInfo(document.stem()).path());
            return addCopies(document, Document::tr("Paste"), source);
        });
}

void changeSelected(Document& document, const QString& label, const std::function<void(Scene&, ObjectId)>& change) {
    document.edit(label.arg(document.nameOfSelection()), [&](Scene& scene) {
        for (const ObjectId id : document.selected()) {
            change(scene, id);
        }
        return Result<>();
    });
}

std::vector<ObjectId> allObjects(const Scene& scene) {
    std::vector<ObjectId> ids;
    std::ranges::transform(scene.objects(), std::back_inserter(ids), &SceneObject::id);
    return ids;
}

} // namespace

QList<QAction*> makeSelectionActions(Document& document, QWidget* window) {
    const auto copy = [&document] {
        QApplication::clipboard()->setText(QString::fromStdString(sceneText(sceneOfSelection(document))));
    };
    const auto duplicate = [&document, window] {
        const QString label = Document::tr("Duplicate %1").arg(document.nameOfSelection());
        succeeded(window, Document::tr("Cannot add the object"),
                  addCopies(document, label, sceneOfSelection(document)));
    };
    const auto showAll = [&document] {
        document.edit(Document::tr("Show All"), [](Scene& scene) {
            for (const ObjectId id : allObjects(scene)) {
                scene.setHidden(id, false);
            }
            return Result<>();
        });
    };
    const auto forSelection = [&](const char* name, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& run) {
        QAction* action = makeAction(window, name, text, key, run);
        action->setEnabled(!document.selected().empty());
        QObject::connect(&document, &Document::selectionChanged, action,
                         [&document, action] { action->setEnabled(!document.selected().empty()); });
        return action;
    };
    return {forSelection("cut", Document::tr("Cu&t"), QKeySequence::Cut,
                         [&document, copy] {
                             copy();
                             changeSelected(document, Document::tr("Cut %1"), &Scene::remove);
                         }),
            forSelection("copy", Document::tr("&Copy"), QKeySequence::Copy, copy),
            makeAction(window, "paste", Document::tr("&Paste"), QKeySequence::Paste,
                       [&document, window] { succeeded(window, Document::tr("Cannot paste"), paste(document)); }),
            forSelection("duplicate", Document::tr("D&uplicate"), QKeySequence("Ctrl+D"), duplicate),
            forSelection("delete", Document::tr("&Delete"), Qt::Key_Delete,
                         [&document] { changeSelected(document, Document::tr("Delete %1"), &Scene::remove); }),
            forSelection("hide", Document::tr("&Hide"), Qt::Key_H,
                         [&document] {
                             changeSelected(document, Document::tr("Hide %1"),
                                            [](Scene& scene, ObjectId id) { scene.setHidden(id, true); });
                         }),
            makeAction(window, "showAll", Document::tr("Show All"), QKeySequence("Shift+H"), showAll),
            makeAction(window, "selectAll", Document::tr("Select &All"), QKeySequence::SelectAll,
                       [&document] { document.select(allObjects(document.scene())); })};
}

} // namespace hoophole
