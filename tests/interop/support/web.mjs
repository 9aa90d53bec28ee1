// The web package as a user gets it: the packed .tgz, installed in an empty folder.
import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { exportScene, inRepository, run, scratchPath } from "./hoophole.mjs";

export const game = scratchPath("");
const packed = readdirSync(inRepository("build/web")).find((name) => name.endsWith(".tgz"));
mkdirSync(game);
writeFileSync(join(game, "package.json"), '{"type": "module"}');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", inRepository(`build/web/${packed}`)], { cwd: game });

export const barePlayer = join(game, "node_modules/hoophole/player.html");

/** Returns the path of what `hoophole-cli render` draws of a scene. */
export function render(scene, { width, height }, args = []) {
  const [input, output] = [scratchPath(".json"), scratchPath(".png")];
  writeFileSync(input, JSON.stringify(scene));
  run("hoophole-cli", ["render", input, "-o", output, "--size", `${width}x${height}`, ...args]);
  return output;
}

export function addThree() {
  symlinkSync(inRepository("tests/interop/node_modules/three"), join(game, "node_modules/three"));
}

/** Bundles a script of tests/interop/engines with an export of the scene, as its `level.glb`. Returns the page's path. */
export function bundleGame(name, scene, args) {
  copyFileSync(exportScene(scene, args), join(game, "level.glb"));
  copyFileSync(inRepository(`tests/interop/engines/${name}`), join(game, "main.js"));
  const script = run(inRepository("runtime/web/node_modules/.bin/esbuild"), ["main.js", "--bundle", "--format=esm", "--minify", "--loader:.glb=binary"], { cwd: game });
  writeFileSync(join(game, "index.html"), `<link rel="icon" href="data:,"><body style="margin: 0"><script type="module">${script}</script>`);
  return join(game, "index.html");
}

/** Imports one of its entries by name, from a module of the game. */
export function importInGame(entry) {
  const path = join(game, `${entry.replace("/", "-")}.js`);
  writeFileSync(path, `export * from "${entry}";`);
  return import(pathToFileURL(path));
}
