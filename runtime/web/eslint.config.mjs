import js from "@eslint/js";
import typescript from "typescript-eslint";

/** The core's modules. Each may import, even for a type, only those before it, so that they form no circle. */
const layers = ["errors", "types", "definitions", "wasm", "library", "handle", "guest-structs", "world-object", "roster", "world-event", "world", "index"];
const forbid = (files, group) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ group, message: "That is a higher layer: see eslint.config.mjs." }] }] },
});

export default [
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["src/**/*.ts"] })),
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  ...layers.map((name, at) => forbid([`src/${name}.ts`], ["./*", "!./binary.js", ...layers.slice(0, at).map((lower) => `!./${lower}.js`)])),
  forbid(["src/three/**/*.ts"], ["../player/*"]),
];
