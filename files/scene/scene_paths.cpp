#include "files/scene/scene_paths.h"

#include <QDir>
#include <QRegularExpression>

namespace hoophole {
namespace {

/// The folder to which a path is relative. That is the folder as it is named, unless the path's ".." climbs out of a
/// symbolic link, which leads elsewhere than the name suggests.
QDir startOf(const QString& relative, const QDir& folder) {
    const QString climb = QRegularExpression("^(\\.\\./)*").match(relative).captured();
    const QString real = folder.canonicalPath();
    const bool agrees = real.isEmpty() || QDir::cleanPath(real + '/' + climb) ==
                                              QDir(QDir::cleanPath(folder.absoluteFilePath(climb))).canonicalPath();
    return agrees ? folder : QDir(real);
}

} // namespace

Scene asSavedAt(Scene scene, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    scene.changePaths([&](const std::string& file) {
        const QString name = QString::fromStdString(file);
        return startOf(folder.relativeFilePath(name), folder).relativeFilePath(name).toStdString();
    });
    return scene;
}

std::string resolvedPath(const std::string& file, const QString& folder) {
    const QString name = QDir::cleanPath(QString::fromStdString(file));
    return QDir::cleanPath(startOf(name, folder).absoluteFilePath(name)).toStdString();
}

void resolvePaths(Scene& scene, const QString& folder) {
    scene.changePaths([&](const std::string& file) { return resolvedPath(file, folder); });
}

} // namespace hoophole
