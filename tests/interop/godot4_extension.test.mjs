// The extension's own declarations of Godot's interface, against those that Godot writes.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { env, godot } from "./support/godot4.mjs";
import { inRepository, run, scratchPath } from "./support/hoophole.mjs";

const dump = scratchPath("");
mkdirSync(dump);
run(godot, ["--headless", "--dump-gdextension-interface", "--dump-extension-api"], { cwd: dump, env });
const theirs = readFileSync(join(dump, "gdextension_interface.h"), "utf8");
const api = JSON.parse(readFileSync(join(dump, "extension_api.json"), "utf8"));

const folder = inRepository("runtime/godot/extension");
const ours = readFileSync(join(folder, "godot_interface.h"), "utf8");
const sources = readdirSync(folder, { recursive: true }).filter((name) => /\.(h|cpp)$/.test(name)).map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
const functions = [...ours.matchAll(/^ +ROW\((\w+),/gm)].map(([, name]) => {
  const [, since, type] = new RegExp(String.raw`@name ${name}\n \* @since (\S+)[^]*?\*/\ntypedef .*?\(\*(\w+)\)`).exec(theirs);
  return { name, since, type };
});
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

test("every function is one of Godot 4.4's", () => {
  assert.ok(functions.length > 25);
  assert.deepEqual(functions.filter(({ since }) => Number(since.split(".")[1]) > 4), []);
});

test("every function and struct is passed as Godot declares it", () => {
  const checks = functions.map(({ name, type }) => `ALIKE(decltype(Interface::${name}), ${type});`);
  const structs = [...ours.matchAll(/\/\/ (GDExtension\w+)\nstruct (\w+) \{\n([^]*?)\n\};/g)];
  for (const [, original, name, body] of structs) {
    checks.push(`static_assert(sizeof(${name}) == sizeof(${original}));`);
    for (const member of body.split(";").filter((each) => each.trim() && !each.includes("enum")).map((each) => (/\(\*(\w+)\)/.exec(each) ?? /(\w+)$/.exec(each))[1])) {
      checks.push(`static_assert(offsetof(${name}, ${member}) == offsetof(${original}, ${snakeCase(member)}));`);
      checks.push(`static_assert(std::is_same_v<decltype(${name}::${member}), void*> || alike<decltype(${name}::${member}), decltype(${original}::${snakeCase(member)})>);`);
    }
  }
  for (const [, name] of /enum class VariantType[^}]*/.exec(ours)[0].matchAll(/(\w+) = /g)) {
    checks.push(`static_assert(int(VariantType::${name}) == GDEXTENSION_VARIANT_TYPE${snakeCase(name).toUpperCase()});`);
  }
  assert.equal(structs.length, 6);
  writeFileSync(join(dump, "check.cpp"), `
    #include "gdextension_interface.h"
    #include "godot_interface.h"
    #include <type_traits>
    using namespace hoophole::godot;
    // A type as the calling convention sees it.
    template <class T> struct Passed { using Type = std::conditional_t<std::is_enum_v<T>, int, T>; };
    template <class T> struct Passed<T*> { using Type = void*; };
    template <class R, class... P> struct Passed<R (*)(P...)> { using Type = typename Passed<R>::Type (*)(typename Passed<P>::Type...); };
    template <class A, class B> constexpr bool alike = std::is_same_v<typename Passed<A>::Type, typename Passed<B>::Type>;
    #define ALIKE(A, B) static_assert(alike<A, B>)
    ALIKE(GetProcAddress, GDExtensionInterfaceGetProcAddress);
    static_assert(int(Initialization::Scene) == GDEXTENSION_INITIALIZATION_SCENE);
    static_assert(int(CallError::InvalidArgument) == GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT);
    static_assert(int(CallError::TooFewArguments) == GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS);
    static_assert(int(CallError::TooManyArguments) == GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS);
    ${checks.join("\n")}`);
  run("c++", ["-std=c++20", "-fsyntax-only", "-I", folder, join(dump, "check.cpp")]);
});

test("every engine method has Godot's hash, and as many parameters", () => {
  const methods = [...sources.matchAll(/EngineMethod<[^;(]*\(([^)]*)\)>\s+\w+\{\s*"(\w+)",\s*"(\w+)",\s*(\d+)/g)];
  assert.ok(methods.length > 40);
  for (const [, parameters, className, name, hash] of methods) {
    const method = api.classes.find((each) => each.name === className).methods.find((each) => each.name === name);
    assert.ok([method.hash, ...(method.hash_compatibility ?? [])].includes(Number(hash)), `${className}.${name}`);
    assert.ok(method.hash !== Number(hash) || (parameters ? parameters.split(",").length : 0) === (method.arguments ?? []).length, `${className}.${name}`);
  }
});
