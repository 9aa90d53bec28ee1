#pragma once

#include "exporters/export_product.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

/// Writes the export, or says why not.
Result<ExportProduct> exportTo(const Scene& scene, const QString& path);

/// A file of tests/scenes.
QString scenePath(const QString& name);

} // namespace hoophole::test
