#include "files/json_text.h"

#include "core/params/spelling.h"
#include "files/text.h"

#include <algorithm>
#include <utility>

HOOPHOLE_TEXT_CONTEXT(Files)

namespace hoophole {
namespace {

/// Makes a space of each comma that follows a value and has nothing after it in its list or object. Returns whether
/// the text has comments.
bool blankTrailingCommas(std::string& text) {
    const auto endOf = [&](std::size_t from, std::string_view mark) {
        return std::min(text.find(mark, from), text.size()) + mark.size() - 1;
    };
    std::size_t comma = std::string::npos;
    char last = '[';
    bool hasComments = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = endOf(at + 2, text[at + 1] == '/' ? "\n" : "*/");
            hasComments = true;
        } else if (static_cast<unsigned char>(letter) > ' ') {
            if ((letter == ']' || letter == '}') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            comma = letter == ',' && last != '[' && last != '{' ? at : std::string::npos;
            last = letter;
            while (letter == '"' && ++at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 1 : 0;
            }
        }
    }
    return hasComments;
}

/// A first pass that builds nothing, and stops at whatever would be ambiguous or costly to build.
class Vetter final : public nlohmann::json_sax<Json> {
public:
    Vetter(std::string_view text, const JsonLimits& limits) : m_text(text), m_limits(limits) {}

    Result<> verdict;

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return count() && descend(); }
    bool start_array(std::size_t /*size*/) override { return count() && descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool string(string_t& value) override {
        if (!m_levels.empty() && !m_levels.back().keys.empty() && m_levels.back().keys.back() == "name") {
            m_levels.back().name = value;
        }
        return count();
    }

    bool key(string_t& key) override {
        std::vector<std::string>& keys = m_levels.back().keys;
        if (std::ranges::any_of(keys, [&](const std::string& earlier) { return sameWord(earlier, key); })) {
            verdict = place(fail("the key \"{0}\" is given twice", excerpt(key)));
        } else if (keys.size() == m_limits.mostKeys) {
            verdict = place(fail("has more than {0} keys in one object", m_limits.mostKeys));
        }
        keys.push_back(key);
        return verdict.has_value();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        const std::string_view before = m_text.substr(0, position - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        verdict =
            place(position > m_text.size() ? fail("is cut off: it ends at line {0}, before the JSON is complete", line)
                                           : fail("is not valid JSON at line {0}, column {1}, near: {2}", line, column,
                                                  excerpt(lineAround(position - 1))));
        return false;
    }

private:
    struct Level {
        std::vector<std::string> keys;
        std::size_t values = 0;
        std::string name;
    };

    /// The part of a line that leads up to this offset, and a little more.
    [[nodiscard]] std::string_view lineAround(std::size_t offset) const {
        constexpr std::size_t lead = 24;
        constexpr std::size_t tail = 12;
        const auto isMidLetter = [&](std::size_t at) { return at < m_text.size() && (m_text[at] & 0xC0) == 0x80; };
        const std::size_t lineStart = m_text.substr(0, offset).rfind('\n') + 1;
        std::size_t from = std::max(lineStart, offset - std::min(offset, lead));
        std::size_t to = std::min({m_text.find('\n', offset), offset + tail, m_text.size()});
        while (isMidLetter(from)) {
            --from;
        }
        while (isMidLetter(to)) {
            ++to;
        }
        return trimmed(m_text.substr(from, to - from));
    }

    bool count() {
        if (++m_values > m_limits.mostValues) {
            verdict = fail("has more than {0} values", m_limits.mostValues);
        } else if (!m_levels.empty() && ++m_levels.back().values > m_limits.mostItems) {
            verdict = m_levels.size() == 2 && m_limits.topListTooLong
                          ? Failure(Error{*m_limits.topListTooLong})
                          : place(fail("has a list of more than {0} items", m_limits.mostItems));
        }
        return verdict.has_value();
    }

    bool descend() {
        m_levels.emplace_back();
        if (m_levels.size() > m_limits.deepestNesting) {
            verdict = fail("is nested more than {0} levels deep", m_limits.deepestNesting);
        }
        return verdict.has_value();
    }

    bool ascend() {
        m_levels.pop_back();
        return true;
    }

    /// Says in which object or block the trouble is: by its name, once that has been read.
    [[nodiscard]] Failure place(Failure failure) const {
        std::string& object = failure.value().object;
        if (m_levels.size() > 1 && !m_levels[0].keys.empty()) {
            const bool inList = m_levels.size() > 2 && m_levels[1].keys.empty();
            object = excerpt(m_levels[0].keys.back()) + (inList ? fmt::format("[{}]", m_levels[1].values - 1) : "");
        }
        for (const Level& level : m_levels) {
            object = level.name.empty() ? object : excerpt(level.name);
        }
        return failure;
    }

    std::string_view m_text;
    const JsonLimits& m_limits;
    std::vector<Level> m_levels;
    std::size_t m_values = 0;
};

void format(const Json& json, std::size_t depth, std::string& text) {
    if (json.is_number_float() && std::isfinite(json.get<double>())) {
        text += fmt::format("{}", json.get<double>() + 0.0);
        return;
    }
    if (!json.is_structured() || json.empty()) {
        text += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    const bool oneLine = json.is_array() && std::ranges::none_of(json, &Json::is_structured);
    const std::string lineBreak = oneLine ? "" : '\n' + std::string(2 * depth + 2, ' ');
    text += json.is_array() ? '[' : '{';
    for (auto member = json.begin(); member != json.end(); ++member) {
        text += member == json.begin() ? "" : (oneLine ? ", " : ",");
        text += lineBreak;
        if (json.is_object()) {
            format(Json(member.key()), depth, text);
            text += ": ";
        }
        format(*member, depth + 1, text);
    }
    text += oneLine ? "" : '\n' + std::string(2 * depth, ' ');
    text += json.is_array() ? ']' : '}';
}

} // namespace

Result<Json> parseJson(const std::string& bytes, const JsonLimits& limits, bool* hasComments) {
    DecodedText decoded = decodeText(bytes);
    std::string& text = decoded.utf8;
    if (!decoded.isValid || text.find('\0') != std::string::npos) {
        return fail("is not text in UTF-8");
    }
    if (trimmed(text).empty()) {
        return fail("is empty");
    }
    if (const bool found = blankTrailingCommas(text); hasComments != nullptr) {
        *hasComments = found;
    }
    Vetter vetter(text, limits);
    Json::sax_parse(text, &vetter, Json::input_format_t::json, true, true);
    return vetter.verdict.map([&] { return Json::parse(text, nullptr, false, true); });
}

const Json* memberNamed(const Json& json, std::string_view key) {
    for (auto member = json.begin(); json.is_object() && member != json.end(); ++member) {
        if (sameWord(member.key(), key)) {
            return &*member;
        }
    }
    return nullptr;
}

Json* memberNamed(Json& json, std::string_view key) {
    return const_cast<Json*>(memberNamed(std::as_const(json), key));
}

std::string formatJson(const Json& json) {
    std::string text;
    format(json, 0, text);
    return text + '\n';
}

} // namespace hoophole
