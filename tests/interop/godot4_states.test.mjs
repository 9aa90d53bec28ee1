// Saving and resuming a level in Godot 4.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, engines, setups } from "./support/godot4.mjs";
import { ground, pile } from "./support/piles.mjs";

const row = [
  ground,
  { name: "Hole", type: "hole", params: { radius: 1.2, growthCurve: [[30, 2.2]] } },
  { name: "Row", type: "array", position: [-5, 0, -8], params: { count: 10, spacing: 1 } },
  { name: "Crate", type: "prop", parent: "Row", position: [0, 0.25, 0], params: { size: [0.5, 0.5, 0.5], mass: 3 } },
  { name: "Hoop", type: "hoop", position: [8, 3.05, 8] },
  { name: "Ball", type: "ball", position: [8, 4, 8] },
];
const world = { goalShare: 0.9, goalMeasure: "count" };
const project = new Project();
project.add("pile", pile, ["--no-clips"]);
project.add("ball", { objects: [{ name: "Visitor", type: "ball" }] }, ["--no-clips"]);
project.add("row", { world, objects: row }, ["--no-clips"]);
project.add("mixed", { world, objects: [...row, { name: "Cone", type: "prop", position: [5, 0.275, 0], params: { tier: "cone", mass: 3 } }] }, ["--no-clips"]);
project.add("flight", {
  objects: [
    ground,
    { name: "Shot", type: "ball", position: [0, 2, 0], params: { velocity: [3, 5, 0], launchDelay: 0.5 } },
    { name: "Crate", type: "prop", position: [5, 30, 5] },
  ],
}, ["--no-clips"]);
project.import();

/** Numbers may differ by what single precision loses of a position. */
function assertAlike(actual, expected, where = "the state") {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) < 5e-5, `${where} is ${actual}, and not ${expected}`);
  } else if (expected !== null && typeof expected === "object") {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), where);
    Object.keys(expected).forEach((key) => assertAlike(actual[key], expected[key], `${where}.${key}`));
  } else {
    assert.equal(actual, expected, where);
  }
}

for (const { title, ...options } of setups) {
  test(`${title}: a saved level goes on as if it had never stopped, in another run and in the same one`, () => {
    const play = (trial, job) => project.play("states", trial, { level: "pile", ...job }, options);
    const { pooled, freed, ...uninterrupted } = play("save");
    const { loaded, events } = uninterrupted;
    assert.ok(pooled > 0 && freed > 0 && events.length > 5 && !("Parcel" in loaded.nodes), `${pooled} pooled, ${freed} freed, ${events}`);
    assert.ok(events.some(([ball, hoop]) => ball === "Visitor" && hoop === "Hoop"));
    assertAlike(play("resume"), { error: 0, ...uninterrupted });
    for (const isDisabled of [false, true]) {
      assertAlike(play("rewind", { isDisabled }), { error: 0, ...uninterrupted });
    }
  });
}

test("a state that is damaged, or is of another level, is refused and changes nothing", () => {
  const errors = ["are not a saved state", "is damaged or cut off", "is damaged or cut off", "is of another level"];
  const report = project.play("states", "refuse", { level: "pile", errors });
  assert.deepEqual(report.canLoad, [true, false]);
  assert.ok(report.isUnchanged && report.errors.length === 4 && report.errors.every((error) => error !== 0));
});

for (const engine of engines) {
  test(`${engine}: a tally that the game sets, or that PackedScene.pack keeps, is played on from`, () => {
    for (const trial of ["set_tally", "pack"]) {
      assertAlike(project.play("states", trial, { level: "row" }, { engine }), [0.7, 1.9, 7], trial);
    }
  });
}

test("a scene that has its nodes and no definition plays", () => {
  const { scorers, tally, height } = project.play("states", "without_definition", { level: "mixed" });
  assertAlike([scorers, tally], [["Ball"], [1 / 11, 1.3, 1]]);
  assert.ok(Math.abs(height - 0.25) < 0.002);
});

test("what a scene changes in a level before it plays is played", () => {
  const [share, radius, height, isWaiting] = project.play("states", "edit_before_play");
  assertAlike([share, radius, isWaiting], [1 / 9, 0.9 + (2.2 - 0.9) / 2, true]);
  assert.ok(Math.abs(height - 0.1) < 0.002, `${height}`);
});

test("a signal's handler can load a state, save one or restart the level", () => {
  const play = (trial) => project.play("states", trial, { level: "row" });
  const names = ["Crate", ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => `Crate_${number}`)].sort();
  assert.deepEqual(
    [play("load_in_handler"), play("save_in_handler"), play("restart_in_handler")],
    [{ loads: [0, 0], names }, [8, 2], [true, 10]],
  );
});

test("signals wait while a handler has taken the level out of the tree", () => {
  assert.deepEqual(project.play("states", "leave_in_handler", { level: "row" }), [1, [true, true], 8]);
});

test("a body that Godot has named is made again once, however often a state is loaded", () => {
  assert.deepEqual(project.play("states", "load_unnamed", { level: "row" }), [2, 3, 3, 3, 2, 3]);
});

test("a pool's frozen props stay eaten, also in a resumed game, and outlive their hole", () => {
  assertAlike(project.play("states", "pool", { level: "row" }), { share: 0.2, resumed: [["Crate", "Crate_2"], 0.2], reused: [["Crate_2"], 2 / 11, 0.25] });
  assert.deepEqual(project.play("states", "free_pooling_hole", { level: "row" }), [true, true]);
});

test("a level that came before the last one had gone is saved as itself", () => {
  assertAlike(project.play("states", "after_fade", { level: "row" }), [0, 9, 0.2, 1.4, 2]);
});

for (const { title, ...options } of setups) {
  test(`${title}: a state keeps the throw, the delay and the velocity of what is disabled`, () => {
    for (const [body, after] of [["Shot", 0], ["Shot", 15], ["Shot", 40], ["Crate", 20]]) {
      const [played, same, fresh] = project.play("states", "disabled_body", { level: "flight", body, after }, options);
      assertAlike({ same, fresh }, { same: played, fresh: played }, `the ${body}, disabled after ${after} frames`);
    }
  });
}
