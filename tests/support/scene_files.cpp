#include "tests/support/scene_files.h"

#include "exporters/export.h"
#include "files/models/model_files.h"

namespace hoophole::test {

Result<ExportProduct> exportTo(const Scene& scene, const QString& path) {
    ModelFiles models;
    return exportScene(scene, path, {}, models);
}

QString scenePath(const QString& name) {
    return HOOPHOLE_TESTS_DIR "/scenes/" + name + ".json";
}

} // namespace hoophole::test
