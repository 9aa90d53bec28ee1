#include "exporters/engines/godot_project.h"

#include "exporters/engines/godot_config.h"

#include <QRegularExpression>
#include <QVersionNumber>

#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr int largestFileMegabytes = 16;
constexpr int godot4ConfigVersion = 5;

std::string newSettings(const QString& mainScene) {
    return QString("config_version=%1\n\n[application]\n\nconfig/name=\"Hoophole game\"\n%2\n"
                   "[physics]\n\n3d/physics_engine=\"Jolt Physics\"\n")
        .arg(godot4ConfigVersion)
        .arg(mainScene.isEmpty() ? "" : "run/main_scene=\"" + mainScene + "\"\n")
        .toStdString();
}

/// Godot lists the version and the precision of the build that last opened a project among its features.
Result<> checkVersion(const GodotConfig& settings, const QString& oldest) {
    const auto tooOld = [&](const QString& version) {
        return fail(
            "is a project of Godot {0}, and the add-on needs Godot {1} or later. Open it in a newer Godot first",
            version.toStdString(), oldest.toStdString());
    };
    if (const auto* format = settings.find("", "config_version");
        format != nullptr && format->value.toInt() < godot4ConfigVersion) {
        return tooOld("3");
    }
    for (const QString& feature : settings.strings("application", "config/features")) {
        const QVersionNumber version = QVersionNumber::fromString(feature);
        if (version.segmentCount() >= 2 && version < QVersionNumber::fromString(oldest)) {
            return tooOld(feature);
        }
        if (feature == "Double Precision") { // That build would load the library, and pass it vectors of another size.
            return fail("is a project of a double-precision build of Godot, and the add-on needs the usual "
                        "single-precision one. Open it in that first");
        }
    }
    return {};
}

Result<std::string> withPluginEnabled(std::string bytes, const GodotConfig& settings) {
    const std::string path = "res://addons/hoophole/plugin.cfg";
    const std::string newline = bytes.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string entry = "enabled=PackedStringArray(\"" + path + "\")";
    const GodotConfig::Entry* heading = settings.find("editor_plugins", "");
    const GodotConfig::Entry* list = settings.find("editor_plugins", "enabled");
    if (heading == nullptr) {
        const bool endsLine = bytes.empty() || bytes.ends_with('\n');
        return bytes + (endsLine ? "" : newline) + newline + "[editor_plugins]" + newline + newline + entry + newline;
    }
    if (list == nullptr) {
        return bytes.insert(static_cast<std::size_t>(heading->begin), newline + newline + entry);
    }
    static const QRegularExpression opening(R"(^(?:PackedStringArray\s*\(|\[))");
    const qsizetype inside = opening.match(list->value).capturedEnd();
    if (inside < 0) {
        return fail("its list of enabled plugins cannot be read");
    }
    if (const QStringList enabled = settings.strings("editor_plugins", "enabled"); !enabled.contains(path.c_str())) {
        bytes.insert(static_cast<std::size_t>(list->begin + inside), '"' + path + (enabled.isEmpty() ? "\"" : "\", "));
    }
    return bytes;
}

/// Godot loads the listed extensions as it starts. It would find ours only later, and then crash as it ends.
Result<> listExtension(const QDir& project, const GodotConfig& settings, std::vector<OutputFile>& files) {
    const std::string line = "res://addons/hoophole/hoophole.gdextension";
    const bool isHidden = settings.flag("application", "config/use_hidden_project_data_directory", true);
    const QString path = project.filePath(isHidden ? ".godot/extension_list.cfg" : "godot/extension_list.cfg");
    return (QFileInfo::exists(path) ? readFile(path, largestFileMegabytes) : "").map([&](const std::string& list) {
        if (list.find(line) == std::string::npos) {
            files.push_back({path, list + (list.empty() || list.ends_with('\n') ? "" : "\n") + line + '\n'});
        }
    });
}

/// The usual values here are Godot's own, for a preset that lacks the option.
QStringList platformsOf(const GodotConfig& presets, const QString& preset) {
    const QString options = preset + ".options";
    static const QRegularExpression afterFirstWord("[ /].*"); // As in "Windows Desktop" and the former "Linux/X11".
    const QString system = presets.string(preset, "platform").remove(afterFirstWord).toLower();
    if (system == "linux" || system == "windows") {
        return {system + '.' + presets.string(options, "binary_format/architecture", "x86_64")};
    }
    if (system == "web") {
        return {presets.flag(options, "variant/thread_support", false) ? "web.threads" : "web.nothreads"};
    }
    if (system != "android") {
        return {system};
    }
    constexpr std::array<std::pair<const char*, const char*>, 4> abis{
        {{"arm64-v8a", "arm64"}, {"armeabi-v7a", "arm32"}, {"x86_64", "x86_64"}, {"x86", "x86_32"}}};
    QStringList platforms;
    for (const auto& abi : abis) {
        if (presets.flag(options, QString("architectures/") + abi.first, abi == abis.front())) {
            platforms.append(system + '.' + abi.second);
        }
    }
    return platforms;
}

} // namespace

Result<std::vector<OutputFile>> enableGodotAddOn(const QDir& project, const QString& oldestGodot,
                                                 const QString& mainScene) {
    const QString path = project.filePath(godotSettingsName);
    const bool isNew = !QFileInfo::exists(path);
    if (isNew && project.exists() && !project.isEmpty()) {
        return inFile(fail("is not a Godot project: it has no project.godot. Give a project's folder, or an empty "
                           "one for a new project")
                          .value(),
                      project.path().toStdString());
    }
    const Result<std::string> old = isNew ? newSettings(mainScene) : readFile(path, largestFileMegabytes);
    const Result<GodotConfig> settings = old.and_then(GodotConfig::parse);
    const Result<std::string> enabled = settings.and_then([&](const GodotConfig& config) {
        return checkVersion(config, oldestGodot).and_then([&] { return withPluginEnabled(*old, config); });
    });
    if (!enabled) {
        return inFile(enabled.error(), path.toStdString());
    }
    std::vector<OutputFile> files;
    if (*enabled != *old) {
        files.push_back({path, *enabled});
    }
    return listExtension(project, *settings, files).map([&] { return std::move(files); });
}

Result<std::vector<GodotExportTarget>> readGodotExportTargets(const QDir& project) {
    const QString path = project.filePath("export_presets.cfg");
    return (QFileInfo::exists(path) ? readGodotConfig(path) : GodotConfig()).map([](const GodotConfig& presets) {
        static const QRegularExpression presetSection(R"(^preset\.\d+$)");
        std::vector<GodotExportTarget> targets;
        for (const GodotConfig::Entry& entry : presets.entries()) {
            if (entry.key == "platform" && presetSection.match(entry.section).hasMatch()) {
                for (const QString& platform : platformsOf(presets, entry.section)) {
                    targets.push_back({presets.string(entry.section, "name", entry.section), platform});
                }
            }
        }
        return targets;
    });
}

} // namespace hoophole
