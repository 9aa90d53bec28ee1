// The example games in a real window, played with the X server's keys and pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { yardToWin } from "./support/built_levels.mjs";
import { Project } from "./support/godot4.mjs";

const project = new Project({ kit: ["--examples"], settings: null }).import();
const play = (trial) => project.play("examples", trial, {}, { window: true });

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
  const { start, end, banner, bannerAfterEnter } = game.import().play("examples", "hole_level_to_the_end", {}, { window: true });
  assert.deepEqual([start, banner.split("\n")[0], bannerAfterEnter], ["60 s\nEaten 0% of 75%\nYou: 0 kg", "You win", ""]);
  assert.match(end, /^5\d s\nEaten 75% of 75%\nYou: 15 kg$/);
});
