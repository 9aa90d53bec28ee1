#include "editor/document/missing_files.h"

#include "platform/file_names.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>
#include <optional>

namespace hoophole {
namespace {

/// How many names the two paths have in common at their ends.
std::ptrdiff_t sharedEnding(const QString& a, const QString& b) {
    const QStringList first = foldedName(a).split('/');
    const QStringList second = foldedName(b).split('/');
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

/// The candidate with the longest such ending. Empty if there is none, or a tie.
std::optional<QString> mostLike(const QString& path, const QStringList& candidates) {
    const auto likeness = [&](const QString& candidate) { return sharedEnding(path, candidate); };
    const auto best = std::ranges::max_element(candidates, {}, likeness);
    const bool isAlone = best != candidates.end() && std::ranges::count(candidates, likeness(*best), likeness) == 1;
    return isAlone ? std::optional(*best) : std::nullopt;
}

/// Models in different folders often have one name, such as "scene.gltf". So a file that was found for several goes
/// only to the one whose folders are named most like its own, and to none if that is a tie.
FoundFiles withoutRivals(const FoundFiles& found) {
    std::map<std::string, QStringList> claims;
    for (const auto& [missing, file] : found) {
        claims[file].append(QString::fromStdString(missing));
    }
    FoundFiles kept;
    for (const auto& [file, claimants] : claims) {
        if (const std::optional<QString> best = mostLike(QString::fromStdString(file), claimants)) {
            kept.emplace(best->toStdString(), file);
        }
    }
    return kept;
}

} // namespace

QStringList missingFilesOf(const Scene& scene) {
    QStringList missing;
    for (const std::string& file : scene.paths()) {
        if (const QString path = QString::fromStdString(file); !QFileInfo::exists(path)) {
            missing.append(path);
        }
    }
    return missing;
}

FoundFiles findBeside(const QStringList& missing, const QString& folder, const QString& formerFolder) {
    FoundFiles found;
    for (const QString& path : missing) {
        QStringList tries;
        if (!formerFolder.isEmpty()) {
            tries.append(QDir(formerFolder).relativeFilePath(path));
        }
        for (QStringList names = path.split('/', Qt::SkipEmptyParts); !names.empty(); names.removeFirst()) {
            tries.append(names.join('/'));
        }
        for (const QString& relative : tries) {
            if (const QString place = inAnyCase(QDir::cleanPath(QDir(folder).absoluteFilePath(relative)));
                QFileInfo(place).isFile()) {
                found.try_emplace(path.toStdString(), place.toStdString());
            }
        }
    }
    return withoutRivals(found);
}

FoundFiles findBelow(const QStringList& missing, const QString& folder, const std::stop_token& stop) {
    std::map<QString, QStringList> namesakes;
    for (const QString& path : missing) {
        namesakes.try_emplace(foldedName(QFileInfo(path).fileName()));
    }
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         !stop.stop_requested() && files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (const auto wanted = namesakes.find(foldedName(file.fileName())); wanted != namesakes.end()) {
            wanted->second.append(file.absoluteFilePath());
        }
    }
    FoundFiles found;
    for (const QString& path : missing) {
        if (const std::optional<QString> best = mostLike(path, namesakes.at(foldedName(QFileInfo(path).fileName())))) {
            found.emplace(path.toStdString(), best->toStdString());
        }
    }
    return withoutRivals(found);
}

} // namespace hoophole
