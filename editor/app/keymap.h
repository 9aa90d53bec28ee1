#pragma once

#include <QWidget>

namespace hoophole {

/// Gives the window's actions the shortcuts of the keymap that the user prefers. Call it again when that changes.
void applyKeymap(QWidget* window);

} // namespace hoophole
