#include "files/world/json_tree.h"

#include <nlohmann/json.hpp>

namespace hoophole {

const JsonValue JsonValue::missing{};

const JsonValue& JsonValue::operator[](std::string_view key) const {
    const std::span<const JsonValue> members = keysAndValues();
    for (std::size_t end = members.size(); end > 0; end -= 2) {
        if (members[end - 2].text() == key) {
            return members[end - 1];
        }
    }
    return missing;
}

/// Its calls are those of nlohmann's SAX interface.
class JsonTree::Builder {
public:
    explicit Builder(JsonTree& tree) : m_tree(tree) {}

    [[nodiscard]] const JsonValue& root() const { return m_open.front(); }

    bool null() { return add(std::monostate()); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(static_cast<double>(number)); }
    bool number_unsigned(std::uint64_t number) { return add(static_cast<double>(number)); }
    bool number_float(double number, const std::string& /*digits*/) { return add(number); }
    bool string(std::string& text) { return add(std::string_view(m_tree.m_texts.emplace_front(text))); }
    bool key(std::string& text) { return string(text); }
    bool start_array(std::size_t /*count*/) { return start(); }
    bool start_object(std::size_t /*count*/) { return start(); }
    bool end_array() { return add(finish()); }
    bool end_object() { return add(JsonValue::Object{finish()}); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& /*error*/) {
        return false;
    }

private:
    template <class Type>
    bool add(const Type& value) {
        m_open.emplace_back().m_value = value;
        return true;
    }

    bool start() {
        m_starts.push_back(std::ssize(m_open));
        return true;
    }

    JsonValue::List finish() {
        const auto first = m_open.begin() + m_starts.back();
        const std::vector<JsonValue>& values = m_tree.m_containers.emplace_front(first, m_open.end());
        m_open.erase(first, m_open.end());
        m_starts.pop_back();
        return {values.data(), values.size()};
    }

    JsonTree& m_tree;
    std::vector<JsonValue> m_open; // What is in the lists and objects that have not ended yet.
    std::vector<std::ptrdiff_t> m_starts;
};

JsonTree::JsonTree(std::string_view text) {
    Builder builder(*this);
    m_isValid = nlohmann::json::sax_parse(text, &builder);
    m_root = m_isValid ? builder.root() : JsonValue();
}

} // namespace hoophole
