#include "editor/app/object_commands.h"

#include "core/generators/catalogue.h"
#include "core/geometry/rounding.h"
#include "editor/app/selection_commands.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/common/theme.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace hoophole {
namespace {

void addObject(Document& document, const ObjectType& type, const Vec3& focus, QWidget* window) {
    ObjectId added = document.selection();
    const Result<> done = document.edit(Document::tr("Add %1").arg(translated(type.label)), [&](Scene& scene) {
        const Vec3 place = freePlace(scene, type, atHeight(plan(focus), type.usualHeight));
        return scene.add(type, scene.freeName(type.label.english)).and_then([&](ObjectId id) {
            added = id;
            return scene.set(id, "position", place);
        });
    });
    if (succeeded(window, Document::tr("Cannot add the object"), done)) {
        document.select(added);
    }
}

QAction* dress(QAction* action, const char* name, const QList<QKeySequence>& shortcuts, const QString& shortText) {
    action->setObjectName(name);
    action->setIcon(iconNamed(name));
    action->setShortcuts(shortcuts);
    action->setIconText(shortText);
    return action;
}

} // namespace

Vec3 freePlace(const Scene& scene, const ObjectType& type, const Vec3& wanted) {
    const Range range = placementSpecs().front().range;
    Vec3 place = atHeight(rounded(glm::clamp(plan(wanted), range.min / 2, range.max / 2), 0.1), wanted.y);
    while (std::ranges::any_of(scene.objects(),
                               [&](const SceneObject& o) { return o.type == &type && o.position == place; })) {
        place.x += 1;
    }
    return place;
}

void addObjectCommands(Document& document, const std::function<Vec3()>& focus, QMenu* editMenu, QMenu* addMenu,
                       QToolBar* toolBar) {
    QWidget* window = toolBar->window();
    QAction* undo =
        dress(document.history().createUndoAction(window), "undo", {QKeySequence::Undo}, Document::tr("Undo"));
    QAction* redo = dress(document.history().createRedoAction(window), "redo",
                          {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, Document::tr("Redo"));
    const QList<QAction*> onSelection = makeSelectionActions(document, window);

    for (const ObjectType* type : catalogue()) {
        QAction* add = makeAction(window, type->key, translated(type->label), {},
                                  [&document, type, focus, window] { addObject(document, *type, focus(), window); });
        add->setStatusTip(translated(type->help));
        addMenu->addAction(add);
    }
    editMenu->addActions({undo, redo});
    editMenu->addSeparator();
    editMenu->addActions(onSelection);

    auto* addButton = new QToolButton(toolBar);
    addButton->setIcon(iconNamed("add"));
    addButton->setText(Document::tr("Add"));
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton->setPopupMode(QToolButton::InstantPopup);
    addButton->setMenu(addMenu);
    toolBar->addActions({undo, redo});
    toolBar->addSeparator();
    toolBar->addWidget(addButton);
    toolBar->addAction(window->findChild<QAction*>("delete"));
}

} // namespace hoophole
