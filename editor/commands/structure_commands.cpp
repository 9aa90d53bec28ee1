#include "editor/commands/structure_commands.h"

#include "core/editing/arranging.h"
#include "core/editing/conversion.h"
#include "core/editing/grouping.h"
#include "core/generators/array/array.h"
#include "core/generators/court/court.h"
#include "core/generators/ground/ground.h"
#include "core/generators/group/group.h"
#include "editor/commands/selection_commands.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"

#include <QMenu>
#include <set>

namespace hoophole {
namespace {

using Ids = std::vector<ObjectId>;

template <class Test>
bool anySelected(const Document& document, Test test) {
    return std::ranges::any_of(document.selected(), [&](ObjectId id) { return test(*document.scene().find(id)); });
}

bool isGroup(const SceneObject& object) {
    return object.type == &groupType();
}

bool isGround(const SceneObject& object) {
    return object.type == &groundType() || object.type == &courtType();
}

/// Gathers what `make` gives for each outermost selected object that passes the test.
Result<Ids> fromEach(Document& document, bool (*test)(const SceneObject&),
                     const std::function<Result<Ids>(ObjectId)>& make) {
    Ids ids = document.selected();
    std::erase_if(ids, [&](ObjectId id) { return !test(*document.scene().find(id)); });
    Ids made;
    return tryEach(document.scene().outermost(ids),
                   [&](ObjectId id) {
                       return make(id).map([&](const Ids& more) { made.insert(made.end(), more.begin(), more.end()); });
                   })
        .map([&] { return made; });
}

Result<Ids> encloseSelection(Document& document, Scene& scene, const ObjectType& holder) {
    const double floor = floorAt(GroundFinder(document.stage().start), scene.worldPose(document.selection()).position);
    return enclose(scene, document.selected(), holder, floor).map(alone);
}

using IdSet = std::set<ObjectId>;

void addSelectors(Document& document, QMenu* menu) {
    // `gather` adds the relatives of one selected object to those found so far.
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<bool(const SceneObject&)>& applies,
                         const std::function<void(ObjectId, IdSet&)>& gather) {
        QAction* action = makeAction(menu->parentWidget()->window(), name, text, key, [gather, &document] {
            IdSet found;
            for (const ObjectId id : document.selected()) {
                gather(id, found);
            }
            document.select(Ids(found.begin(), found.end()));
        });
        menu->addAction(
            enabledWhen(action, document, [applies](const Document& now) { return anySelected(now, applies); }));
    };
    const Scene& scene = document.scene();
    add(
        "selectParent", Document::tr("Select Parent"), Qt::Key_BracketLeft,
        [](const SceneObject& object) { return object.parent != worldId; },
        [&scene](ObjectId id, IdSet& found) { found.insert(scene.find(id)->parent); });
    add(
        "selectChildren", Document::tr("Select Children"), Qt::Key_BracketRight,
        [&scene](const SceneObject& object) { return !scene.childrenOf(object.id).empty(); },
        [&scene](ObjectId id, IdSet& found) {
            std::ranges::copy(scene.childrenOf(id), std::inserter(found, found.end()));
        });
    add(
        "selectLinked", Document::tr("Select Linked"), QKeySequence("Shift+L"),
        [](const SceneObject& object) { return object.link != worldId; },
        [&scene](ObjectId id, IdSet& found) {
            if (found.insert(id).second) { // Links are mutual, so one that was found brings no more.
                std::ranges::copy(scene.linkedTo(id), std::inserter(found, found.end()));
            }
        });
}

} // namespace

void addStructureCommands(Document& document, QMenu* menu) {
    QWidget* window = menu->parentWidget()->window();
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<bool(const Document&)>& applies,
                         const std::function<Result<Ids>(Scene&)>& change) {
        QAction* action = makeAction(window, name, text, key, [=, &document] {
            const QString label = plainText(*window->findChild<QAction*>(name));
            succeeded(window, label, document.editAndSelect(label + ": " + document.nameOfSelection(), change));
        });
        menu->addAction(enabledWhen(action, document, applies));
    };
    const auto any = [](bool (*test)(const SceneObject&)) {
        return [test](const Document& now) { return anySelected(now, test); };
    };

    add("makeGroup", Document::tr("&Group"), QKeySequence("Ctrl+G"), hasSelection,
        [&document](Scene& scene) { return encloseSelection(document, scene, groupType()); });
    add("ungroup", Document::tr("&Ungroup"), QKeySequence("Ctrl+Shift+G"), any(isGroup), [&document](Scene& scene) {
        return fromEach(document, isGroup, [&](ObjectId id) { return ungroup(scene, id); });
    });
    add("makeArray", Document::tr("&Repeat in an Array"), QKeySequence("Ctrl+R"), hasSelection,
        [&document](Scene& scene) { return encloseSelection(document, scene, arrayType()); });
    add("convert", Document::tr("&Convert to Objects"), {}, any(generatesObjects), [&document](Scene& scene) {
        return fromEach(document, generatesObjects,
                        [&](ObjectId id) { return convertToObjects(scene, document.stage().start, id).map(alone); });
    });
    add("wallIn", Document::tr("&Wall In"), {}, any(isGround), [&document](Scene& scene) {
        return fromEach(document, isGround, [&](ObjectId id) -> Result<Ids> {
            const std::optional<GroundDef>& ground = document.stage().start.find(id)->body().ground;
            return ground ? wallIn(scene, id, *ground).map(alone) : Ids();
        });
    });
    menu->addSeparator();

    add(
        "link", Document::tr("&Link to Active"), {}, [](const Document& now) { return now.selected().size() > 1; },
        [&document](Scene& scene) {
            return tryEach(document.selected(), [&](ObjectId id) { return scene.link(id, document.selection()); })
                .map([&] { return document.selected(); });
        });
    add("unlink", Document::tr("U&nlink"), {}, any([](const SceneObject& object) { return object.link != worldId; }),
        [&document](Scene& scene) {
            std::ranges::for_each(document.selected(), [&](ObjectId id) { scene.unlink(id); });
            return document.selected();
        });
    menu->addSeparator();
    addSelectors(document, menu);
}

} // namespace hoophole
