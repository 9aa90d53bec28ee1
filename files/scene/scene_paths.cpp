#include "files/scene/scene_paths.h"

#include "platform/file_names.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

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

QString seenFrom(const QDir& folder, const QString& path) {
    const QString name = QDir::cleanPath(path);
    return QDir::cleanPath(startOf(name, folder).absoluteFilePath(name));
}

} // namespace

Scene asSavedAt(Scene scene, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    scene.changePaths([&](const std::string& file) {
        const QString name = QString::fromStdString(file);
        if (windowsRootOf(name).compare(windowsRootOf(folder.path()), Qt::CaseInsensitive) != 0) {
            return file; // No relative path leads to another drive or share.
        }
        return startOf(folder.relativeFilePath(name), folder).relativeFilePath(name).toStdString();
    });
    return scene;
}

std::string resolvedPath(const std::string& file, const QString& folder) {
    QString typed = QString::fromStdString(file);
    if (const QString path = seenFrom(folder, typed);
        QFileInfo::exists(path)) { // On Linux a name may hold a backslash.
        return path.toStdString();
    }
    typed.replace('\\', '/');
    if (const QString root = windowsRootOf(typed);
        !root.isEmpty() && !typed.startsWith("//?/")) { // It stays whole where there are no drives.
        return (root + QDir::cleanPath(typed.mid(root.size()))).toStdString();
    }
    return inAnyCase(seenFrom(folder, typed)).toStdString();
}

void resolvePaths(Scene& scene, const QString& folder) {
    std::map<std::string, std::string> resolved; // Thousands of props may name one file.
    scene.changePaths([&](const std::string& file) {
        const auto [known, isNew] = resolved.try_emplace(file);
        return isNew ? known->second = resolvedPath(file, folder) : known->second;
    });
}

} // namespace hoophole
