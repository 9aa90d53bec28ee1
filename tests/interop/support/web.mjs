// The web package as a user gets it: the packed .tgz, installed in an empty folder.
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inRepository, run, scratchPath } from "./hoophole.mjs";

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

/** Imports one of its entries by name, from a module of the game. */
export function importInGame(entry) {
  const path = join(game, `${entry.replace("/", "-")}.js`);
  writeFileSync(path, `export * from "${entry}";`);
  return import(pathToFileURL(path));
}
