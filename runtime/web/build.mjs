// Assembles the package in build/web/package, from the WebAssembly module and these sources: build.mjs VERSION.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const out = (path) => here(`../../build/web/package/${path}`);
const text = (path) => readFileSync(path, "utf8");

rmSync(out(""), { recursive: true, force: true });
execFileSync(process.execPath, [here("node_modules/typescript/bin/tsc"), "--project", here(".")], { stdio: "inherit" });
const binary = gzipSync(readFileSync(here("../../build/wasm/bin/hoophole.wasm")), { level: 9 });
writeFileSync(out("dist/binary.js"), `export default "${binary.toString("base64")}";\n`);
const manifest = { ...JSON.parse(text(here("package.json"))), version: process.argv[2], devDependencies: undefined };
writeFileSync(out("package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync(here("README.md"), out("README.md"));

const compiledIn = ["libbullet-dev", "libglm-dev", "libhwy-dev", "nlohmann-json3-dev", "libexpected-dev", "wasi-libc"];
writeFileSync(out("THIRD-PARTY.txt"), compiledIn.map((name) => text(`/usr/share/doc/${name}/copyright`)).join("\n\n"));

const browsers = Object.entries(JSON.parse(text(here("browsers.json")))); // The oldest that run the player.
const { outputFiles } = buildSync({
  entryPoints: [out("dist/player/main.js")],
  nodePaths: [here("node_modules"), here("../../resources"), here("../../build/web-sky/bin")],
  loader: { ".glsl": "text", ".vert": "text", ".frag": "text", ".wasm": "binary" },
  target: browsers.map(([name, version]) => name.toLowerCase() + version),
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const page = text(here("src/player/page.html"))
  .replace("/*style*/", () => text(here("src/player/page.css")))
  .replace("/*browsers*/", new Intl.ListFormat("en-GB", { type: "disjunction" }).format(browsers.map((browser) => browser.join(" "))))
  .replace("/*script*/", () => outputFiles[0].text);
writeFileSync(out("player.html"), page);
rmSync(out("dist/player"), { recursive: true });
