#pragma once

#include "files/file_io.h"

#include <QDir>

// What the add-on needs of a Godot project's own files.
namespace hoophole {

constexpr const char* godotSettingsName = "project.godot";

/// Those of `project.godot` and Godot's list of extensions that must change to enable the add-on. Every other byte of
/// them stays. A folder that is missing or empty becomes a new project, which starts with `mainScene` if that is given.
/// Fails for a project of a Godot older than `oldestGodot`, such as "4.4", or of one with double precision.
Result<std::vector<OutputFile>> enableGodotAddOn(const QDir& project, const QString& oldestGodot,
                                                 const QString& mainScene);

struct GodotExportTarget {
    QString preset;
    QString platform; ///< As a key of hoophole.gdextension, such as "android.arm64".
};

/// What the project's export presets build for. One preset may have several architectures.
Result<std::vector<GodotExportTarget>> readGodotExportTargets(const QDir& project);

} // namespace hoophole
