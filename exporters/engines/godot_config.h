#pragma once

#include "core/error.h"

#include <QStringList>

namespace hoophole {

/// A file in the format of Godot's ConfigFile, such as `project.godot`. Positions count bytes.
class GodotConfig {
public:
    struct Entry {
        QString section;
        QString key;         ///< Empty for the heading of the section.
        QString value;       ///< As it is written.
        qsizetype begin = 0; ///< Of the value, or the end of a heading's line.
    };

    /// Fails with the number of the first line that Godot could not read either.
    static Result<GodotConfig> parse(const std::string& bytes);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    /// The last entry with this key, which is the one that Godot uses, or null.
    [[nodiscard]] const Entry* find(const QString& section, const QString& key) const;

    /// The strings in a value, of which a list has several.
    [[nodiscard]] QStringList strings(const QString& section, const QString& key) const;
    [[nodiscard]] QString string(const QString& section, const QString& key, const QString& usual = {}) const;
    [[nodiscard]] bool flag(const QString& section, const QString& key, bool usual) const;

private:
    std::vector<Entry> m_entries;
};

/// Reads and parses a file, and names it in any error.
Result<GodotConfig> readGodotConfig(const QString& path);

} // namespace hoophole
