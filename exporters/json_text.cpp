#include "exporters/json_text.h"

#include "core/params/spelling.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>
#include <set>

namespace hoophole {
namespace {

constexpr std::size_t deepestNesting = 32;
constexpr std::size_t mostKeys = 1000;

/// A first pass that builds nothing, and stops at whatever would be ambiguous or costly to build.
class Vetter final : public nlohmann::json_sax<Json> {
public:
    explicit Vetter(std::string_view text) : m_text(text) {}

    Result<> verdict;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool string(string_t& value) override {
        if (!m_levels.empty() && m_levels.back().lastKey == "name") {
            m_levels.back().name = value;
        }
        return true;
    }

    bool key(string_t& key) override {
        Level& level = m_levels.back();
        level.lastKey = key;
        if (!level.keys.insert(QString::fromStdString(key).toLower()).second) {
            verdict = place(fail("the key \"{0}\" is given twice", excerpt(key)));
        } else if (level.keys.size() > mostKeys) {
            verdict = place(fail("has more than {0} keys in one object", mostKeys));
        }
        return verdict.has_value();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view before = m_text.substr(0, position - 1);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        const std::string_view detail = what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
        verdict =
            place(position > m_text.size() ? fail("is cut off: it ends at line {0}, before the JSON is complete", line)
                                           : fail("is not valid JSON at line {0}, column {1}: {2}", line, column,
                                                  excerpt(detail.substr(0, detail.find("; last read")))));
        return false;
    }

private:
    struct Level {
        std::set<QString> keys;
        std::string lastKey;
        std::string name;
    };

    bool descend() {
        m_levels.emplace_back();
        if (m_levels.size() > deepestNesting) {
            verdict = fail("is nested more than {0} levels deep", deepestNesting);
        }
        return verdict.has_value();
    }

    bool ascend() {
        m_levels.pop_back();
        return true;
    }

    /// Says in which named object the trouble is, if it is in one.
    [[nodiscard]] Failure place(Failure failure) const {
        for (const Level& level : m_levels) {
            if (!level.name.empty()) {
                failure.value().object = excerpt(level.name);
            }
        }
        return failure;
    }

    std::string_view m_text;
    std::vector<Level> m_levels;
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

Result<Json> parseJson(const std::string& bytes) {
    const QByteArrayView view(bytes);
    QStringDecoder decoder(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8));
    const std::string text = QString(decoder(view)).toStdString();
    if (decoder.hasError() || text.find('\0') != std::string::npos) {
        return fail("is not text in UTF-8");
    }
    if (trimmed(text).empty()) {
        return fail("is empty");
    }
    Vetter vetter(text);
    Json::sax_parse(text, &vetter, Json::input_format_t::json, true, true);
    return vetter.verdict.map([&] { return Json::parse(text, nullptr, false, true); });
}

std::string formatJson(const Json& json) {
    std::string text;
    format(json, 0, text);
    return text + '\n';
}

} // namespace hoophole
