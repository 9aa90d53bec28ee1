#pragma once

#include <cstdint>

// The part of Godot 4.4's C interface that the extension uses. tests/interop/godot4_extension.test.mjs holds it against
// what `godot --dump-gdextension-interface` writes. The comment before each struct gives its name there.
namespace hoophole::godot {

enum class VariantType : std::int32_t {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector3 = 9,
    Quaternion = 15,
    Aabb = 16,
    Transform3d = 18,
    StringName = 21,
    Rid = 23,
    Object = 24,
    Callable = 25,
    Array = 28,
    PackedByteArray = 29,
    PackedInt32Array = 30,
    PackedFloat64Array = 33,
    PackedVector3Array = 36,
};

using Bool = std::uint8_t;
using Arguments = const void* const*;

// GDExtensionCallError
struct CallError {
    enum Code : std::int32_t { Ok = 0, InvalidArgument = 2, TooManyArguments = 3, TooFewArguments = 4 };
    Code error;
    std::int32_t argument;
    std::int32_t expected;
};

// GDExtensionInitialization
struct Initialization {
    enum Level : std::int32_t { Scene = 2 };
    Level minimumInitializationLevel;
    void* userdata;
    void (*initialize)(void* userdata, Level level);
    void (*deinitialize)(void* userdata, Level level);
};

// GDExtensionPropertyInfo
struct PropertyInfo {
    VariantType type;
    void* name;
    void* className;
    std::uint32_t hint;
    void* hintString;
    std::uint32_t usage;
};

// GDExtensionClassCreationInfo4
struct ClassInfo {
    Bool isVirtual;
    Bool isAbstract;
    Bool isExposed;
    Bool isRuntime;
    const void* iconPath;
    Bool (*setFunc)(void* instance, const void* name, const void* variant);
    Bool (*getFunc)(void* instance, const void* name, void* variant);
    void* getPropertyListFunc;
    void* freePropertyListFunc;
    void* propertyCanRevertFunc;
    void* propertyGetRevertFunc;
    void* validatePropertyFunc;
    void (*notificationFunc)(void* instance, std::int32_t what, Bool reversed);
    void* toStringFunc;
    void* referenceFunc;
    void* unreferenceFunc;
    void* (*createInstanceFunc)(void* userdata, Bool notifyPostinitialize);
    void (*freeInstanceFunc)(void* userdata, void* instance);
    void* recreateInstanceFunc;
    void* getVirtualFunc;
    void* getVirtualCallDataFunc;
    void* callVirtualWithDataFunc;
    void* classUserdata;
};

// GDExtensionClassMethodInfo
struct MethodInfo {
    void* name;
    void* methodUserdata;
    void (*callFunc)(void* userdata, void* instance, Arguments variants, std::int64_t count, void* result, CallError*);
    void (*ptrcallFunc)(void* userdata, void* instance, Arguments values, void* result);
    std::uint32_t methodFlags;
    Bool hasReturnValue;
    PropertyInfo* returnValueInfo;
    std::int32_t returnValueMetadata;
    std::uint32_t argumentCount;
    PropertyInfo* argumentsInfo;
    std::int32_t* argumentsMetadata;
    std::uint32_t defaultArgumentCount;
    void** defaultArguments;
};

// GDExtensionCallableCustomInfo2
struct CallableInfo {
    void* callableUserdata;
    void* token;
    std::uint64_t objectId;
    void (*callFunc)(void* userdata, Arguments variants, std::int64_t count, void* result, CallError*);
    Bool (*isValidFunc)(void* userdata);
    void (*freeFunc)(void* userdata);
    void* hashFunc;
    void* equalFunc;
    void* lessThanFunc;
    void* toStringFunc;
    void* getArgumentCountFunc;
};

using GetProcAddress = void (*(*)(const char* name))();
using Converter = void (*)(void* to, void* from);
using Constructor = void (*)(void* value, Arguments arguments);
using Destructor = void (*)(void* value);
using BuiltinMethod = void (*)(void* value, Arguments arguments, void* result, std::int32_t count);

// Each row has a function's name, its result and its parameters.
#define HOOPHOLE_GODOT_FUNCTIONS(ROW)                                                                                  \
    ROW(array_operator_index, void*, void*, std::int64_t)                                                              \
    ROW(callable_custom_create2, void, void*, CallableInfo*)                                                           \
    ROW(classdb_construct_object2, void*, const void*)                                                                 \
    ROW(classdb_get_method_bind, const void*, const void*, const void*, std::int64_t)                                  \
    ROW(classdb_register_extension_class4, void, void*, const void*, const void*, const ClassInfo*)                    \
    ROW(classdb_register_extension_class_method, void, void*, const void*, const MethodInfo*)                          \
    ROW(classdb_register_extension_class_property, void, void*, const void*, const PropertyInfo*, const void*,         \
        const void*)                                                                                                   \
    ROW(classdb_unregister_extension_class, void, void*, const void*)                                                  \
    ROW(get_variant_from_type_constructor, Converter, VariantType)                                                     \
    ROW(get_variant_to_type_constructor, Converter, VariantType)                                                       \
    ROW(global_get_singleton, void*, const void*)                                                                      \
    ROW(object_get_instance_from_id, void*, std::uint64_t)                                                             \
    ROW(object_get_instance_id, std::uint64_t, const void*)                                                            \
    ROW(object_method_bind_ptrcall, void, const void*, void*, Arguments, void*)                                        \
    ROW(object_set_instance, void, void*, const void*, void*)                                                          \
    ROW(packed_byte_array_operator_index, std::uint8_t*, void*, std::int64_t)                                          \
    ROW(packed_byte_array_operator_index_const, const std::uint8_t*, const void*, std::int64_t)                        \
    ROW(packed_float64_array_operator_index, double*, void*, std::int64_t)                                             \
    ROW(packed_float64_array_operator_index_const, const double*, const void*, std::int64_t)                           \
    ROW(packed_int32_array_operator_index, std::int32_t*, void*, std::int64_t)                                         \
    ROW(packed_int32_array_operator_index_const, const std::int32_t*, const void*, std::int64_t)                       \
    ROW(packed_vector3_array_operator_index, void*, void*, std::int64_t)                                               \
    ROW(packed_vector3_array_operator_index_const, void*, const void*, std::int64_t)                                   \
    ROW(string_name_new_with_latin1_chars, void, void*, const char*, Bool)                                             \
    ROW(string_new_with_utf8_chars_and_len2, std::int64_t, void*, const char*, std::int64_t)                           \
    ROW(string_to_utf8_chars, std::int64_t, const void*, char*, std::int64_t)                                          \
    ROW(variant_destroy, void, void*)                                                                                  \
    ROW(variant_get_ptr_builtin_method, BuiltinMethod, VariantType, const void*, std::int64_t)                         \
    ROW(variant_get_ptr_constructor, Constructor, VariantType, std::int32_t)                                           \
    ROW(variant_get_ptr_destructor, Destructor, VariantType)                                                           \
    ROW(variant_get_type, VariantType, const void*)

struct Interface {
#define HOOPHOLE_GODOT_MEMBER(name, Result, ...) Result (*name)(__VA_ARGS__);
    HOOPHOLE_GODOT_FUNCTIONS(HOOPHOLE_GODOT_MEMBER)
#undef HOOPHOLE_GODOT_MEMBER
    void* library;
};

/// The entry point fills it in, before anything else runs.
inline Interface api{};

} // namespace hoophole::godot
