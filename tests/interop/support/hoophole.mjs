// Runs hoophole-cli, which is on the PATH, in a folder that lasts as long as this process.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { URL, fileURLToPath } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "hoophole-interop-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let files = 0;

export function inRepository(path) {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export function scratchPath(suffix) {
  return join(folder, `${++files}${suffix}`);
}

export function run(program, args, options = {}) {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e9, stdio: "pipe", timeout: 300e3, ...options });
}

function withScene(command, scene, args) {
  const path = scratchPath(".json");
  writeFileSync(path, JSON.stringify(scene));
  return JSON.parse(run("hoophole-cli", [command, path, "--json", ...args]));
}

/** Returns the model's path. */
export function exportScene(scene, args = [], path = scratchPath(".glb")) {
  return withScene("export", scene, ["-o", path, ...args]).files[0];
}

export function simulate(scene, seconds, args = []) {
  return withScene("simulate", scene, ["--seconds", `${seconds}`, ...args]);
}

export function shotMap(scene, args = []) {
  return withScene("shotmap", scene, args);
}

/** Returns the page's path. */
export function exportPage(scene, path = scratchPath(".html")) {
  return withScene("page", scene, ["-o", path]).files[0];
}

export function example(name, args = []) {
  const path = scratchPath(".json");
  run("hoophole-cli", ["new", name, "-o", path]);
  return JSON.parse(run("hoophole-cli", ["validate", path, "--json", ...args]));
}

/** The example hole-city, with a bot in the player's place. */
export function botCity() {
  return example("hole-city", ["--set", "You.control=bot"]);
}

/** In the preview, without air: the speed of a ball that is thrown straight down through the default hoop, as it passes `to`. */
export function previewDropSpeed(from, speed, to) {
  const ball = { name: "Ball", type: "ball", position: [0, from, 0], params: { velocity: [0, -speed, 0] } };
  const scene = { world: { airDensity: 0 }, objects: [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }, ball] };
  const frames = simulate(scene, 1, ["--trace"]).trace.map(({ objects }) => objects.Ball);
  return -frames.find(({ position }) => position[1] < to).velocity[1];
}
