#pragma once

#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hoophole {

/// One value of a `JsonTree`, which it does not outlive. Asking for another type than it has gives nothing.
class JsonValue {
public:
    [[nodiscard]] bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    [[nodiscard]] bool isFlag() const { return std::holds_alternative<bool>(m_value); }
    [[nodiscard]] bool isNumber() const { return std::holds_alternative<double>(m_value); }
    [[nodiscard]] bool isText() const { return std::holds_alternative<std::string_view>(m_value); }
    [[nodiscard]] bool isList() const { return std::holds_alternative<List>(m_value); }
    [[nodiscard]] bool isObject() const { return std::holds_alternative<Object>(m_value); }

    [[nodiscard]] bool flag() const { return as<bool>(); }
    [[nodiscard]] double number() const { return as<double>(); }
    [[nodiscard]] std::string_view text() const { return as<std::string_view>(); }
    [[nodiscard]] std::span<const JsonValue> items() const { return {as<List>().first, as<List>().count}; }
    /// Of an object: each key, and then its value.
    [[nodiscard]] std::span<const JsonValue> keysAndValues() const { return {as<Object>().first, as<Object>().count}; }
    /// The last member with this key, or else `missing`.
    [[nodiscard]] const JsonValue& operator[](std::string_view key) const;

    /// A null that is in no tree.
    static const JsonValue missing;

private:
    friend class JsonTree;

    struct List {
        const JsonValue* first;
        std::size_t count;
    };
    struct Object : List {};

    template <typename Type> // lupdate takes "class" here for a class, and loses its place.
    [[nodiscard]] Type as() const {
        const Type* value = std::get_if<Type>(&m_value);
        return value != nullptr ? *value : Type{};
    }

    std::variant<std::monostate, bool, double, std::string_view, List, Object> m_value;
};

/// A document that nlohmann's parser has read. Its own tree allocates as it is destroyed, and so would stop a game that
/// has run out of memory.
class JsonTree {
public:
    explicit JsonTree(std::string_view text);
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;

    [[nodiscard]] bool isValid() const { return m_isValid; }
    /// Null unless it is valid.
    [[nodiscard]] const JsonValue& root() const { return m_root; }

private:
    class Builder;

    std::forward_list<std::vector<JsonValue>> m_containers;
    std::forward_list<std::string> m_texts;
    JsonValue m_root;
    bool m_isValid = false;
};

} // namespace hoophole
