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

export function addThree() {
  symlinkSync(inRepository("tests/interop/node_modules/three"), join(game, "node_modules/three"));
}

/** Imports one of its entries by name, from a module of the game. */
export function importInGame(entry) {
  const path = join(game, `${entry.replace("/", "-")}.js`);
  writeFileSync(path, `export * from "${entry}";`);
  return import(pathToFileURL(path));
}
