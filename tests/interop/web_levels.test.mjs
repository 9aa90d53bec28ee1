// Groups, arrays, launch delays, walls and level rules in the installed web package, in three.js and in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Matrix4, Quaternion, Vector3 } from "three";
import { arena, assertFenced, driveTour, grownRadius, nest, scoresOf, tour, yardToLose, yardToWin } from "./support/built_levels.mjs";
import { assertNear } from "./support/checks.mjs";
import { keepPicture, shows, withPage } from "./support/chromium.mjs";
import { exportPage, simulate } from "./support/hoophole.mjs";
import { meshesOf, openLive } from "./support/live_scene.mjs";
import { installProbe } from "./support/page_probe.mjs";

const small = { viewport: { width: 480, height: 360 }, deviceScaleFactor: 0.75 }; // Drawing in software is slow.
const playFor = (live, seconds) => Array.from({ length: Math.round(60 * seconds) }, () => live.update(1 / 60)).flat();

test("a rack of delayed balls in a turned group scores when it does in the preview, and wins", async () => {
  const [live, preview] = [await openLive(arena), simulate(arena, 10)];
  assert.deepEqual(live.world.level, { outcome: "playing", time: 0, timeLimit: 20, shareEaten: 0, goalShare: 0, scores: 0, goalScores: 6 });
  const scores = playFor(live, 10).filter(({ type }) => type === "score");
  const rounded = (rows) => rows.map(([ball, hoop, time]) => [ball, hoop, time.toFixed(5)]);
  assert.deepEqual(rounded(scores.map(({ object, other, time }) => [object.name, other.name, time])), rounded(scoresOf(preview)));
  const { outcome, time, scores: made } = live.world.level;
  assert.deepEqual([outcome, made, time.toFixed(5)], ["won", 6, preview.level.time.toFixed(5)]);
});

for (const [title, scene, seconds, args] of [["the arena", arena, 1.7, []], ["every kind of parent", nest, 0.6, ["--pivot", "floor"]]]) {
  test(`${title}: nested nodes and their nets are drawn where the preview has them`, async () => {
    const [live, { objects }] = [await openLive(scene, args), simulate(scene, seconds)];
    playFor(live, seconds + 1 / 60); // It draws one step behind.
    live.root.updateMatrixWorld(true);
    for (const object of live.world.objects.filter(({ kind }) => kind !== "prop")) {
      const [node, { position, knots = [] }] = [live.nodeOf(object), objects[object.name]];
      assertNear(node.getWorldPosition(new Vector3()), new Vector3(...position), 1e-4, object.name);
      assert.ok(object.kind === "ball" || node.getWorldQuaternion(new Quaternion()).angleTo(new Quaternion(...object.rotation)) < 1e-4, object.name);
      const net = meshesOf(live).find(({ name }) => name === `${object.name}_Net`);
      for (let vertex = 0; knots.length > 0 && vertex < net.geometry.attributes.position.count; ++vertex) {
        const knot = new Vector3(...knots[net.geometry.attributes.skinIndex.getX(vertex)]);
        assertNear(net.localToWorld(net.getVertexPosition(vertex, new Vector3())), knot, 0.012, `vertex ${vertex} of ${net.name}`);
      }
    }
  });
}

test("balls report the walls and the ground's side that they hit", async () => {
  const hits = playFor(await openLive(nest), 1).filter(({ role }) => role === "wall");
  assert.deepEqual(hits.map(({ object, other }) => [object.name, other.kind]).sort(), [["Lobbed", "wall"], ["Low", "ground"], ["Thrown", "wall"]]);
});

test("a nested ground is whole again, and an array's copies are instances in their places", async () => {
  const live = await openLive(yardToWin);
  const { index, attributes: { position } } = meshesOf(live).find(({ userData }) => userData.name === "Ground_Surface").geometry;
  const corner = (at) => new Vector3().fromBufferAttribute(position, index.getX(at));
  const areas = Array.from({ length: index.count / 3 }, (_, face) => corner(3 * face + 1).sub(corner(3 * face)).cross(corner(3 * face + 2).sub(corner(3 * face))).length() / 2);
  assert.ok(Math.abs(areas.reduce((sum, area) => sum + area) - (24 * 16 - 5 * 5)) < 0.01);
  const { objects } = simulate(yardToWin, 0);
  const { instanceMatrix } = meshesOf(live).find(({ isInstancedMesh, count }) => isInstancedMesh && count === 6);
  ["Cone", "Cone_2", "Cone_3", "Cone_4", "Cone_5", "Cone_6"].forEach((name, at) =>
    assertNear(new Vector3().setFromMatrixPosition(new Matrix4().fromArray(instanceMatrix.array, 16 * at)), new Vector3(...objects[name].position), 1e-4, name),
  );
});

test("a steered hole slides along walls and the edge, grows by its curve, and wins", async () => {
  const live = await openLive(yardToWin);
  assertFenced(driveTour(live.world, tour, () => live.update(1 / 60)));
  const { outcome, shareEaten } = live.world.level;
  assert.deepEqual([outcome, shareEaten], ["won", 0.75]);
  assert.ok(Math.abs(live.root.getObjectByName("You_Well").getWorldScale(new Vector3()).x - grownRadius) < 1e-9);
});

test("the page shows the time and the share, and a win once a wall has led the hole to the stack", () =>
  withPage(exportPage(yardToWin), small, async (page) => {
    await shows(page, "#progress", /Time left [01]:\d\d\s+Eaten 0% of 75%/);
    assert.ok(await page.isHidden("#banner"));
    await keepPicture(page, "yard");
    await page.keyboard.down("KeyW");
    await shows(page, "#verdict", "You win");
    assert.match(await page.textContent("#progress"), /Eaten 75% of 75%/);
    await keepPicture(page, "won");
  }));

test("the page shows a loss when the time is up, and plays again", () =>
  withPage(exportPage(yardToLose), small, async (page) => {
    await page.keyboard.down("KeyW");
    await shows(page, "#verdict", "You lose");
    await page.keyboard.up("KeyW");
    assert.equal(await page.textContent("#reason"), "The time is up.");
    assert.match(await page.textContent("#progress"), /Time left 0:00\nEaten \d+% of 90%/);
    await keepPicture(page, "lost");
    await page.click("#again");
    await shows(page, "#progress", /Time left 0:0[1-4]\s+Eaten 0% of 90%/);
    assert.ok(await page.isHidden("#banner"));
  }));

const stillBall = (name, position) => ({ name, type: "ball", position, params: { velocity: [0, 0, 0] } });
const selfScoring = {
  "a rack of delayed shots": arena.objects,
  "a ball that falls through the hoop": [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }, stillBall("Ball", [0, 4, 0])],
};
for (const [title, objects] of Object.entries(selfScoring)) {
  test(`only the player's baskets count toward the goal, and not ${title}`, () => {
    const scene = { world: { goalScores: 1 }, objects };
    assert.equal(simulate(scene, 4).level.outcome, "won");
    return withPage(exportPage(scene), { ...small, before: installProbe }, async (page) => {
      await page.waitForSelector("body.playing");
      await page.evaluate("probe.play(4)");
      assert.equal(await page.textContent("#progress"), "Baskets 0 of 1");
      await page.keyboard.press("Space");
      await page.evaluate("probe.play(2.5)");
      assert.deepEqual([await page.textContent("#progress"), await page.textContent("#verdict")], ["Baskets 1 of 1", "You win"]);
    });
  });
}

test("a ball that lies on the floor stays in a level that has a goal of baskets", async () => {
  const objects = [{ name: "Hoop", type: "hoop", position: [0, 3.05, 0] }, { name: "Ground", type: "ground" }, stillBall("Ball", [0, 0.12, -4])];
  const pictures = [];
  for (const scene of [{ objects }, { world: { goalScores: 1 }, objects }, { objects: objects.slice(0, 2) }]) {
    await withPage(exportPage(scene), { ...small, before: installProbe }, async (page) => {
      await page.waitForSelector("body.playing");
      pictures.push(await page.evaluate("probe.picture()"));
    });
  }
  assert.ok(pictures[1] === pictures[0] && pictures[1] !== pictures[2]);
});
