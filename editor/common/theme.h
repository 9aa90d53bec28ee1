#pragma once

#include <QIcon>

namespace hoophole {

/// From resources/icons, in the shade that the theme needs; null when there is none of that name.
QIcon iconNamed(const QString& name);

/// The application's style, palette and icon.
void applyTheme(bool light);

} // namespace hoophole
