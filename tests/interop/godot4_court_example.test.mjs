// The example court in a real window, played for its whole minute with the X server's keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project } from "./support/godot4.mjs";

const project = new Project({ kit: ["--examples"], settings: null }).import();
const game = project.play("court_example", "one_minute", {}, { window: true });

test("the ball rolls down the game's own ramp without slipping", () => {
  const { height, speed, surfaceSpeed } = game.rolled;
  const fromEnergy = Math.sqrt((6 / 5) * 9.81 * (1.105 - height)); // For a thin shell, with no losses.
  assert.ok(speed < fromEnergy && speed > 0.85 * fromEnergy, `${speed} for ${fromEnergy}`);
  assert.ok(Math.abs(surfaceSpeed / speed - 1) < 0.05, JSON.stringify(game.rolled));
});

test("the character picks it up, and dribbles it on the court and up the ramp", () => {
  assert.ok(game.pickedUp && game.dribbles > 5 && game.rampDribbles > 0, JSON.stringify(game));
});

test("a well-timed shot scores, a weak one misses, and a jump from the ramp dunks", () => {
  assert.deepEqual([game.madeShot, game.weakShot, game.dunk, game.landed], [2, 0, 4, true]);
});

test("the minute ends with the score, and Enter starts again", () => {
  assert.match(game.banner, /^Time! 6 points/);
  assert.equal(game.scoreAfterEnter, "0 points");
});
