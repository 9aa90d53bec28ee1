// What the add-on draws in a real window, and its example games played with the X server's keys and pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { yardToWin } from "./support/built_levels.mjs";
import { readGlb } from "./support/glb.mjs";
import { Project } from "./support/godot4.mjs";

const scene = {
  objects: [
    { name: "Ground", type: "ground", params: { groundColor: "#B0B0B0", streetSpacing: 0 } },
    { name: "Hole", type: "hole", position: [3, 0, 2] },
    { name: "Hoop", type: "hoop", position: [-9, 3.05, -9] },
  ],
};
const project = new Project({ kit: ["--examples"], settings: null });
const path = project.add("cut", scene, ["--no-clips"]);
project.add("uncut", scene, ["--no-clips", "--uncut"]);
project.import();
const play = (trial, job) => project.play("window", trial, job, { window: true });

test("free throws are made with a key and with the mouse, and a weak one misses", () => {
  const { scores, walked } = play("free_throws");
  assert.deepEqual(scores, ["1 of 1", "1 of 2", "2 of 3"]);
  assert.ok(walked > 2);
});

test("the hole level is steered with a key and with the pointer, and draws in under 200 calls", (context) => {
  const { byKey, byPointer, eaten, drawCalls, drawCallsOfAll } = play("hole_level");
  context.diagnostic(`${drawCalls} draw calls in play, and ${drawCallsOfAll} with the whole city in view`);
  assert.ok(byKey[2] < -4 && Math.abs(byKey[0]) < 0.01, `${byKey}`);
  assert.ok(byPointer[0] > 8 && eaten > 0, `it went by ${byPointer}, and ate ${eaten}`);
  assert.ok(Math.min(drawCalls, drawCallsOfAll) > 10 && Math.max(drawCalls, drawCallsOfAll) < 200);
});

test("the hole level shows the rules of a level that is exported over its own, and its win", () => {
  const game = new Project({ kit: ["--examples"], settings: null });
  game.add("hoophole_examples/hole_level/city", yardToWin, ["--no-clips"]);
  const { start, end, banner, bannerAfterEnter } = game.import().play("window", "hole_level_to_the_end", {}, { window: true });
  assert.deepEqual([start, banner.split("\n")[0], bannerAfterEnter], ["60 s\nEaten 0% of 75%\nYou: 0 kg", "You win", ""]);
  assert.match(end, /^5\d s\nEaten 75% of 75%\nYou: 15 kg$/);
});

for (const level of ["cut", "uncut"]) {
  test(`a hole that has moved and grown cuts the picture and the shadow of ${level} ground, and leaves no pit`, () => {
    const seen = play("cut_ground", { level });
    assert.ok(seen.outside > 0.4 && Math.abs(seen.spawn - seen.outside) < 0.1 && seen.inside < 0.1, JSON.stringify(seen));
    assert.ok(seen.sunlit > 0.5 && seen.shaded < 0.1, JSON.stringify(seen));
  });
}

test("a hole cuts an unshaded ground and one that glows", () => {
  const seen = play("own_materials", { level: "cut" });
  assert.deepEqual(seen.map(([outside, inside]) => [outside > 0.9, inside < 0.1]), [[true, true], [true, true]], `${seen}`);
});

test("cords are unbroken from the free-throw line and from 12 m, with no antialiasing", (context) => {
  const { cords } = readGlb(path).json.nodes.find(({ name }) => name === "Hoop_Net").extras.hoophole;
  const shares = play("distant_cords", { level: "cut", cords });
  context.diagnostic(`${shares} of the points on them are drawn`);
  assert.ok(Math.min(...shares) > 0.9);
});
