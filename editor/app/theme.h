#pragma once

#include <QIcon>

namespace hoophole {

/// From resources/icons; null when there is none of that name.
QIcon iconNamed(const QString& name);

/// A neutral dark look, against which the viewport's colours can be judged. The application exists.
void applyTheme();

} // namespace hoophole
