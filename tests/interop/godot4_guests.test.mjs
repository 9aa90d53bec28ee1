// The game's own things in Godot 4 meet balls, props and holes with no set-up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, engines, setups } from "./support/godot4.mjs";
import { ground } from "./support/piles.mjs";

const frictions = { ground: 0.7, ice: 0.15, crate: 0.8 };
const ball = { name: "Ball", type: "ball", position: [12, 0.12, 12] };
const project = new Project();
project.add("yard", {
  world: { goalShare: 1, goalMeasure: "count" },
  objects: [
    { ...ground, params: { ...ground.params, friction: frictions.ground } },
    { name: "Ice", type: "ground", position: [45, 0, 0], params: { size: 30, friction: frictions.ice } },
    ball,
    { name: "Crate", type: "prop", position: [12, 0.3, -12], params: { style: "block", size: [0.6, 0.6, 0.6], mass: 3, friction: frictions.crate } },
    { name: "Hole", type: "hole", position: [-10, 0, 10], params: { radius: 2, growthPerKg: 0.01 } },
  ],
}, ["--no-clips"]);
project.add("ball", { world: { gravity: 5 }, objects: [ball] }, ["--no-clips"]);
project.add("hoop", { objects: [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }] }, ["--no-clips"]);
project.import();

const assertClose = (actual, expected, tolerance, what) => assert.ok(Math.abs(actual - expected) < tolerance, `${what} is ${actual}, and not ${expected}`);

for (const { title, ...options } of setups) {
  const play = (trial, job) => project.play("guests", trial, { level: "yard", ...job }, options);

  test(`${title}: balls and props rest on every kind of scenery, and fall when it goes`, () => {
    const report = play("scenery");
    assert.equal(Object.keys(report).length, 9);
    for (const [kind, [ballOn, crateOn, ...afterwards]] of Object.entries(report)) {
      assertClose(ballOn, 4.12, 0.002, `on the ${kind}, the ball's height`);
      assertClose(crateOn, 4.3, 0.005, `on the ${kind}, the crate's height`);
      assert.ok(Math.max(...afterwards) < 2.5, `they stay at ${afterwards} when the ${kind} goes`);
    }
  });

  test(`${title}: a character nudges a ball and stays on the ground, a box rests on a crate, and a vehicle shoves one`, () => {
    const report = play("collisions");
    const shown = JSON.stringify(report);
    assert.ok(report.rise < 0.02 && report.ballLead > 0.3 && report.ballSpeed > 4 && report.ballSpeed < 11, shown);
    assert.ok(report.crateLead > 0.55 && report.shoved > 0.5, shown);
    assertClose(report.ownHeight, 0.8, 0.02, "the box's height");
    assertClose(report.ownHeightAlone, 0.2, 0.025, "the box's height once the crate has gone");
    assertClose(report.underHeight, 0.3, 0.005, "the crate's height");
  });

  test(`${title}: a vehicle, a character and a box fall into a hole and count, unless they avoid holes`, () => {
    const report = play("falls");
    assert.deepEqual([report.falling.sort(), report.consumed.sort(), report.characters], [["box", "character", "vehicle"], ["box", "vehicle"], ["character"]]);
    assert.deepEqual([report.count, report.mass, report.share], [3, 40 + 50 + 1, 0.5]);
    assert.deepEqual([report.nearBefore, report.near, report.wasTakenOver, report.left], [false, true, true, ["character", "ghost", "bystander"]]);
    assert.ok(report.depth < -4.5 && report.heights.every((height) => Math.abs(height) < 0.02), `${report.depth} and ${report.heights}`);
    assertClose(report.radius, Math.sqrt(4 + (0.01 * 91) / Math.PI), 1e-9, "the radius");
    assert.equal(report.radii.at(-1), report.radius);
  });
}

for (const engine of engines) {
  const play = (trial, job) => project.play("guests", trial, { level: "yard", ...job }, { engine });

  test(`${engine}: a mesh stops a ball while something else moves under it`, () => {
    assert.ok(play("overhead_mesh") > 6.1);
  });

  test(`${engine}: a rolling ball hops by under 1 mm at the seams of a GridMap`, () => {
    const hops = play("seams");
    assert.ok(hops.length === 4 && Math.max(...hops) < 0.001, `${hops}`);
  });

  test(`${engine}: the bounce of the game's own floor sets the rebound`, () => {
    const cases = [[null, 1], [[0, false], 0], [[0.5, false], 0.5], [[1, false], 1], [[0.44, true], 0.5]];
    play("bounces", { materials: cases.map(([material]) => material) }).forEach((rebound, index) =>
      assertClose(rebound, 1.8 * (0.88 * cases[index][1]) ** 2, 0.01, `with ${cases[index][0]}, the rebound`),
    );
  });

  test(`${engine}: each ground has its own friction`, () => {
    play("frictions").forEach((slide, index) => {
      const expected = 4 ** 2 / (2 * 9.81 * frictions.crate * [frictions.ground, frictions.ice][index]);
      assertClose(slide, expected, 0.05 * expected, "the slide");
    });
  });

  test(`${engine}: a box of the game's own rests on a frozen prop, and falls with it`, () => {
    play("frozen_shelf").forEach((height, index) => assertClose(height, [2.5, 0.8][index], 0.025, "the box's height"));
  });

  test(`${engine}: a prop that has long been frozen pushes a ball as soon as its parent moves`, () => {
    const [soon, late] = [5, 60].map((wait) => play("frozen_pusher", { wait }));
    assert.ok(soon > 2 && Math.abs(late - soon) < 0.01, `the ball leaves at ${late} m/s, and not ${soon} m/s`);
  });

  test(`${engine}: a box that jumps about has exceptions only with the props beside it`, () => {
    assert.deepEqual(play("exceptions_in_row"), [[3], [11], []]);
  });

  test(`${engine}: a prop does not block the character that holds it, whichever physics moves it`, () => {
    for (const usesEngine of [false, true]) {
      const { walker, gap, speed, lead } = play("carry", { usesEngine });
      assertNear(new Vector3(...walker), new Vector3(0, 0, -2), 0.02, "the character");
      assert.ok(gap < 1e-3 && lead > 0.55, `the crate is ${gap} m from the hand, and ends ${lead} m ahead`);
      assertClose(speed, 2, 0.01, "its speed as it is let go");
    }
  });

  test(`${engine}: the contact monitor of the game's own shot tells of a heavy prop and a heavy ball`, () => {
    assert.deepEqual(play("shots"), ["entered HoopholeProp", "exited HoopholeProp", "entered HoopholeBall", "exited HoopholeBall"]);
  });

  test(`${engine}: a static body's constant velocity carries a prop`, () => {
    play("conveyor").forEach((velocity, index) => assertNear(new Vector3(...velocity), new Vector3([1.5, 0][index], 0, 0), 0.02, "its velocity"));
  });

  test(`${engine}: among hundreds, a body that is pooled and a door that is opened change at once`, () => {
    assert.deepEqual(play("pooled_in_crowd"), [true, false, true, false, true, false, true, false]);
    assert.deepEqual(play("door_among_posts"), [false, true, false, true, false, true]);
  });

  test(`${engine}: a moving platform carries a prop`, () => {
    assertNear(new Vector3(...play("platform")), new Vector3(1, 3.3, 0), 0.05, "the crate");
  });
}

test("a prop tells when it hits hard, begins to fall and is swallowed", () => {
  const { signals, impulse } = project.play("guests", "prop_signals", { level: "yard" });
  assert.deepEqual([...new Set(signals)], ["impact Ground", "falling Hole", "swallowed Hole"]);
  assertClose(impulse, 3 * Math.sqrt(2 * 9.81 * 2), 4, "the impulse");
});

test("a wall of the game's own can stop holes", () => {
  const [passed, stopped] = project.play("guests", "fence", { level: "yard" });
  assert.ok(passed > 3);
  assertClose(stopped, -2.2, 0.005, "the hole's place");
});

test("nodes from different exports, and nodes that were made by hand, play together", () => {
  const { scores, consumed, heights } = project.play("guests", "several_exports", { level: "yard" });
  assert.deepEqual([scores, consumed], [1, ["Ball"]]);
  assertClose(heights[0], 0.2, 0.01, "the prop's height");
  assertClose(heights[1], 0.12, 0.005, "the ball's height");
});

test("the game's bodies leave nothing behind when they are freed", () => {
  const [before, after] = project.play("guests", "passing_bodies", { level: "yard" });
  assert.equal(after, before);
});

test("with no ground, a ball's export comes and goes while another ball scores", () => {
  assert.deepEqual(project.play("guests", "replaced_ball"), { scores: 3 });
});

test("a prop that Godot's physics moves still counts while it is frozen", () => {
  assert.equal(project.play("guests", "frozen_share", { level: "yard" }), 0.5);
});

test("a ball is let go when its hand is freed, and a prop's centre of mass can be moved", () => {
  assert.deepEqual(project.play("guests", "late_changes", { level: "yard" }), { isHeld: false, hasTipped: true });
});

test("a hole that is freed consumes what is below the ground, and leaves the rest on it", () => {
  const play = (frames) => project.play("guests", "freed_hole", { level: "yard", frames });
  assert.deepEqual(play(8), { swallowers: [], share: 0, onGround: [true, true, true] });
  assert.deepEqual(play(48), { swallowers: [null], share: 0.5, onGround: [null, null, false] });
});
