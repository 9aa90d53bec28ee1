// The add-on's holes in Godot 4, with the game's own bodies and with exported ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, engines } from "./support/godot4.mjs";
import { simulate } from "./support/hoophole.mjs";

const ground = { name: "Ground", type: "ground", position: [1, 0, -2], rotation: [0, 10, 0] };
const hole = (name, position, params) => ({ name, type: "hole", position, rotation: [0, 7, 0], params });
const plain = { objects: [ground, hole("Hole", [3, 0, 2]), { name: "Ball", type: "ball", position: [20, 0.12, 20] }] };
// The runner eats along its path, grows, and passes over a small hole.
const rules = {
  objects: [
    ground,
    { name: "Court", type: "court", position: [4, 0, -3] },
    hole("Runner", [0, 0, 0], { control: "path", path: [[12, 0], [12, 6]], speed: 2, pull: 10, growthPerKg: 0.5, radius: 1.2 }),
    hole("Small", [12, 0, 3], { radius: 0.5, respawnDelay: 1.5 }),
    hole("Closed", [-8, 0, 8], { active: false }),
    { name: "Crate", type: "prop", position: [3, 0.3, 0] },
    { name: "Cone", type: "prop", position: [6, 0.275, 0], params: { tier: "cone" } },
    { name: "Ball", type: "ball", position: [9, 0.12, 0] },
    { name: "Spared", type: "prop", position: [-8, 0.3, 8] },
  ],
};
const project = new Project();
project.add("cut", plain);
project.add("uncut", plain, ["--uncut"]);
project.add("rules", rules);
project.import();

for (const engine of engines) {
  const play = (trial, job) => project.play("holes", trial, { level: "cut", ...job }, { engine });

  for (const [name, job] of Object.entries({
    "a wide box bridges a hole that passes under it": { size: [3, 0.3, 3], aside: 0 },
    "a plank bridges a hole that stops under it": { size: [4.4, 0.2, 0.6], aside: 0, stop: true, level: "uncut" },
    "a box that overhangs the edge stays as the hole passes": { size: [0.6, 0.6, 0.6], aside: 1.15 },
  })) {
    test(`${engine}: ${name}, 20 times of 20`, (context) => {
      const results = play("pass_boxes", job);
      context.diagnostic(`it moved at most ${(1000 * Math.max(...results.map(({ moved }) => moved))).toFixed(1)} mm`);
      assert.equal(results.filter(({ eaten, moved }) => eaten === 0 && moved !== null && moved < 0.05).length, 20);
    });
  }

  for (const level of ["cut", "uncut"]) {
    test(`${engine}: on ${level} ground a 0.5 m cube is swallowed at up to 4 m/s, 20 times of 20, and no pit stays`, () => {
      const results = play("pass_boxes", { level, size: [0.5, 0.5, 0.5], aside: 0 });
      assert.deepEqual(results, Array(20).fill({ eaten: 1, moved: null }));
      assert.ok(Math.abs(play("leave_spawns", { level })[0] - 0.15) < 0.025);
    });
  }

  for (const own of [false, true]) {
    test(`${engine}: none of ${own ? "the game's own" : "the exported"} balls falls in from 5 cm outside the edge`, () => {
      const { eaten, lowest } = play("drop_balls", { own, outside: 0.05 });
      assert.ok(eaten === 0 && lowest > 0.09, `${eaten} fell in, and one is at ${lowest} m`);
      assert.equal(play("drop_balls", { own, outside: -0.15 }).eaten, 40);
    });
  }

  test(`${engine}: overlapping holes are one opening, and a consumed body can be used again`, () => {
    const { tilt, crateHeight, ...counts } = play("overlap_and_pool");
    assert.deepEqual(counts, { eaten: 3, pooled: 2, mask: 1, exceptions: 0 });
    assert.ok(tilt < 0.05 && Math.abs(crateHeight - 0.25) < 0.025, `${tilt} rad, ${crateHeight} m`);
  });

  test(`${engine}: a disabled hole or level does nothing, and a time scale of 0 does no harm`, () => {
    const { height, ...counts } = play("disable_and_freeze");
    assert.deepEqual(counts, { eatenWhileDisabled: 0, eaten: 2, stayed: true });
    assert.ok(Math.abs(height - 0.12) < 0.005);
  });

  test(`${engine}: a hole follows its path, grows, defeats another and lets it respawn, as in the preview`, () => {
    const preview = simulate(rules, 11);
    const expected = preview.events.filter(({ type }) => type !== "contact");
    const { events, holes } = play("watch", { level: "rules", seconds: 11 });
    const describe = ({ type, object }) => `${type} ${object}`;
    assert.deepEqual(events.map(describe), ["consumed Crate", "consumed Cone", "consumed Ball", "defeated Small", "respawned Small"]);
    assert.deepEqual(events.map(describe), expected.map(describe));
    events.forEach(({ time }, index) => assert.ok(Math.abs(time - expected[index].time) < 1 / 60 + 1e-9, `${describe(events[index])} at ${time} s`));
    for (const [name, { position, radius, open }] of Object.entries(holes)) {
      assertNear(new Vector3(...position), new Vector3(...preview.objects[name].position), 2e-5, name);
      assert.ok(Math.abs(radius - preview.objects[name].radius) < 1e-12 && open === preview.objects[name].active, name);
    }
  });
}

test("each well is cut by the holes that overlap it, and the ground by all", () => {
  assert.deepEqual(project.play("holes", "overlapping_wells", { level: "cut" }), { holes: 40, cuts: [1, ...Array(37).fill(2), 1, 0], ground: 40 });
});
