#pragma once

#include "core/analysis/hole_fit.h"
#include "core/analysis/shot_map.h"

#include <QString>

namespace hoophole {

// The instruments' results as files, always in English and SI units. Each save is atomic.

/// Whether a shot map can be saved under this name: it ends in .png or .csv.
Result<> checkShotMapName(const QString& path);
/// As a chart or a table, by the suffix. A chart needs a QGuiApplication, for its fonts.
Result<> saveShotMap(const ShotMap& map, const QString& path);

Result<> checkHoleFitName(const QString& path);
/// A CSV row for each kind of prop.
Result<> saveHoleFit(const HoleFit& fit, const QString& path);

} // namespace hoophole
