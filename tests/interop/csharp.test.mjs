// The C# binding under Mono, against the real library.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { Vector3 } from "three";
import { yard } from "./support/built_levels.mjs";
import { assertNear } from "./support/checks.mjs";
import { example, exportScene, inRepository, previewDropSpeed, run, scratchPath, simulate } from "./support/hoophole.mjs";

const binding = inRepository("runtime/csharp/Hoophole.cs");
const scene = example("default");
scene.objects.find(({ name }) => name === "Ball").name = "Bäll 篮";
const [program, output] = [scratchPath(".exe"), scratchPath(".json")];
run("mcs", ["-warnaserror", "-warn:4", `-out:${program}`, binding, inRepository("tests/interop/csharp/Game.cs")]);
const library = join(dirname(run("sh", ["-c", "command -v hoophole-cli"])), "../runtime/c");
const level = exportScene(yard({ timeLimit: 4, goalShare: 0.5, goalScores: 2 }), ["--no-clips"]);
run("mono", [program, exportScene(scene, ["--no-clips"]), output, level], { env: { ...process.env, LD_LIBRARY_PATH: library } });
const seen = JSON.parse(readFileSync(output, "utf8"));
const near = (actual, expected, tolerance) => assertNear(new Vector3(...actual), new Vector3(...expected), tolerance);

test("it binds every call of the header", () => {
  const calls = (path) => [...new Set(readFileSync(path, "utf8").match(/\bhh_\w+(?=\()/g))].sort();
  assert.deepEqual(calls(binding), calls(inRepository("runtime/c/include/hoophole.h")));
});

test("the default scene plays as it does in the preview", () => {
  const { events, objects } = simulate(scene, 3);
  assert.deepEqual(seen.objects, [scene.objects.length, "Hoop", 0, 0.12]);
  assert.deepEqual(
    seen.events.map(([type, object, other, role]) => [type.toLowerCase(), object, other, role.toLowerCase()]),
    events.map(({ type, object, other, part = "none" }) => [type, object, other, part]),
  );
  const [time, position, velocity, knots] = seen.state;
  assert.ok(Math.abs(time - 3) < 1e-9);
  near(position, objects["Bäll 篮"].position, 1e-5);
  near(velocity, objects["Bäll 篮"].velocity, 1e-5);
  objects.Hoop.knots.forEach((knot, at) => near(knots[at], knot, 1e-5));
});

test("a game throws, spawns, steers, moves and removes", () => {
  assert.deepEqual([seen.scored, seen.hole, seen.change, seen.defeated], [[1, false], [true, "Still", 1.15, true], [1, true, false], [false]]);
  near(seen.bounce[0], [-20, 0, 20], 1e-3);
  near(seen.bounce[1], [0, 1, 0], 1e-9);
  near(seen.bounce[2], [0, 0.6 * (3 + (9.81 * 15) / 60), 0], 1e-3); // It lands in its 15th step, and is at rest after it.
  near(seen.moved[0], [1, 3, 0], 1e-9);
  assert.ok(seen.moved[1]);
});

test("a net alone slows a game's own ball as it slows the preview's, and it scores", () => {
  const [hasGround, scores, speed] = seen.net;
  assert.deepEqual([hasGround, scores], [false, 1]);
  assert.ok(Math.abs(speed / previewDropSpeed(3.5, 5, 2) - 1) < 0.04);
});

test("a level is lost at its time limit, with the ring's 6 kg of 20 eaten, and a ball meets a wall", () => {
  assert.deepEqual([seen.level, seen.wall], [["Lost", 4, 4, 0.3, 0.5, 0, 2], ["Wall", "Wall"]]);
});

test("a call that fails throws its status and its message", () => {
  const refusals = [...seen.refusals, ...seen.loading];
  assert.deepEqual(refusals.map(([status]) => status), ["UnknownId", "InvalidValue", "WrongKind", "DamagedFile", "DamagedFile", "disposed"]);
  assert.match(refusals[0][1], /999/);
  assert.match(refusals[3][1], /cut off/);
});

test("a game builds a world from nothing, holds a ball, and lets it through some of its own colliders", () => {
  assert.deepEqual([seen.held, seen.region], [["Held", "Waiting", 0.24, 0, [0, 3, 0]], [true, 12, 3]]);
  near(seen.pushed[0], [0, -1 - 2 * 0.5, 0], 1e-9);
  near(seen.environment[0], [6 / 60, -2 / 60, 0], 1e-9);
  near(seen.environment[1], [Math.sqrt(8), Math.sqrt(8), 0], 1e-3); // Its range is v² / g.
  near(seen.landed[0], [0, 1.24, 0], 1e-3);
});

test("a character falls into a hole once it may, and feeds it", () => {
  assert.deepEqual([seen.guest, seen.fed], [["Guest", 0, ["TakenOver", "Falling", "Consumed"]], [5, 75, true, 0]]);
});

test("a saved game resumes with the same bits, and a frame's calls make no garbage", () => {
  const [position, ...resumed] = seen.resumed;
  assert.deepEqual([resumed, seen.garbage], [[position, true, 1, true], [0]]);
  assert.deepEqual(seen.states.map(([status]) => status), ["DamagedFile", "OtherLevel", "InvalidValue"]);
});
