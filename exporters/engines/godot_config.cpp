#include "exporters/engines/godot_config.h"

#include "files/file_io.h"

#include <QRegularExpression>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr int largestFileMegabytes = 16;
constexpr const char* quoted = R"re("((?:[^"\\]++|\\[\s\S])*+)")re";

QString fromUtf8Bytes(const QString& latin1) {
    return QString::fromUtf8(latin1.toLatin1());
}

/// A value ends with its line, unless a string or a bracket is open. Returns -1 if one never closes.
qsizetype endOfValue(const QString& text, qsizetype begin) {
    int depth = 0;
    bool inString = false;
    bool inComment = false;
    qsizetype at = begin;
    for (; at < text.size(); ++at) {
        const QChar letter = text[at];
        if (inComment) {
            inComment = letter != '\n';
        } else if (inString) {
            inString = letter != '"';
            at += letter == '\\' ? 1 : 0;
        } else if (depth == 0 && QStringView(u"\r\n;").contains(letter)) {
            break;
        } else if (letter == ';') {
            inComment = true;
        } else {
            inString = letter == '"';
            depth += int{QStringView(u"([{").contains(letter)} - int{QStringView(u")]}").contains(letter)};
        }
    }
    return inString || depth != 0 ? -1 : at;
}

} // namespace

Result<GodotConfig> GodotConfig::parse(const std::string& bytes) {
    static const QRegularExpression gap(R"(\G(?:^\xEF\xBB\xBF)?(?:[ \t\r\n]++|;[^\r\n]*+)*+)");
    static const QRegularExpression heading(R"(\G\[([^\r\n\0]*?)\][ \t]*(?:;[^\r\n]*)?(?=[\r\n]|$))");
    static const QRegularExpression assignment(QString(R"(\G(?:%1|([^\r\n\0="]+?))[ \t]*=[ \t]*)").arg(quoted));
    const QString text = QString::fromLatin1(bytes); // One letter for each byte.
    GodotConfig config;
    QString section;
    for (qsizetype at = 0; (at = gap.match(text, at).capturedEnd()) < text.size();) {
        if (const QRegularExpressionMatch found = heading.match(text, at); found.hasMatch()) {
            section = fromUtf8Bytes(found.captured(1)).trimmed();
            at = found.capturedEnd();
            config.m_entries.push_back({.section = section, .begin = at});
            continue;
        }
        const QRegularExpressionMatch key = assignment.match(text, at);
        const qsizetype begin = key.capturedEnd();
        const qsizetype end = key.hasMatch() ? endOfValue(text, begin) : -1;
        if (end < 0) {
            return fail("line {0} is not a setting that Godot can read", text.left(at).count('\n') + 1);
        }
        config.m_entries.push_back({section, fromUtf8Bytes(key.captured(1) + key.captured(2)),
                                    fromUtf8Bytes(text.mid(begin, end - begin)).trimmed(), begin});
        at = end;
    }
    return config;
}

const GodotConfig::Entry* GodotConfig::find(const QString& section, const QString& key) const {
    const auto found = std::find_if(m_entries.rbegin(), m_entries.rend(),
                                    [&](const Entry& entry) { return entry.section == section && entry.key == key; });
    return found == m_entries.rend() ? nullptr : &*found;
}

QStringList GodotConfig::strings(const QString& section, const QString& key) const {
    static const QRegularExpression string(quoted);
    static const QRegularExpression escape(R"(\\(["\\]))");
    const Entry* entry = find(section, key);
    QStringList found;
    for (const QRegularExpressionMatch& match : string.globalMatch(entry != nullptr ? entry->value : QString())) {
        found.append(match.captured(1).replace(escape, "\\1"));
    }
    return found;
}

QString GodotConfig::string(const QString& section, const QString& key, const QString& usual) const {
    return strings(section, key).value(0, usual);
}

bool GodotConfig::flag(const QString& section, const QString& key, bool usual) const {
    const Entry* entry = find(section, key);
    return entry == nullptr ? usual : entry->value != "false" && entry->value != "0";
}

Result<GodotConfig> readGodotConfig(const QString& path) {
    return readFile(path, largestFileMegabytes).and_then([&](const std::string& bytes) {
        return GodotConfig::parse(bytes).map_error(
            [&](Error error) { return inFile(std::move(error), path.toStdString()).value(); });
    });
}

} // namespace hoophole
