// What each feature of the command line and the web package costs for many of one thing, and as a multiple of what it
// costs for few, in processor time. It prints JSON, and leaves both exports in a folder: large_levels.mjs CROWD FEW MANY FOLDER
import console from "node:console";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { exportScene, run, scratchPath } from "../support/hoophole.mjs";
import { levelOf } from "../support/large_levels.mjs";
import { LiveScene, World } from "../support/live_scene.mjs";
import { loadInThree } from "../support/three_loader.mjs";

const [crowd, few, many, folder] = process.argv.slice(2);
const frames = 180;
const table = scratchPath(".csv");
writeFileSync(table, "name,Goal.rimRadius\nsmall,0.2\nlarge,0.3\n");

/** By name: the command, the suffix of what it writes, and its options. */
const commands = {
  export: ["export", ".glb"],
  record: ["export", ".glb", "--no-clips", "--record", "3"],
  refine: ["export", ".glb", "--merge", "--atlas", "--atlas-size", "128", "--lods", "2"],
  simulate: ["simulate", null, "--seconds", "3"],
  render: ["render", ".png", "--size", "640x360"],
  shotmap: ["shotmap", null, "--ball", "Shot", "--hoop", "Goal"],
  fit: ["fit", null],
  batch: ["batch", "", table],
  page: ["page", ".html"],
};

function commandCosts(scene) {
  const [input, report] = [scratchPath(".json"), scratchPath(".txt")];
  writeFileSync(input, JSON.stringify(scene));
  const costs = {};
  for (const [name, [command, suffix, ...options]] of Object.entries(commands)) {
    const output = suffix === null ? [] : ["-o", scratchPath(suffix)];
    run("time", ["--format=%U %S %M", "--output", report, "hoophole-cli", command, input, ...options, ...output]);
    const [user, system, kibibytes] = readFileSync(report, "utf8").split(" ").map(Number);
    costs[`${name}Ms`] = 1000 * (user + system);
    if (name === "export") {
      Object.assign(costs, { exportPeakMB: (kibibytes * 1024) / 1e6, exportFileMB: statSync(output[1]).size / 1e6 });
    }
  }
  return costs;
}

async function webCosts(path) {
  const costs = {};
  const measure = async (name, job) => {
    const start = process.cpuUsage();
    const result = await job();
    const { user, system } = process.cpuUsage(start);
    costs[name] = (user + system) / 1000;
    return result;
  };
  const [bytes, gltf] = [readFileSync(path), await loadInThree(path)];
  const world = await measure("webLoadMs", () => World.load(bytes));
  const live = await measure("webBindMs", () => LiveScene.bind(world, gltf));
  await measure("webFrameMs", () => {
    for (let frame = 0; frame < frames; ++frame) {
      live.update(1 / 60);
      live.root.updateMatrixWorld();
    }
  });
  world.free();
  return { ...costs, webFrameMs: costs.webFrameMs / frames };
}

async function costsOf(count, name) {
  const scene = levelOf(crowd, Number(count));
  const path = exportScene(scene, ["--no-clips"], join(folder, name));
  await webCosts(path); // So that the compiler has warmed up.
  return { ...commandCosts(scene), ...(await webCosts(path)) };
}

const [small, large] = [await costsOf(few, "few.glb"), await costsOf(many, "many.glb")];
const ratios = Object.keys(large).map((name) => [name.replace(/Ms$|MB$/, "Ratio"), large[name] / small[name]]);
console.log(JSON.stringify({ ...large, ...Object.fromEntries(ratios) }));
