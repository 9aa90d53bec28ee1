#include "exporters/engines/godot_kit.h"

#include "exporters/engines/godot_kit_update.h"
#include "exporters/export.h"
#include "files/scene/scene_file.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr const char* settingsName = "project.godot";
constexpr const char* addOnFolder = "addons/hoophole";
constexpr const char* examplesFolder = "hoophole_examples";
constexpr int largestFileMegabytes = 16;
constexpr int godot4ConfigVersion = 5;

/// The built-in scene that each example game plays, and the file that it loads that from.
constexpr std::array<std::pair<const char*, const char*>, 2> exampleLevels{
    {{"fiba", "free_throws/court.glb"}, {"hole-city", "hole_level/city.glb"}}};

QString newSettings(bool examples) {
    return QString("config_version=%1\n\n[application]\n\nconfig/name=\"Hoophole game\"\n%2\n"
                   "[physics]\n\n3d/physics_engine=\"Jolt Physics\"\n")
        .arg(godot4ConfigVersion)
        .arg(examples ? "run/main_scene=\"res://hoophole_examples/free_throws/free_throws.tscn\"\n" : "");
}

QRegularExpressionMatch findLine(const QString& pattern, const QString& text, qsizetype from = 0) {
    return QRegularExpression("^[ \\t]*" + pattern, QRegularExpression::MultilineOption).match(text, from);
}

Result<QString> withPluginEnabled(QString settings) {
    const QString plugin = "\"res://addons/hoophole/plugin.cfg\"";
    const QString newline = settings.contains("\r\n") ? "\r\n" : "\n";
    if (const auto version = findLine(R"(config_version\s*=\s*(\d+))", settings);
        version.hasMatch() && version.captured(1).toInt() < godot4ConfigVersion) {
        return fail("is a project of Godot 3, and the add-on needs Godot 4");
    }
    const QString entry = "enabled=PackedStringArray(" + plugin + ')';
    const QRegularExpressionMatch section = findLine(R"(\[editor_plugins\][^\r\n]*)", settings);
    if (!section.hasMatch()) {
        const bool endsLine = settings.isEmpty() || settings.endsWith('\n');
        return settings + (endsLine ? "" : newline) + newline + "[editor_plugins]" + newline + newline + entry +
               newline;
    }
    const QRegularExpressionMatch key = findLine(R"((?:\[|(enabled)\s*=\s*))", settings, section.capturedEnd());
    if (key.captured(1).isEmpty()) {
        return settings.insert(section.capturedEnd(), newline + newline + entry);
    }
    static const QRegularExpression listPattern(
        R"(\G(?:PackedStringArray\s*\(|\[)((?:\s*"(?:[^"\\]|\\.)*"\s*,?)*)\s*[\])])");
    const QRegularExpressionMatch list = listPattern.match(settings, key.capturedEnd());
    if (!list.hasMatch()) {
        return fail("its list of enabled plugins cannot be read");
    }
    const QString listed = list.captured(1);
    return listed.contains(plugin) ? settings
                                   : settings.insert(list.capturedStart(1), plugin + (listed.isEmpty() ? "" : ", "));
}

/// Appends `project.godot`, unless it enables the add-on already.
Result<> addSettings(const QDir& project, bool examples, std::vector<OutputFile>& files) {
    const QString path = project.filePath(settingsName);
    const bool isNew = !QFileInfo::exists(path);
    if (isNew && project.exists() && !project.isEmpty()) {
        return inFile(fail("is not a Godot project: it has no project.godot. Give a project's folder, or an empty "
                           "one for a new project")
                          .value(),
                      project.path().toStdString());
    }
    const Result<std::string> old = isNew ? newSettings(examples).toStdString() : readFile(path, largestFileMegabytes);
    return old.and_then([&](const std::string& bytes) -> Result<> {
        // Latin-1 takes every byte there and back unchanged.
        const Result<QString> settings = withPluginEnabled(QString::fromLatin1(bytes));
        if (!settings) {
            return inFile(settings.error(), path.toStdString());
        }
        if (std::string changed = settings->toLatin1().toStdString(); isNew || changed != bytes) {
            files.push_back({path, std::move(changed)});
        }
        return {};
    });
}

void addFolder(const QDir& project, const QString& folder, std::vector<OutputFile>& files) {
    const QDir kit(":/godot");
    for (QDirIterator file(kit.filePath(folder), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files.push_back({project.filePath(kit.relativeFilePath(path)), readFile(path, largestFileMegabytes).value()});
    }
}

Result<> addExamples(const QDir& project, Assets& assets, std::vector<OutputFile>& files) {
    const QDir folder(project.filePath(examplesFolder));
    addFolder(project, examplesFolder, files);
    return tryEach(exampleLevels, [&](const auto& level) {
        return loadExample(level.first)
            .and_then([&](const Scene& scene) { return makeExport(scene, folder.filePath(level.second), {}, assets); })
            .map([&](ExportProduct product) { std::ranges::move(product.files, std::back_inserter(files)); });
    });
}

Result<> makeFolderFor(const OutputFile& file) {
    if (const QString folder = QFileInfo(file.path).path(); !QDir().mkpath(folder)) {
        return inFile(fail("this folder cannot be made").value(), folder.toStdString());
    }
    return {};
}

} // namespace

QString godotProjectOf(const QString& filePath) {
    QString folder = QFileInfo(filePath).absolutePath();
    while (!QFileInfo(QDir(folder), settingsName).isFile()) {
        if (QDir(folder).isRoot()) {
            return {};
        }
        folder = QFileInfo(folder).absolutePath();
    }
    return folder;
}

Result<InstalledKit> installGodotKit(const QString& project, bool examples, Assets& assets) {
    const QFileInfo given(project);
    const QDir folder(given.fileName() == settingsName ? given.path() : project);
    const QDir addOn(folder.filePath(addOnFolder));
    std::vector<OutputFile> addOnFiles;
    addFolder(folder, addOnFolder, addOnFiles);
    ExportProduct kit{.files = addOnFiles};
    const bool addsExamples = examples && !folder.exists(examplesFolder); // Users export their own levels there.
    if (examples && !addsExamples) {
        kit.warnings.push_back({.cause = say("the examples are there already, and are left as they are"),
                                .file = folder.filePath(examplesFolder).toStdString()});
    }
    return checkPathIsUtf8(folder.path())
        .and_then([&] { return addSettings(folder, examples, kit.files); })
        .and_then([&] { return addsExamples ? addExamples(folder, assets, kit.files) : Result<>(); })
        .and_then([&] { return tryEach(kit.files, makeFolderFor); })
        .and_then([&] { return keepEditedAddOnFiles(addOn, addOnFiles); })
        .and_then([&](const std::vector<Error>& edited) {
            kit.warnings.insert(kit.warnings.end(), edited.begin(), edited.end());
            return writeFiles(kit.files).and_then([&] { return finishAddOnUpdate(addOn, addOnFiles); }).map([&] {
                return InstalledKit{kit.paths(), std::move(kit.warnings), addsExamples};
            });
        });
}

} // namespace hoophole
