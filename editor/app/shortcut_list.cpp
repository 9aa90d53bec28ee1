#include "editor/app/shortcut_list.h"

#include "editor/app/main_window.h"
#include "editor/common/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hoophole {
namespace {

void addKeysOf(const QMenu* menu, QTreeWidgetItem* section) {
    for (const QAction* action : menu->actions()) {
        if (const auto* submenu = action->menu<QMenu*>()) {
            addKeysOf(submenu, section);
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(section, {plainText(*action),
                                          QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        }
    }
}

} // namespace

void showShortcuts(QWidget* window) {
    QDialog dialog(window);
    dialog.setWindowTitle(MainWindow::tr("Shortcuts"));
    auto* list = new QTreeWidget(&dialog);
    list->setAccessibleName(dialog.windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* mouse = new QTreeWidgetItem(list, {MainWindow::tr("Viewport")});
    for (const QStringList& gesture :
         {QStringList{MainWindow::tr("Select"), MainWindow::tr("Click, or drag a box; Shift adds")},
          {MainWindow::tr("Orbit"), MainWindow::tr("Middle-drag, Alt+drag, or two fingers")},
          {MainWindow::tr("Pan"), MainWindow::tr("Right-drag, or Shift while orbiting")},
          {MainWindow::tr("Zoom"), MainWindow::tr("Wheel, pinch, or Ctrl and two fingers")},
          {MainWindow::tr("Snap a drag"), "Ctrl"},
          {MainWindow::tr("Cancel a drag"), "Esc"}}) {
        new QTreeWidgetItem(mouse, gesture);
    }
    for (const QAction* entry : window->findChild<QMenuBar*>()->actions()) {
        auto* section = new QTreeWidgetItem(list, {plainText(*entry)});
        addKeysOf(entry->menu<QMenu*>(), section);
        section->setHidden(section->childCount() == 0);
    }
    list->expandAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, &dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(620, std::min(760, window->height()));
    dialog.exec();
}

} // namespace hoophole
