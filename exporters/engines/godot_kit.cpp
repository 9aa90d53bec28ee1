#include "exporters/engines/godot_kit.h"

#include "exporters/engines/godot_kit_update.h"
#include "exporters/engines/godot_libraries.h"
#include "exporters/engines/godot_project.h"
#include "exporters/export.h"
#include "files/scene/scene_file.h"
#include "platform/process.h"

#include <QDir>
#include <QDirIterator>

#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr const char* extensionName = "hoophole.gdextension";
constexpr const char* examplesFolder = "hoophole_examples";
constexpr const char* firstExample = "res://hoophole_examples/court/court.tscn";
constexpr int largestFileMegabytes = 16;

/// Each example game's level, without a suffix. The game loads the export that lies beside the scene file.
constexpr std::array exampleLevels{"court/court", "hole_level/city"};

/// Adds each file under `from` to those that are to be written, under `to`.
Result<> addFolder(const QDir& from, const QDir& to, std::vector<OutputFile>& files) {
    QStringList paths;
    for (QDirIterator file(from.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        paths.append(file.next());
    }
    paths.sort();
    return tryEach(paths, [&](const QString& path) {
        return readFile(path, largestFileMegabytes).map([&](std::string bytes) {
            files.push_back({to.filePath(from.relativeFilePath(path)), std::move(bytes)});
        });
    });
}

/// All but its libraries.
Result<> addAddOn(const QDir& kit, const QDir& addOn, std::vector<OutputFile>& files) {
    if (!kit.exists("source/dependencies/sources.tar.gz")) {
        return fail("this build lacks the source of the Godot add-on's libraries, which scripts/gather-dependencies "
                    "fetches with apt; run cmake --preset release and build again, or install the Debian package");
    }
    return addFolder(QDir(":/godot").filePath(godotAddOnFolder), addOn, files)
        .and_then([&] { return addFolder(kit.filePath("source"), addOn.filePath("source"), files); })
        .and_then([&] { return readFile(kit.filePath(extensionName), largestFileMegabytes); })
        .map([&](std::string bytes) { files.push_back({addOn.filePath(extensionName), std::move(bytes)}); });
}

Result<> addExamples(const QDir& project, Assets& assets, std::vector<OutputFile>& files) {
    const QDir folder(project.filePath(examplesFolder));
    const QDir builtIn(QDir(":/godot").filePath(examplesFolder));
    const auto addLevel = [&](const QString& level) {
        return loadScene(builtIn.filePath(level + ".json"))
            .and_then(
                [&](const Scene& scene) { return makeExport(scene, folder.filePath(level + ".glb"), {}, assets); })
            .map([&](ExportProduct product) { std::ranges::move(product.files, std::back_inserter(files)); });
    };
    return addFolder(builtIn, folder, files).and_then([&] { return tryEach(exampleLevels, addLevel); });
}

Result<> makeFolderFor(const OutputFile& file) {
    if (const QString folder = QFileInfo(file.path).path(); !QDir().mkpath(folder)) {
        return inFile(fail("this folder cannot be made").value(), folder.toStdString());
    }
    return {};
}

/// The editor may update the add-on with every export. Each write waits for the disk, and makes Godot read that file.
Result<> writeThoseThatDiffer(std::vector<OutputFile> files) {
    std::erase_if(files,
                  [](const OutputFile& file) { return readFile(file.path, largestFileMegabytes) == file.bytes; });
    return writeFiles(files);
}

} // namespace

QString godotProjectOf(const QString& filePath) {
    QString folder = QFileInfo(filePath).absolutePath();
    while (!QFileInfo(QDir(folder), godotSettingsName).isFile()) {
        if (QDir(folder).isRoot()) {
            return {};
        }
        folder = QFileInfo(folder).absolutePath();
    }
    return folder;
}

Result<InstalledKit> installGodotKit(const QString& project, const KitOptions& options, Assets& assets) {
    const QFileInfo given(project);
    const QDir folder(given.fileName() == godotSettingsName ? given.path() : project);
    const QDir addOn(folder.filePath(godotAddOnFolder));
    const QDir kit(QDir::cleanPath(programFolder() + "/../share/hoophole/godot"));
    InstalledKit installed;
    installed.addedExamples = options.examples && !folder.exists(examplesFolder); // Users export their levels there.
    if (options.examples && !installed.addedExamples) {
        installed.warnings.push_back({.cause = say("the examples are there already, and are left as they are"),
                                      .file = folder.filePath(examplesFolder).toStdString()});
    }
    std::vector<OutputFile> addOnFiles;
    std::vector<OutputFile> allFiles;
    QStringList leftAlone;
    const auto plan = [&](const GodotConfig& extension) {
        return enableGodotAddOn(folder, extension.string("configuration", "compatibility_minimum"),
                                options.examples ? firstExample : "")
            .and_then([&](std::vector<OutputFile> settings) {
                allFiles = std::move(settings);
                return planGodotLibraries(kit, extension, folder, options.force);
            })
            .map([&](GodotLibraries libraries) {
                std::ranges::move(libraries.files, std::back_inserter(addOnFiles));
                std::ranges::move(libraries.warnings, std::back_inserter(installed.warnings));
                allFiles.insert(allFiles.begin(), addOnFiles.begin(), addOnFiles.end());
                installed.unbuilt = std::move(libraries.unbuilt);
                leftAlone = std::move(libraries.leftAlone);
            });
    };
    return checkPathIsUtf8(folder.path())
        .and_then([&] { return addAddOn(kit, addOn, addOnFiles); })
        .and_then([&] { return readGodotConfig(kit.filePath(extensionName)); })
        .and_then(plan)
        .and_then([&] { return installed.addedExamples ? addExamples(folder, assets, allFiles) : Result<>(); })
        .and_then([&] { return tryEach(allFiles, makeFolderFor); })
        .and_then([&] { return keepEditedAddOnFiles(addOn, addOnFiles, leftAlone); })
        .and_then([&](const std::vector<Error>& edited) {
            installed.warnings.insert(installed.warnings.end(), edited.begin(), edited.end());
            std::ranges::transform(allFiles, std::back_inserter(installed.files), &OutputFile::path);
            return writeThoseThatDiffer(std::move(allFiles));
        })
        .and_then([&] { return finishAddOnUpdate(addOn, addOnFiles, leftAlone); })
        .map([&] { return std::move(installed); });
}

} // namespace hoophole
