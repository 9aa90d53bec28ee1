#include "editor/commands/arrange_commands.h"

#include "core/editing/arranging.h"
#include "editor/commands/selection_commands.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"

#include <QMenu>

namespace hoophole {
namespace {

using Arrangement = std::function<Result<>(Scene&, const Frame&, std::span<const ObjectId>)>;

} // namespace

void addArrangeCommands(Document& document, QMenu* menu) {
    QWidget* window = menu->parentWidget()->window();
    const auto add = [&](QMenu* into, const QString& name, const QString& text, std::size_t fewest,
                         const Arrangement& arrange) {
        QAction* action = makeAction(window, name.toUtf8().constData(), text, {}, [=, &document] {
            succeeded(window, text, document.edit(text + ": " + document.nameOfSelection(), [&](Scene& scene) {
                return arrange(scene, document.stage().start, scene.outermost(document.selected()));
            }));
        });
        into->addAction(
            enabledWhen(action, document, [fewest](const Document& now) { return now.selected().size() >= fewest; }));
        return action;
    };
    QMenu* aligning = menu->addMenu(Document::tr("&Align to Active"));
    QMenu* distributing = menu->addMenu(Document::tr("D&istribute"));
    QMenu* mirroring = menu->addMenu(Document::tr("&Mirror"));
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        for (const auto& [name, text, side] : {std::tuple("alignLeast", Document::tr("Align Lowest %1"), Side::Least),
                                               {"alignCentre", Document::tr("Align Centres on %1"), Side::Centre},
                                               {"alignGreatest", Document::tr("Align Highest %1"), Side::Greatest}}) {
            add(aligning, QString(name) + letter, text.arg(letter), 2,
                [axis, which = side](Scene& scene, const Frame& start, auto ids) {
                    return align(scene, start, ids, axis, which);
                });
        }
        aligning->addSeparator();
        add(distributing, QString("distribute") + letter, Document::tr("Distribute along %1").arg(letter), 3,
            [axis](Scene& scene, const Frame& start, auto ids) { return distribute(scene, start, ids, axis); });
        if (axis != 1) {
            add(mirroring, QString("mirror") + letter, Document::tr("Mirror along %1").arg(letter), 1,
                [axis](Scene& scene, const Frame& start, auto ids) { return mirror(scene, start, ids, axis); });
        }
    }
    add(menu, "drop", Document::tr("Drop to Ground"), 1, dropToGround)->setShortcut(Qt::Key_End);
}

} // namespace hoophole
