// The example hole level in a real window, played with the X server's keys and pointer. The tests share one saved game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { yardToWin } from "./support/built_levels.mjs";
import { Project, engines } from "./support/godot4.mjs";

const project = new Project({ kit: ["--examples"], settings: null }).import();
let saved;

test("a hole that is steered with a key and the pointer eats stacks, a person and the car, in under 200 draw calls", (context) => {
  const { start, byKey, end, swallowed, drawCalls } = project.play("hole_example", "play_and_quit", {}, { window: true });
  saved = end;
  context.diagnostic(`${drawCalls} draw calls, and ${end.eaten} things eaten in ${end.time.toFixed(0)} s`);
  assert.ok(start.props > 3000 && "Car" in start.folk);
  assert.ok(byKey.hole[2] < start.hole[2] - 10 && Math.abs(byKey.hole[0]) < 0.01 && byKey.eaten > 5, JSON.stringify(byKey));
  assert.ok(end.eaten > 500, `${end.eaten}`);
  assert.deepEqual(new Set(swallowed), new Set(["person", "car"]));
  assert.ok(drawCalls > 10 && drawCalls < 200);
});

for (const engine of engines) {
  test(`a second process resumes the saved game in mid-collapse, with ${engine}`, () => {
    const { resumed, later, news } = project.play("hole_example", "resume", {}, { engine });
    assert.ok(saved.falling > 10, `${saved.falling}`);
    assert.deepEqual(resumed, saved);
    assert.equal(news, "Welcome back");
    assert.ok(later.eaten > saved.eaten + 10, `${later.eaten - saved.eaten}`);
  });
}

test("a level that is exported over the example's starts afresh, and shows its rules and its win", () => {
  project.add("hoophole_examples/hole_level/city", yardToWin);
  const { start, end, banner, bannerAfterRestart } = project.import().play("hole_example", "play_to_the_end", {}, { window: true });
  assert.deepEqual(start, ["1:00", "Eaten 0% of 75%\n0 swallowed, 0 kg", ""]);
  assert.match(end, /^Eaten 75% of 75%\n/);
  assert.deepEqual([banner.split("\n")[0], bannerAfterRestart], ["You win", ""]);
});
