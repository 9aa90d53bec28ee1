// Prints what a frame costs in Godot 4, in milliseconds, as JSON: godot4_costs.mjs ENGINE. The figures that start with
// "former" are those of the GDScript add-on of version 0.1.0, which is taken from the repository's history.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import process from "node:process";
import { cleanEntries } from "../support/entries.mjs";
import { Project } from "../support/godot4.mjs";
import { botCity, inRepository, run, scratchPath } from "../support/hoophole.mjs";
import { ground, stacks } from "../support/piles.mjs";

const formerCommit = "0e78d0b";
const hole = { name: "Hole", type: "hole", position: [-6, 0, 0], params: { radius: 0.6, control: "path", path: [[6, 0]], speed: 2 } };
const scenes = {
  hoop: { objects: [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }, { name: "Ball", type: "ball" }] },
  low: { objects: [ground, hole, ...stacks("Cube", [-3.6, 0, -3.45], 600, 5)] },
  tall: { objects: [ground, hole, ...stacks("Cube", [-2.55, 0, -2.4], 300, 10)] },
  city: botCity(),
};

function installFormer(project) {
  const archive = scratchPath(".tar");
  run("git", ["archive", "-o", archive, `${formerCommit}:runtime/godot`, "addons"], { cwd: inRepository("") });
  ["addons", ".godot"].forEach((folder) => rmSync(project.path(folder), { recursive: true }));
  run("tar", ["-xf", archive, "-C", project.folder]);
}

function costsWith(prepare) {
  const project = new Project();
  prepare(project);
  Object.entries(scenes).forEach(([name, scene]) => project.add(name, scene, ["--no-clips"]));
  project.import();
  const play = (trial, job) => project.play("costs", trial, job, { engine: process.argv[2] });
  return { ...play("net", { level: "hoop", entries: cleanEntries(50, 10) }), ...play("cubes", { level: "low" }), ...play("cubes", { level: "tall" }), ...play("city", { level: "city", seconds: 10 }) };
}

const [costs, former] = [costsWith(() => {}), costsWith(installFormer)];
const figures = { ...costs };
for (const [name, cost] of Object.entries(former)) {
  figures[`former${name[0].toUpperCase()}${name.slice(1)}`] = cost;
}
process.stdout.write(JSON.stringify(figures));
// These miss the fifth, for the reasons that docs/benchmarks.md gives.
const misses = { "Jolt Physics": ["lowIdle", "lowEating", "tallEating"], GodotPhysics3D: ["lowEating"] }[process.argv[2]];
for (const name of ["inContact", "lowIdle", "lowEating", "tallIdle", "tallEating"].filter((each) => !misses.includes(each))) {
  assert.ok(costs[name] <= former[name] / 5, `${name} costs ${costs[name]} ms, which is over a fifth of ${former[name]} ms`);
}
