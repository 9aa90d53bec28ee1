// A game of a user's own, in Chromium: engines/web_game.mjs.
/* global window, WebGL2RenderingContext */
import assert from "node:assert/strict";
import { test } from "node:test";
import { keepPicture, withPage } from "./support/chromium.mjs";
import { addThree, bundleGame } from "./support/web.mjs";

addThree();
const path = bundleGame("web_game.mjs", {
  objects: [
    { name: "Ground", type: "ground", params: { size: 30, streetSpacing: 0 } },
    { name: "Hole", type: "hole", position: [4.5, 0, 4], params: { radius: 1.8, growthPerKg: 0.005 } },
    { name: "Hoop", type: "hoop", position: [1, 3.05, -3] },
    { name: "Ball", type: "ball", position: [0, 0.12, 0], params: { velocity: [0, 0, 0] } },
    { name: "Crate", type: "prop", position: [5, 0.3, -2] },
    { name: "Spare", type: "prop", position: [6, 0.3, -2] },
  ],
}, ["--no-clips"]);

const play = async (page, seconds) => (await page.waitForFunction(() => window.game), page.evaluate((time) => window.game.play(time), seconds));

test("a character dunks and a car falls into a hole, also in a fresh page that resumes from the middle of both", () =>
  withPage(path, {}, async (page) => {
    const middle = await play(page, 4.1);
    assert.deepEqual([middle.isHeld, middle.isCarFalling], [true, true]);
    await keepPicture(page, "game-saved");
    await page.evaluate(() => window.game.save());
    const end = await play(page, 4);
    await keepPicture(page, "game-end");
    assert.deepEqual([...end.log].sort(), ["consumed car", "falling car", "grown Hole", "score Ball", "takenOver car"]);
    assert.ok(!end.isCarShown && Math.abs(end.radius - Math.sqrt(1.8 ** 2 + (1200 * 0.005) / Math.PI)) < 1e-9);

    await page.reload();
    assert.deepEqual((await play(page, 0)).ball, middle.ball);
    await keepPicture(page, "game-resumed");
    const resumed = await play(page, 4);
    assert.deepEqual({ ...resumed, ball: null }, { ...end, ball: null }); // The game's own clock is not in the state.
  }));

function countGraphicsObjects() {
  window.alive = {};
  for (const kind of ["Buffer", "Texture", "VertexArray", "Program"]) {
    const made = (window.alive[kind] = new Set());
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype[`create${kind}`] = function () {
      const object = create.call(this);
      made.add(object);
      return object;
    };
    WebGL2RenderingContext.prototype[`delete${kind}`] = function (object) {
      made.delete(object);
      remove.call(this, object);
    };
  }
}

test("a level that is opened, changed and disposed of leaves no graphics memory behind", () =>
  withPage(path, { before: countGraphicsObjects, viewport: { width: 160, height: 100 } }, async (page) => {
    await play(page, 0);
    const visit = () => page.evaluate(async () => (await window.game.visitLevel(), Object.entries(window.alive).map(([kind, { size }]) => [kind, size])));
    const first = await visit(); // three.js keeps a few things of its own from the first.
    assert.deepEqual(await visit(), first);
  }));
