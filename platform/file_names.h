#pragma once

#include <QString>

// The rules of other systems for names and paths. Each system applies them, so that a project can move to any.
namespace hoophole {

/// Equal for two names that are one file's on some system: they differ in letter case, or in how accents are stored.
QString foldedName(const QString& name);

/// Whether Windows takes a file of this name for a device, as it does `nul` and `COM1.glb`.
bool isDeviceName(const QString& name);
/// Whether Windows refuses this name, or would write to another.
bool windowsForbids(const QString& name);

/// `C:` or `//server/share` if the path, which has forward slashes, starts so. Otherwise it is empty.
QString windowsRootOf(const QString& path);

/// The path itself if it exists, or else the only one that does and has the same folded names, or else itself again.
QString inAnyCase(const QString& path);

} // namespace hoophole
