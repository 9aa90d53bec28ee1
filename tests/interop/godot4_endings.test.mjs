// Left alone or steered alike, a level ends in Godot 4 exactly as in the preview: the same events and the same pile.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, engines, setups } from "./support/godot4.mjs";
import { botCity, simulate } from "./support/hoophole.mjs";
import { ground, pile, stacks } from "./support/piles.mjs";
import { importInGame } from "./support/web.mjs";

const { World } = await importInGame("hoophole");
const scenes = {
  pile,
  fast: { ...pile, world: { ...pile.world, stepRate: 150, gravity: 14 } },
  city: botCity(),
  towers: { objects: [ground, { name: "Hole", type: "hole", position: [-12, 0, 12] }, ...[5, 10, 20].flatMap((height, index) => stacks(`Of${height}`, [4 * index - 4, 0, 0], 9, height))] },
};
const project = new Project();
const files = Object.fromEntries(Object.entries(scenes).map(([name, scene]) => [name, project.add(name, scene, ["--no-clips"])]));
project.import();

/** What single precision loses of a position, in metres. */
const rounding = 5e-5;
const previews = Object.fromEntries([["pile", 6], ["fast", 6], ["city", 20]].map(([name, seconds]) => [name, simulate(scenes[name], seconds)]));

function assertEndsAs({ events, places }, preview) {
  // A report lists a score at the time of the ball's passing, and a signal comes once it is certain.
  const scoresLast = (list) => [false, true].flatMap((isScore) => list.filter(([type]) => (type === "score") === isScore));
  assert.deepEqual(scoresLast(events), scoresLast(preview.events.map(({ type, object, other }) => [type, object, type === "respawned" ? null : other])));
  const known = Object.keys(places).filter((name) => name in preview.objects);
  known.forEach((name) => assertNear(new Vector3(...places[name]), new Vector3(...preview.objects[name].position), rounding, name));
  return known.length;
}

const playPile = (trial, job, options) => assertEndsAs(project.play("endings", trial, { level: "pile", tour: [[null, 6]], ...job }, options), previews[job.level ?? "pile"]);

test("the pile is a fair trial: many cubes are eaten, many are scattered, and a ball scores", () => {
  const { events, objects } = previews.pile;
  const scattered = Object.entries(objects).filter(([name, { rotation }]) => name.startsWith("Cube") && Math.hypot(...rotation) > 5);
  assert.ok(events.filter(({ type }) => type === "consumed").length > 10 && scattered.length > 20 && events.some(({ type }) => type === "score"));
});

for (const { title, ...options } of setups) {
  test(`${title}: a pile that a hole and a ball bring down ends as in the preview`, () => {
    assert.ok(playPile("play", {}, options) > 40);
  });
}

for (const engine of engines) {
  test(`${engine}: so it does with other step rates, in the scene and in Godot`, () => {
    playPile("play", { level: "fast" }, { engine });
    playPile("play", {}, { engine, ticks: 144 });
    playPile("play", {}, { engine, ticks: 25 });
  });

  test(`${engine}: so it does in a level that keeps being moved, or that has been restarted`, () => {
    playPile("play", { drift: true }, { engine });
    playPile("restart", {}, { engine });
  });

  test(`${engine}: a steered hole leaves the same pile as in the library`, async () => {
    const tour = [[[0, 0, 1], 1.2], [[0.6, 0, 0.8], 0.5], [[-0.5, 0, 0], 1.5], [[0, 0, 0], 2]];
    const world = await World.load(readFileSync(files.pile));
    for (const [[x, , z], seconds] of tour) {
      world.object("You").steer(x, z);
      Array.from({ length: Math.round(60 * seconds) }, () => world.step());
    }
    const { events, places } = project.play("endings", "play", { level: "pile", tour }, { engine });
    assert.equal(events.filter(([type, , hole]) => type === "consumed" && hole === "You").length, world.object("You").hole.consumedCount);
    assert.ok(world.object("You").hole.consumedCount >= 5);
    Object.entries(places).forEach(([name, place]) => assertNear(new Vector3(...place), new Vector3(...world.object(name).position), rounding, name));
  });

  test(`${engine}: bots eat the same props of hole-city in the same order`, () => {
    assertEndsAs(project.play("endings", "play", { level: "city", tour: [[null, 20]] }, { engine }), previews.city);
    assert.ok(previews.city.events.length > 100);
  });

  test(`${engine}: stacks of 5, 10 and 20 cubes stand, and sleep`, () => {
    const { props, awake, moved } = project.play("endings", "stand", { level: "towers" }, { engine });
    assert.deepEqual([props, awake], [315, 0]);
    assert.ok(moved < rounding, `${moved}`);
  });
}

test("so does a level that is loaded at run time, and one in a world of its own", () => {
  playPile("load_at_run_time", {});
  playPile("in_viewport", {});
});
