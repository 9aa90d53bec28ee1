#include "editor/app/keymap.h"

#include "editor/common/actions.h"
#include "editor/common/preferences.h"

#include <QAction>

namespace hoophole {
namespace {

struct Binding {
    const char* action;
    const char* keys; ///< In place of its standard ones, parted by semicolons.
};

constexpr std::array blenderKeys{Binding{"grab", "G"},
                                 Binding{"turn", "R"},
                                 Binding{"resize", "S"},
                                 Binding{"moveTool", "Shift+G"},
                                 Binding{"rotateTool", "Shift+R"},
                                 Binding{"scaleTool", "Shift+S"},
                                 Binding{"grid", ""},
                                 Binding{"duplicate", "Shift+D"},
                                 Binding{"delete", "X; Del"},
                                 Binding{"selectAll", "A"},
                                 Binding{"selectNone", "Alt+A"},
                                 Binding{"showAll", "Alt+H"},
                                 Binding{"frameSelected", ".; F"}};

} // namespace

void applyKeymap(QWidget* window) {
    constexpr const char* standardKeys = "standardKeys";
    for (const auto& [name, keys] : blenderKeys) {
        auto* action = window->findChild<QAction*>(name);
        if (!action->property(standardKeys).isValid()) {
            action->setProperty(standardKeys, QKeySequence::listToString(action->shortcuts()));
        }
        const QString chosen = Preferences::usesBlenderKeys() ? keys : action->property(standardKeys).toString();
        action->setShortcuts(chosen.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(chosen));
        showShortcutInTip(*action);
    }
}

} // namespace hoophole
