#pragma once

class QWidget;

namespace hoophole {

/// A dialog that lists the mouse's gestures, and every action of the window that has a key.
void showShortcuts(QWidget* window);

} // namespace hoophole
