#pragma once

#include "core/params/units.h"

#include <QString>

namespace hoophole {

/// A measure to read, in the user's units: "436 mm", "6.75 m", "17.17 in", "600 g", "4.7 m/s". With `upTo` it is a
/// range, such as "450–459 mm".
QString quantityText(double value, Unit unit, double upTo = 0);

} // namespace hoophole
