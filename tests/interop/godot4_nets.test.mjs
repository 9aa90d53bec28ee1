// The add-on's live nets and scores in Godot 4.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { cleanEntries } from "./support/entries.mjs";
import { readGlb } from "./support/glb.mjs";
import { Project, engines } from "./support/godot4.mjs";
import { simulate } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";
import { hoopsLike } from "./support/swish.mjs";

const [level] = levels;
const sceneWith = (hoopParams, ball = { position: [0, 1, 0] }) => ({
  objects: [{ ...level.hoop, params: hoopParams }, { name: "Ball", type: "ball", ...ball }, { name: "Ground", type: "ground" }],
});
const materials = {
  nylon: {},
  soft: { netMass: 0.07, netRingStiffness: 25, netFriction: 0.3, netCordCompliance: 0.6, netStretchLimit: 0.15, netCordDamping: 0.007 },
  chain: { netMass: 0.9, netRingStiffness: 60, netFriction: 0.15, netCordCompliance: 0, netStretchLimit: 0 },
};
const project = new Project();
const [path] = Object.entries(materials).map(([name, params]) => project.add(name, sceneWith(params), ["--no-clips"]));
const sharing = { plain: [], merged: ["--merge", "--atlas", "--atlas-size", "64", "--lods", "1"], named: ["--profile", "godot"] };
for (const [name, flags] of Object.entries(sharing)) {
  const { objects } = sceneWith({ rimMount: "breakaway" });
  project.add(name, { objects: [...hoopsLike(objects[0]), ...objects] }, ["--no-clips", ...flags]);
}
project.import();
const rig = readGlb(path).json.nodes.find(({ name }) => name === "Hoop_Net").extras.hoophole;

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const failures = (results) => results.filter(({ scores, byTheBottom, frames }) => scores !== 1 || !byTheBottom || frames >= 180);

/** The ball's speed in the preview, when it is first 0.6 m under the ring. */
function previewExitSpeed(hoopParams, { position, velocity, spin }) {
  const params = { velocity: [...level.direction(...velocity)], spin: [...level.direction(...spin).divideScalar(2 * Math.PI)] };
  const { trace } = simulate(sceneWith(hoopParams, { position: [...level.point(...position)], params }), 1, ["--trace"]);
  return new Vector3(...trace.find(({ objects }) => objects.Ball.position[1] < 3.05 - 0.6).objects.Ball.velocity).length();
}

for (const engine of engines) {
  const play = (trial, job) => project.play("nets", trial, { level: "nylon", rig, ...job }, { engine });

  test(`${engine}: of 500 clean entries none leaves through the side or sticks, and each scores once`, (context) => {
    const results = play("enter", { entries: cleanEntries(500) });
    const stretches = results.map(({ stretch }) => stretch);
    const risen = results.filter(({ rise }) => rise > 0.03).length;
    context.diagnostic(`stretch: median ${median(stretches).toFixed(3)}, worst ${Math.max(...stretches).toFixed(3)}; ${risen} rose 3 cm`);
    assert.deepEqual([results.length, failures(results)], [500, []]);
    assert.ok(median(stretches) < 0.012 && Math.max(...stretches) < 0.03 && risen <= 35);
  });

  test(`${engine}: the game's own sphere is slowed by the net, and scores`, () => {
    const entries = cleanEntries(40, 10);
    const results = play("enter", { entries, own: true, pause: 20 });
    assert.deepEqual(failures(results), []);
    const exported = play("enter", { entries, pause: 20 });
    const ratio = median(results.map(({ exitSpeed }, index) => exitSpeed / exported[index].exitSpeed));
    assert.ok(Math.abs(ratio - 1) < 0.1, `it leaves at ${ratio} times the exported ball's speed`);
    assert.ok(results.every(({ impulses }) => impulses.net > 0));
  });

  test(`${engine}: a ball that is carried through the ring pushes the net and scores once, and the pins follow the hinge`, () => {
    const { frozen, held, pins, board } = play("dunk", { level: "plain" });
    for (const { scores, pushed, speed } of [frozen, held]) {
      assert.ok(scores === 1 && pushed > 0.03, JSON.stringify({ frozen, held }));
      assert.ok(Math.abs(speed - 4.8) < 0.01, `it is let go at ${speed} m/s`);
    }
    assert.ok(pins < 0.001 && board < 0.002, `the pins are ${pins} m from the tilted ring, and the board has moved by ${board} m`);
  });

  test(`${engine}: no ball scores from below`, () => {
    const { scores, fellBack } = play("rise");
    assert.ok(scores === 0 && fellBack >= 15, `${scores} scores of ${fellBack}`);
  });

  test(`${engine}: a net sleeps, gives way to a capsule, poses its bones and follows its hoop`, () => {
    const report = play("live");
    const shown = JSON.stringify(report);
    assert.ok(report.asleepAtRest && report.asleepAgain && report.afterwards < 0.01, shown);
    assert.ok(report.pushed > 0.1 && report.boneError < 1e-4, shown);
    assert.ok(report.lagCarried < 0.01 && report.lagTrailing > 0.05 && report.scores === 1, shown);
    assert.ok(report.impulses["CharacterBody3D net"] > 0 && Math.abs(report.impulses["RigidBody3D rim"] - 2.2) < 0.5, shown);
    assert.ok(Math.abs(report.impulses["RigidBody3D backboard"] / (0.6 * 5 * (1 + 0.8 * 0.88)) - 1) < 0.03, shown);
  });
}

for (const name of Object.keys(sharing)) {
  test(`${name}: each of 17 equal nets is drawn on its own knots, as a ball falls through one and its hoop moves`, () => {
    const report = project.play("nets", "share", { level: name });
    const { nets, scorers, swing, gap } = report;
    assert.deepEqual([nets, scorers], [17, ["Hoop"]]);
    assert.ok(swing > 0.03 && gap < 0.01, JSON.stringify(report));
  });
}

for (const [name, params] of Object.entries(materials)) {
  test(`a ${name} net slows the ball as it does in the preview`, (context) => {
    const entries = cleanEntries(21, 10);
    const results = project.play("nets", "enter", { level: name, rig, entries, pause: 60 });
    const ratio = median(results.map(({ exitSpeed }, index) => exitSpeed / previewExitSpeed(params, entries[index])));
    context.diagnostic(`the median ratio of exit speeds is ${ratio.toFixed(3)}`);
    assert.deepEqual(failures(results), []);
    assert.ok(Math.abs(ratio - 1) < 0.03);
  });
}

test("a low limit on the substeps lets the cords stretch further, and a high one changes nothing", () => {
  const [free, high, low] = project.play("nets", "limit_substeps", { level: "nylon", rig, limits: [0, 2000, 4] });
  assert.ok(free < 0.03 && high === free && low > 2 * free, `${[free, high, low]}`);
});
