// Groups, arrays, launch delays, walls and level rules in Godot 4, against the preview's simulation and plain geometry.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Vector3 } from "three";
import { arena, assertFenced, beforeGate, crossing, driveTour, grownRadius, islands, nest, scoresOf, tour, yard, yardToLose, yardToWin } from "./support/built_levels.mjs";
import { assertNear } from "./support/checks.mjs";
import { Project, engines } from "./support/godot4.mjs";
import { simulate } from "./support/hoophole.mjs";
import { ground, pile } from "./support/piles.mjs";
import { importInGame } from "./support/web.mjs";

const { World } = await importInGame("hoophole");
/** The nearest prop to the rival stands on a platform that stops holes. */
function withRival(world) {
  const scene = yard(world);
  const pen = { name: "Pen", type: "prop", parent: "Yard", position: [7, 0.1, 4], params: { style: "block", size: [4, 0.2, 4], fixed: true, stopsHoles: true } };
  const bait = { name: "Bait", type: "prop", parent: "Pen", position: [-1, 0.4, 0], params: { mass: 1 } };
  scene.objects.push(pen, bait, { name: "Rival", type: "hole", parent: "Yard", position: [3.8, 0, 4], params: { control: "bot", speed: 3, pull: 40 } });
  return scene;
}
const firstScore = scoresOf(simulate(arena, 10))[0][2];
const withBuzzerAt = (timeLimit) => ({ ...arena, world: { goalScores: 1, timeLimit } });
const scenes = { inTime: withBuzzerAt(firstScore + 0.04), tooLate: withBuzzerAt(firstScore - 0.04), arena, islands, nest, win: yardToWin, lose: yardToLose, outeaten: withRival({ timeLimit: 7 }), starved: withRival({ goalShare: 0.9 }), survived: yard({ timeLimit: 1 }), unruled: yard({}) };
const project = new Project();
const files = Object.fromEntries(Object.entries(scenes).map(([name, scene]) => [name, project.add(name, scene, ["--no-clips"])]));
project.add("detailed", nest, ["--no-clips", "--lods", "1", "--pivot", "floor"]);
project.add("named", nest, ["--no-clips", "--profile", "godot"]);
const shelf = { name: "Shelf", type: "prop", position: [-10, 3, -10], params: { style: "block", size: [2, 0.2, 2], fixed: true } };
const shot = pile.objects.find(({ name }) => name === "Shot");
project.add("room", { objects: [ground, shelf, { name: "Ball", type: "ball", position: [9, 0.12, 9] }, shot] }, ["--no-clips"]);
project.import();

/** What single precision loses of a position, in metres. */
const rounding = 3e-5;
const traceOf = (scene, seconds) => simulate(scene, seconds, ["--trace"]);
function assertFollows(paths, preview) {
  for (const [name, path] of Object.entries(paths)) {
    const expected = preview.trace.slice(1).map(({ objects }) => new Vector3(...objects[name].position));
    path.forEach((point, frame) => assertNear(new Vector3(...point), expected[frame], rounding, `in frame ${frame}, ${name}`));
  }
}

test("each object is a playable node under its parent's, and only an export with rules has them", () => {
  const levels = project.play("scenes", "describe", { levels: ["nest", "named", "win"] });
  const expected = {
    Ground: "HoopholeGround", "Ground/Hoop/Inner": "HoopholeHoop", "Ground/Hoop/Inner/Drop": "HoopholeBall", "Ground/City": "HoopholeCity",
    "Ground/City/City_20": "HoopholeProp", "Ground/City/Wall": "HoopholeWall", "Ground/City/Wall/Thrown": "HoopholeBall",
    "Ground/Parked/Rover": "HoopholeHole", Corner: "Node3D", "Corner/Patrol": "HoopholeHole", LevelRules: undefined,
  };
  for (const nodes of [levels.nest, levels.named]) {
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((path) => [path, nodes[path]?.class])), expected);
    assert.ok(nodes["Ground/City/Wall/Wall_Body"].visible && nodes["Ground/City/Wall"].stops_holes);
  }
  const { win } = levels;
  assert.deepEqual([win.LevelRules.time_limit, win.LevelRules.goal_share, win["Yard/Ground/Park/Ring/Cone_6"].class], [60, 0.75, "HoopholeProp"]);
  assert.ok(Math.abs(win["Yard/Ground/Ground_Surface"].area - (24 * 16 - 5 * 5)) < 0.01, "the park is cut out, and the hole is not");
});

for (const engine of engines) {
  const play = (trial, job) => project.play("levels", trial, job, { engine });

  test(`${engine}: a rack of delayed balls in a turned group waits, flies and scores as in the preview, and wins`, (context) => {
    const preview = traceOf(arena, 10);
    const { scores, paths, level, signals } = play("play", { level: "arena", frames: 600, follow: ["Ball", "Ball_3", "Ball_5", "Last"] });
    const expected = scoresOf(preview);
    assert.deepEqual(scores.map(([ball, hoop]) => [ball, hoop]), expected.map(([ball, hoop]) => [ball, hoop]));
    // The preview dates a score from the ball's passing, and a signal comes once it is certain, as the win does.
    const certain = preview.level.time - expected.at(-1)[2];
    const errors = scores.map(([, , time], index) => time - certain - expected[index][2]);
    context.diagnostic(`the scores differ by up to ${Math.max(...errors.map(Math.abs)).toFixed(3)} s`);
    assert.ok(errors.every((error) => Math.abs(error) < 0.05), `${errors}`);
    assertFollows(paths, preview);
    assert.deepEqual([signals, level.outcome, level.scores, preview.level.outcome], [["won"], "won", 6, "won"]);
    assert.ok(level.time === preview.level.time);
  });

  test(`${engine}: a ball that is through the ring at the time limit wins, and a later one does not`, () => {
    for (const [name, outcome] of [["inTime", "won"], ["tooLate", "lost"]]) {
      const { level, signals } = play("play", { level: name, frames: 200 });
      assert.deepEqual([signals, simulate(scenes[name], 4).level.outcome], [[outcome], outcome]);
      assert.ok(Math.abs(level.time - scenes[name].world.timeLimit) < 0.02, `${level.time}`);
    }
  });

  test(`${engine}: a waiting ball touches nothing, and the game's throw, move, velocity or impulse ends its wait`, () => {
    const { waitedAfterMove, waiting, crateDrop, moves } = play("disturb_rack", { level: "arena" });
    assert.deepEqual([waitedAfterMove, waiting], [Array(5).fill(true), [false, false, false, false, true]]);
    assert.ok(crateDrop > 1.5 && Math.hypot(...moves[4]) < 1e-3, `${crateDrop} and ${moves[4]}`);
    assert.ok(moves.slice(0, 4).every(([x, y, z]) => Math.hypot(x, z) < 0.01 && y < -1.5), `${moves}`);
  });

  test(`${engine}: nested balls meet walls, a ground's side and a net, and nested holes follow their paths, as in the preview`, () => {
    const preview = traceOf(nest, 3);
    for (const level of ["nest", "detailed"]) {
      const { paths, contacts, scores } = play("play", { level, frames: 180, follow: ["Thrown", "Lobbed", "Low", "Rover", "Patrol"] });
      assertFollows(paths, preview);
      assert.deepEqual(contacts.filter(([, , role]) => role === "wall").sort(), [["Lobbed", "Parked", "wall"], ["Low", "Ground", "wall"], ["Thrown", "Wall", "wall"]]);
      assert.deepEqual(scores.map(([ball, hoop]) => [ball, hoop]), [["Drop", "Inner"]]);
    }
  });

  test(`${engine}: a steered hole slides along walls and the edge, grows by its curve, and wins`, async (context) => {
    const { paths, radii, level, signals } = play("play", { level: "win", tour, follow: ["You"] });
    assertFenced(paths.You.map(([x, , z], frame) => [x, z, radii[frame]]));
    assert.ok(Math.abs(radii.at(-1) - grownRadius) < 1e-6, `${radii.at(-1)}`);
    const world = await World.load(readFileSync(files.win));
    const gaps = driveTour(world, tour).map(([x, z], frame) => Math.hypot(x - paths.You[frame][0], z - paths.You[frame][2]));
    context.diagnostic(`it wins at ${level.time.toFixed(2)} s, and the library at ${world.level.time.toFixed(2)} s; the paths differ by up to ${Math.max(...gaps).toFixed(3)} m`);
    assert.ok(Math.max(...gaps) < 1e-4);
    assert.deepEqual([signals, level.outcome, level.shareEaten], [["won"], "won", 0.75]);
    assert.ok(level.time === world.level.time);
  });

  test(`${engine}: the level is lost when its time is up, and its state then stays`, () => {
    const { level, signals, radii } = play("play", { level: "lose", tour: tour.slice(0, 1), follow: ["You"] });
    assert.deepEqual([signals, level.outcome, level.shareEaten, level.time.toFixed(3)], [["lost"], "lost", 0.6, "4.000"]);
    assert.ok(Math.abs(radii.at(-1) - grownRadius) < 1e-6, "the world plays on");
  });

  test(`${engine}: a bot gives up on a prop behind a wall, and rivals decide a level as in the preview`, () => {
    for (const [name, outcome] of [["outeaten", "lost"], ["starved", "lost"], ["survived", "won"]]) {
      const [{ level, signals }, preview] = [play("play", { level: name, frames: 450 }), simulate(scenes[name], 7.5).level];
      assert.deepEqual([signals, preview.outcome], [[outcome], outcome], name);
      assert.ok(level.time === preview.time, `${name} ends at ${level.time} s, and not ${preview.time} s`);
    }
  });
}

test("a hole crosses to an adjoining ground, passes under a beam and stops at a narrow gate, as in the library", async () => {
  const path = project.play("levels", "play", { level: "islands", tour: crossing, follow: ["You"] }).paths.You.map((point) => new Vector3(...point));
  assertNear(path.at(-1), beforeGate, 0.03);
  driveTour(await World.load(readFileSync(files.islands)), crossing).forEach(([x, z], frame) => assertNear(path[frame], new Vector3(x, 0, z), 1e-4, `in frame ${frame} the hole`));
});

test("rules that the game makes decide a level that has none, from the moment that they are added", () => {
  const { signals, level } = project.play("levels", "add_rules", { level: "unruled" });
  assert.deepEqual([signals, level.outcome, level.shareEaten], [["won"], "won", 0.6]);
  assert.ok(level.time > 0.5 && level.time < 3, `${level.time}`);
});

test("a second set of rules in one world is named in a warning", () => {
  assert.equal(project.play("levels", "add_rules", { level: "lose", errors: ["a world has one set of rules"] }).level.time, 0);
});

test("props that the game removes or adds change the share", () => {
  assert.ok(Math.abs(project.play("levels", "change_props", { level: "win" }).shareEaten - 6 / 18) < 1e-6);
});

test("a wall has the collider that it was given in Godot", () => {
  const height = project.play("levels", "edited_wall", { level: "room" });
  assert.ok(Math.abs(height - (3 - 1 + 0.1 + 0.12)) < 0.002, `${height}`);
});

test("a level that has been scaled is named in a warning", () => {
  assert.ok(project.play("levels", "scaled", { level: "survived", errors: ["is scaled"] }));
});

test("a ball's delay can be changed while it waits, and counts the time for which it has been enabled", () => {
  for (const [delay, isDisabled] of [[0.25, false], [1, false], [1, true]]) {
    const [frames, speed] = project.play("levels", "change_delay", { level: "room", delay, isDisabled });
    assert.ok(Math.abs(frames - 60 * delay) <= 1 && speed > 8, `it waits for ${frames} frames, and leaves at ${speed} m/s`);
  }
});
