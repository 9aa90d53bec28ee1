#pragma once

#include <QMainWindow>

namespace hoophole {

/// Opens a list of every command in the window's menus, which narrows as the user types. Enter runs the chosen one.
void showCommandSearch(QMainWindow* window);

} // namespace hoophole
