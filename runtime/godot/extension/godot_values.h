#pragma once

#include "godot_interface.h"

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

// Godot's built-in types, laid out as a single-precision build of Godot passes them.
namespace hoophole::godot {

struct Vector3 {
    static constexpr VariantType type = VariantType::Vector3;
    float x = 0, y = 0, z = 0;
    bool operator==(const Vector3&) const = default;
};

struct Quaternion {
    static constexpr VariantType type = VariantType::Quaternion;
    float x = 0, y = 0, z = 0, w = 1;
};

struct Aabb {
    static constexpr VariantType type = VariantType::Aabb;
    Vector3 position, size;
};

struct Transform3d {
    static constexpr VariantType type = VariantType::Transform3d;
    Vector3 rows[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Vector3 origin;
    bool operator==(const Transform3d&) const = default;
};

struct Rid {
    static constexpr VariantType type = VariantType::Rid;
    std::uint64_t id = 0;
    bool operator==(const Rid&) const = default;
};

/// It does not keep its object alive. To refer to one between calls, keep its `instanceId`.
struct Object {
    static constexpr VariantType type = VariantType::Object;
    void* pointer = nullptr;

    /// Null once that object has been freed.
    static Object withId(std::uint64_t id) { return {api.object_get_instance_from_id(id)}; }
    [[nodiscard]] std::uint64_t instanceId() const { return api.object_get_instance_id(pointer); }
    explicit operator bool() const { return pointer != nullptr; }
    bool operator==(const Object&) const = default;
};

/// A value whose contents Godot counts or allocates.
template <VariantType Type, std::size_t Bytes>
class Opaque {
public:
    static constexpr VariantType type = Type;

    Opaque() {
        static const Constructor empty = api.variant_get_ptr_constructor(Type, 0);
        empty(this, nullptr);
    }
    Opaque(const Opaque& other) {
        static const Constructor copy = api.variant_get_ptr_constructor(Type, 1);
        const void* arguments[] = {&other};
        copy(this, arguments);
    }
    Opaque& operator=(Opaque other) {
        std::swap(m_bytes, other.m_bytes);
        return *this;
    }
    ~Opaque() {
        static const Destructor destroy = api.variant_get_ptr_destructor(Type);
        destroy(this);
    }

    /// For a function of Godot's that takes uninitialised memory, and constructs a value in it.
    template <class Construct>
    explicit Opaque(std::in_place_t, Construct construct) {
        construct(this);
    }

private:
    alignas(Bytes < 8 ? Bytes : 8) unsigned char m_bytes[Bytes] = {};
};

struct StringName : Opaque<VariantType::StringName, sizeof(void*)> {
    using Opaque::Opaque;
    StringName(const char* latin1)
        : Opaque(std::in_place, [&](void* to) { api.string_name_new_with_latin1_chars(to, latin1, 0); }) {}
};

struct String : Opaque<VariantType::String, sizeof(void*)> {
    using Opaque::Opaque;
    explicit String(std::string_view utf8)
        : Opaque(std::in_place, [&](void* to) {
              api.string_new_with_utf8_chars_and_len2(to, utf8.data(), static_cast<std::int64_t>(utf8.size()));
          }) {}

    [[nodiscard]] std::string utf8() const {
        const std::int64_t length = api.string_to_utf8_chars(this, nullptr, 0);
        std::string text(static_cast<std::size_t>(length), '\0');
        api.string_to_utf8_chars(this, text.data(), length);
        return text;
    }
};

using Callable = Opaque<VariantType::Callable, 16>;

/// Godot passes every integer as 64 bits, and every real number as a double.
template <class Value>
using Passed =
    std::conditional_t<std::is_same_v<Value, bool>, bool,
                       std::conditional_t<std::is_integral_v<Value>, std::int64_t,
                                          std::conditional_t<std::is_floating_point_v<Value>, double, Value>>>;

template <class Value>
constexpr VariantType typeOf() {
    if constexpr (std::is_void_v<Value>) {
        return VariantType::Nil;
    } else if constexpr (std::is_same_v<Value, bool>) {
        return VariantType::Bool;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return std::is_integral_v<Value> ? VariantType::Int : VariantType::Float;
    } else {
        return Value::type;
    }
}

class Variant {
public:
    static constexpr VariantType type = VariantType::Nil;

    Variant() = default;
    template <class Value>
    explicit Variant(const Value& value) {
        *this = value;
    }
    Variant(const Variant&) = delete;
    Variant& operator=(const Variant&) = delete;
    ~Variant() { api.variant_destroy(this); }

    template <class Value>
    Variant& operator=(const Value& value) {
        static const Converter convert = api.get_variant_from_type_constructor(typeOf<Value>());
        auto passed = static_cast<Passed<Value>>(value);
        api.variant_destroy(this);
        convert(this, &passed);
        return *this;
    }

    [[nodiscard]] VariantType heldType() const { return api.variant_get_type(this); }

    /// An integer counts as a real number too.
    template <class Value>
    [[nodiscard]] bool holds() const {
        return heldType() == typeOf<Value>() || (std::is_floating_point_v<Value> && heldType() == VariantType::Int);
    }

    /// It `holds` such a value.
    template <class Value>
    [[nodiscard]] Value as() const {
        if constexpr (std::is_floating_point_v<Value>) {
            if (heldType() == VariantType::Int) {
                return static_cast<Value>(as<std::int64_t>());
            }
        }
        static const Converter convert = api.get_variant_to_type_constructor(typeOf<Value>());
        const auto construct = [&](void* to) { convert(to, const_cast<Variant*>(this)); };
        if constexpr (std::is_trivially_copyable_v<Value>) {
            Passed<Value> value{};
            construct(&value);
            return static_cast<Value>(value);
        } else {
            return Value(std::in_place, construct);
        }
    }

private:
    [[maybe_unused]] alignas(8) unsigned char m_bytes[24] = {}; // Only Godot reads them.
};

/// What an Array and the packed arrays share.
template <VariantType Type, std::size_t Bytes>
struct List : Opaque<Type, Bytes> {
    using Opaque<Type, Bytes>::Opaque;

    [[nodiscard]] std::size_t size() const {
        static const BuiltinMethod method = builtin("size", 3173160232);
        std::int64_t count = 0;
        method(const_cast<List*>(this), nullptr, &count, 0);
        return static_cast<std::size_t>(count);
    }
    void resize(std::size_t size) {
        static const BuiltinMethod method = builtin("resize", 848867239);
        const auto count = static_cast<std::int64_t>(size);
        const void* arguments[] = {&count};
        std::int64_t error = 0;
        method(this, arguments, &error, 1);
    }

private:
    static BuiltinMethod builtin(const StringName& name, std::int64_t hash) {
        return api.variant_get_ptr_builtin_method(Type, &name, hash);
    }
};

struct Array : List<VariantType::Array, sizeof(void*)> {
    using List::List;

    template <class... Values>
    static Array of(const Values&... values) {
        Array array;
        (array.append(values), ...);
        return array;
    }
    Variant& operator[](std::size_t index) {
        return *static_cast<Variant*>(api.array_operator_index(this, static_cast<std::int64_t>(index)));
    }
    template <class Value>
    void append(const Value& value) {
        const std::size_t index = size();
        resize(index + 1);
        (*this)[index] = value;
    }
};

template <class Element, VariantType Type, auto Write, auto Read>
struct Packed : List<Type, 2 * sizeof(void*)> {
    using List<Type, 2 * sizeof(void*)>::List;

    explicit Packed(std::span<const Element> elements) {
        this->resize(elements.size());
        Element* to = edit().data();
        for (const Element& element : elements) {
            *to++ = element;
        }
    }
    /// These two last until it is resized.
    [[nodiscard]] std::span<const Element> view() const {
        const std::size_t count = this->size();
        return {count > 0 ? static_cast<const Element*>((api.*Read)(this, 0)) : nullptr, count};
    }
    std::span<Element> edit() {
        const std::size_t count = this->size();
        return {count > 0 ? static_cast<Element*>((api.*Write)(this, 0)) : nullptr, count};
    }
};

using PackedByteArray = Packed<std::uint8_t, VariantType::PackedByteArray, &Interface::packed_byte_array_operator_index,
                               &Interface::packed_byte_array_operator_index_const>;
using PackedInt32Array =
    Packed<std::int32_t, VariantType::PackedInt32Array, &Interface::packed_int32_array_operator_index,
           &Interface::packed_int32_array_operator_index_const>;
using PackedFloat64Array =
    Packed<double, VariantType::PackedFloat64Array, &Interface::packed_float64_array_operator_index,
           &Interface::packed_float64_array_operator_index_const>;
using PackedVector3Array =
    Packed<Vector3, VariantType::PackedVector3Array, &Interface::packed_vector3_array_operator_index,
           &Interface::packed_vector3_array_operator_index_const>;

} // namespace hoophole::godot
