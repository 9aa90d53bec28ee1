#pragma once

#include "godot_values.h"

#include <array>
#include <functional>
#include <tuple>
#include <vector>

// Calling the engine's classes, and giving it classes of our own.
namespace hoophole::godot {

template <class Signature>
class EngineMethod;

/// A method of an engine class, with its hash from `godot --dump-extension-api`. Declare it as
/// `const EngineMethod<float()> getMass{"RigidBody3D", "get_mass", 1740695150};`, so that the tests find and check it.
/// Its signature has every parameter, even one with a default. Call it on the main thread.
template <class Result, class... Parameters>
class EngineMethod<Result(Parameters...)> {
public:
    constexpr EngineMethod(const char* className, const char* name, std::int64_t hash)
        : m_className(className), m_name(name), m_hash(hash) {}

    Result operator()(Object object, const Parameters&... arguments) const {
        if constexpr (std::is_void_v<Result>) {
            call(object, nullptr, static_cast<const Passed<Parameters>&>(arguments)...);
        } else {
            Passed<Result> result{};
            call(object, &result, static_cast<const Passed<Parameters>&>(arguments)...);
            return static_cast<Result>(result);
        }
    }

    /// For a method whose result is a Variant that holds such a value.
    template <class Value>
    [[nodiscard]] Value as(Object object, const Parameters&... arguments) const {
        Result result;
        call(object, &result, static_cast<const Passed<Parameters>&>(arguments)...);
        return result.template as<Value>();
    }

private:
    void call(Object object, void* result, const Passed<Parameters>&... arguments) const {
        if (m_bind == nullptr) {
            const StringName className(m_className);
            const StringName name(m_name);
            m_bind = api.classdb_get_method_bind(&className, &name, m_hash);
        }
        const void* pointers[] = {&arguments..., nullptr};
        api.object_method_bind_ptrcall(m_bind, object.pointer, pointers, result);
    }

    const char* m_className;
    const char* m_name;
    std::int64_t m_hash;
    mutable const void* m_bind = nullptr;
};

inline Object singleton(const StringName& name) {
    return {api.global_get_singleton(&name)};
}

/// A Callable that runs a function with its arguments.
inline Callable callableOf(std::function<void(std::span<const Variant* const>)> function) {
    using Function = decltype(function);
    CallableInfo info{.callableUserdata = new Function(std::move(function)),
                      .token = api.library,
                      .callFunc =
                          [](void* userdata, Arguments variants, std::int64_t count, void*, CallError* error) {
                              error->error = CallError::Ok;
                              (*static_cast<Function*>(userdata))(
                                  {reinterpret_cast<const Variant* const*>(variants), static_cast<std::size_t>(count)});
                          },
                      .freeFunc = [](void* userdata) { delete static_cast<Function*>(userdata); }};
    return Callable(std::in_place, [&](void* to) { api.callable_custom_create2(to, &info); });
}

/// The names of the classes that have been registered, in that order.
inline std::vector<const char*> registeredClasses;

/// Registers `Class` with Godot. It has `static constexpr const char* className` and `parentName`, and is made from the
/// `Object` that it extends. It may have `void notify(int what)`, and `bool set(const StringName&, const Variant&)`,
/// which is true if the engine should not set that property too.
template <class Class>
class ClassBinder {
public:
    ClassBinder() {
        ClassInfo info{.isExposed = 1, .createInstanceFunc = create, .freeInstanceFunc = [](void*, void* instance) {
                           delete static_cast<Class*>(instance);
                       }};
        if constexpr (requires { &Class::notify; }) {
            info.notificationFunc = [](void* self, std::int32_t what, Bool) {
                static_cast<Class*>(self)->notify(what);
            };
        }
        if constexpr (requires { &Class::set; }) {
            info.setFunc = [](void* self, const void* name, const void* value) -> Bool {
                return static_cast<Class*>(self)->set(*static_cast<const StringName*>(name),
                                                      *static_cast<const Variant*>(value));
            };
        }
        const StringName parent(Class::parentName);
        api.classdb_register_extension_class4(api.library, &m_name, &parent, &info);
        registeredClasses.push_back(Class::className);
    }

    /// `function` captures nothing. Its first parameter is the `Class&`, and scripts pass the others.
    template <class Function>
    void method(const char* name, Function function) {
        addMethod(name, +function);
    }

    /// `setter` and `getter` name methods that have been added.
    template <class Value>
    void property(StringName name, const StringName& setter, const StringName& getter) {
        const PropertyInfo info = describe<Value>(name);
        api.classdb_register_extension_class_property(api.library, &m_name, &info, &setter, &getter);
    }

private:
    static void* create(void*, Bool notifyPostinitialize) {
        static const EngineMethod<void(int, bool)> notification{"Object", "notification", 4023243586};
        constexpr int postinitialize = 0;
        const StringName name(Class::className);
        const StringName parent(Class::parentName);
        const Object object{api.classdb_construct_object2(&parent)};
        api.object_set_instance(object.pointer, &name, new Class(object));
        if (notifyPostinitialize != 0) {
            notification(object, postinitialize, false);
        }
        return object.pointer;
    }

    template <class Value>
    PropertyInfo describe(StringName& name) {
        constexpr std::uint32_t storedAndShown = 6;
        return {typeOf<std::remove_cvref_t<Value>>(), &name, &m_noName, 0, &m_noHint, storedAndShown};
    }

    template <class Result, class... Parameters>
    void addMethod(StringName name, Result (*function)(Class&, Parameters...)) {
        using Calls = MethodCalls<Result, decltype(function), std::remove_cvref_t<Parameters>...>;
        constexpr std::uint32_t normalMethod = 1;
        StringName argument("argument");
        PropertyInfo result = describe<Result>(m_noName);
        PropertyInfo arguments[] = {describe<Parameters>(argument)..., {}};
        std::int32_t metadata[sizeof...(Parameters) + 1] = {};
        const MethodInfo info{.name = &name,
                              .methodUserdata = reinterpret_cast<void*>(function),
                              .callFunc = Calls::withVariants,
                              .ptrcallFunc = Calls::withValues,
                              .methodFlags = normalMethod,
                              .hasReturnValue = !std::is_void_v<Result>,
                              .returnValueInfo = &result,
                              .argumentCount = sizeof...(Parameters),
                              .argumentsInfo = arguments,
                              .argumentsMetadata = metadata};
        api.classdb_register_extension_class_method(api.library, &m_name, &info);
    }

    /// The two ways in which Godot calls a method.
    template <class Result, class Function, class... Values>
    struct MethodCalls {
        template <class Stored, class Read>
        static void run(void* function, void* instance, void* result, Read read) {
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                const auto call = [&] {
                    return reinterpret_cast<Function>(function)(*static_cast<Class*>(instance),
                                                                read(std::type_identity<Values>(), Index)...);
                };
                if constexpr (std::is_void_v<Result>) {
                    call();
                } else {
                    *static_cast<Stored*>(result) = static_cast<Passed<Result>>(call());
                }
            }(std::index_sequence_for<Values...>());
        }

        static void withValues(void* function, void* instance, Arguments values, void* result) {
            run<Passed<Result>>(function, instance, result,
                                [&]<class Value>(std::type_identity<Value>, std::size_t at) {
                                    return static_cast<Value>(*static_cast<const Passed<Value>*>(values[at]));
                                });
        }

        static void withVariants(void* function, void* instance, Arguments arguments, std::int64_t count, void* result,
                                 CallError* error) {
            const auto* variants = reinterpret_cast<const Variant* const*>(arguments);
            *error = check(variants, count);
            if (error->error == CallError::Ok) {
                run<Variant>(function, instance, result, [&]<class Value>(std::type_identity<Value>, std::size_t at) {
                    return variants[at]->template as<Value>();
                });
            }
        }

        static CallError check(const Variant* const* variants, std::int64_t count) {
            constexpr std::int32_t wanted = sizeof...(Values);
            if (count != wanted) {
                return {count < wanted ? CallError::TooFewArguments : CallError::TooManyArguments, 0, wanted};
            }
            const std::array<bool (Variant::*)() const, wanted> tests{&Variant::holds<Values>...};
            const std::array<VariantType, wanted> types{typeOf<Values>()...};
            for (std::size_t at = 0; at != tests.size(); ++at) {
                if (!(variants[at]->*tests[at])()) {
                    return {CallError::InvalidArgument, static_cast<std::int32_t>(at),
                            static_cast<std::int32_t>(types[at])};
                }
            }
            return {CallError::Ok};
        }
    };

    StringName m_name{Class::className};
    StringName m_noName;
    String m_noHint;
};

} // namespace hoophole::godot
