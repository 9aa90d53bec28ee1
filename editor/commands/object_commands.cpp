#include "editor/commands/object_commands.h"

#include "core/editing/grouping.h"
#include "core/generators/catalogue.h"
#include "core/generators/ground/ground.h"
#include "core/generators/prop/prop.h"
#include "core/mesh/rounding.h"
#include "editor/commands/selection_commands.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/common/theme.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

/// Near `wanted`, to the decimetre, and beside anything of the type that is already on that very spot.
Vec3 freePlace(const Scene& scene, const ObjectType& type, const Vec3& wanted) {
    const Range range = placementSpecs().front().range;
    Vec3 place = atHeight(rounded(glm::clamp(plan(wanted), range.min / 2, range.max / 2), 0.1), wanted.y);
    const bool isInlaid = type.plot != nullptr; // A ground on another is cut into it, and so can be seen.
    while (!isInlaid && std::ranges::any_of(scene.objects(), [&](const SceneObject& o) {
        return o.type == &type && o.parent == worldId && o.position == place;
    })) {
        place.x += 1;
    }
    return place;
}

/// `kind` names the object, and `settings` are those beyond its type's defaults.
void addNew(Document& document, const ObjectType& type, const Phrase& kind, const ParamSettings& settings,
            const Vec3& wanted, QWidget* window) {
    succeeded(window, Document::tr("Cannot add the object"),
              document.editAndSelect(Document::tr("Add %1").arg(translated(kind)), [&](Scene& scene) {
                  ParamSettings all = settings;
                  all.emplace_back("position", freePlace(scene, type, wanted));
                  return addNew(scene, type, kind.english, all).map(alone);
              }));
}

constexpr Phrase wallLabel = phrase("Wall");
constexpr Phrase parkLabel = phrase("Park");

QAction* dress(QAction* action, const char* name, const QList<QKeySequence>& shortcuts, const QString& shortText) {
    action->setObjectName(name);
    action->setIcon(iconNamed(name));
    action->setShortcuts(shortcuts);
    action->setIconText(shortText);
    return action;
}

} // namespace

void addObjectCommands(Document& document, TransformTool& transform, const std::function<Vec3()>& focus,
                       QMenu* editMenu, QMenu* addMenu, QToolBar* toolBar) {
    QWidget* window = toolBar->window();
    QAction* undo =
        dress(document.history().createUndoAction(window), "undo", {QKeySequence::Undo}, Document::tr("Undo"));
    QAction* redo = dress(document.history().createRedoAction(window), "redo",
                          {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, Document::tr("Redo"));
    const QList<QAction*> onSelection = makeSelectionActions(document, transform, window);

    const auto offer = [&](const char* name, const ObjectType& type, const Phrase& kind, const ParamSettings& settings,
                           double height) {
        QAction* add = makeAction(window, name, translated(kind), {}, [=, &document, &type] {
            addNew(document, type, kind, settings, focus() + up * height, window);
        });
        addMenu->addAction(add);
        return add;
    };
    for (const ObjectType* type : catalogue()) {
        offer(type->key, *type, type->label, {}, type->usualHeight)->setStatusTip(translated(type->help));
    }
    addMenu->addSeparator();
    offer("wall", propType(), wallLabel, wallSettings(usualWallSize), usualWallSize.y / 2);
    offer("park", groundType(), parkLabel, parkSettings(), 0);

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
