// Large levels in hoophole/three and in the page: a frame's work follows what moves, and equal shapes draw together.
/* global window, WebGL2RenderingContext */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Color, Frustum, Matrix4, Object3D, PerspectiveCamera, Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { withPage } from "./support/chromium.mjs";
import { exportPage, exportScene } from "./support/hoophole.mjs";
import { crowds, ground, hole } from "./support/large_levels.mjs";
import { meshesOf, openLive } from "./support/live_scene.mjs";
import { assertLooksLike, installProbe } from "./support/page_probe.mjs";
import { hoopsLike } from "./support/swish.mjs";
import { loadInThree, verticesOf } from "./support/three_loader.mjs";
import { render } from "./support/web.mjs";

const stacks = (count) => ({ objects: [ground, hole, ...crowds.stackedCopies(count)] });
const tinted = (count) => ({ objects: [ground, hole, ...crowds.tintedProps(count)] });

/** Plays one frame. Returns how many nodes had their matrices worked out, and how many instances were uploaded. */
function workOfAFrame(live) {
  const attributes = new Set(meshesOf(live).flatMap(({ instanceMatrix }) => instanceMatrix ?? []));
  attributes.forEach((attribute) => attribute.clearUpdateRanges());
  const { updateMatrix } = Object3D.prototype;
  let matrices = 0;
  Object3D.prototype.updateMatrix = function () {
    ++matrices;
    updateMatrix.call(this);
  };
  live.update(1 / 60);
  live.root.updateMatrixWorld();
  Object3D.prototype.updateMatrix = updateMatrix;
  return { matrices, uploads: [...attributes].flatMap(({ updateRanges }) => updateRanges).reduce((sum, { count }) => sum + count / 16, 0) };
}

test("a frame of 10,000 stacked items does the work of one of 500, while a hole eats a corner", async () => {
  const [small, large] = [await openLive(stacks(500)), await openLive(stacks(10000))];
  assert.equal(meshesOf(large).length, meshesOf(small).length);
  const [few, many] = [small, large].map((live) => Array.from({ length: 180 }, () => workOfAFrame(live)).slice(2));
  assert.ok(large.world.object("Hole").hole.consumedCount >= 5);
  assert.ok(Math.max(...many.map(({ matrices }) => matrices)) <= Math.max(...few.map(({ matrices }) => matrices)));
  const most = Math.max(...many.map(({ uploads }) => uploads));
  assert.ok(most > 0 && most < 200, `${most} instances in one frame`);
});

test("props in many tints are one batch, and each keeps its colour and its place as others are eaten or get their nodes", async () => {
  const [live, plain] = [await openLive(tinted(200)), await loadInThree(exportScene(tinted(200)))];
  const [body, frame, ...others] = meshesOf(live).filter(({ isInstancedMesh }) => isInstancedMesh);
  assert.deepEqual([body.count, frame.count, others], [200, 200, []]);
  Array.from({ length: 24 }, () => live.update(0.25));
  const chosen = live.world.object("Item100");
  assertNear(live.nodeOf(chosen).position, new Vector3(...chosen.position), 1e-9);
  assert.equal(live.nodeOf(chosen).parent, live.root);

  const left = live.world.objects.filter((object) => object.kind === "prop" && object.present && object !== chosen);
  assert.ok(left.length < 195 && body.count === left.length && frame.count === left.length);
  const instances = left.map((_, at) => ({ place: new Vector3().setFromMatrixPosition(body.getMatrixAt(at, new Matrix4())), color: body.getColorAt(at, new Color()) }));
  for (const { name, position } of left) {
    const { color } = instances.find(({ place }) => place.distanceTo(new Vector3(...position)) < 0.01);
    assertNear(new Vector3(...color.multiply(body.material.color)), new Vector3(...plain.scene.getObjectByName(`${name}_Body`).material.color), 1e-6, name);
    assert.ok(body.boundingSphere.containsPoint(new Vector3(...position)));
  }
});

test("a small level keeps each node that is not that of an equal prop, and a large one does so on request", async () => {
  for (const [count, options, keepsNodes] of [[20, {}, true], [20, { compact: true }, false], [40, {}, false], [40, { compact: false }, true]]) {
    const scene = { objects: [ground, ...crowds.walls(count), ...crowds.balls(count), ...crowds.tintedProps(count), ...crowds.hoops(1)] };
    const { root, world } = await openLive(scene, ["--pivot", "floor"], options);
    const found = ["Wall_2", "Ball_2", "Item2", "Hoop_RimCollider_01", "Hoop_Pivot"].map((name) => root.getObjectByName(name) !== undefined);
    assert.deepEqual(found, found.map(() => keepsNodes), `${count}, ${JSON.stringify(options)}`);
    assert.equal(world.objects.every(({ name }) => root.getObjectByName(name)?.parent === root), keepsNodes);
  }
});

test("collider meshes are not drawn, and the parts of an object that is named like one are", async () => {
  const live = await openLive({ objects: [{ name: "UCX", type: "hoop" }] }, ["--profile", "unreal"]);
  assert.deepEqual(meshesOf(live).map(({ name }) => name).sort(), ["UCX_Backboard", "UCX_BackboardFace", "UCX_Bracket", "UCX_Net", "UCX_Rim"]);
});

for (const flags of [[], ["--merge", "--lods", "1"], ["--profile", "godot"]]) {
  test(`a net that shares its vertices is drawn as a lone one is, as a ball falls through it and its hoop moves: ${flags}`, async () => {
    const hoop = { name: "Hoop", type: "hoop", position: [7, 3.05, -5], rotation: [0, -70, 0], params: { rimMount: "breakaway" } };
    const objects = [hoop, { name: "Ball", type: "ball", position: [7.09, 4, -5] }];
    const lives = [await openLive({ objects }, flags), await openLive({ objects: [...hoopsLike(hoop), ...objects] }, flags)];
    const netsNow = () => lives.map((live) => {
      live.root.updateMatrixWorld();
      return verticesOf(meshesOf(live).find(({ name }) => /^Hoop_Net(_LOD0)?$/.test(name)));
    });
    const [rest] = netsNow();
    let furthest = 0;
    for (let frame = 0; frame < 12; ++frame) {
      for (const live of lives) {
        if (frame === 10) {
          live.world.object("Hoop").teleport({ position: [0, 9, 30], rotation: [0, 0.6, 0, 0.8] });
        }
        live.update(0.1);
      }
      const [lone, shared] = netsNow();
      shared.forEach((vertex, at) => assertNear(vertex, lone[at], 1e-3));
      furthest = frame < 10 ? Math.max(furthest, ...shared.map((vertex, at) => vertex.distanceTo(rest[at]))) : furthest;
    }
    assert.ok(furthest > 0.03, `the net swung ${furthest} m`);
    netsNow()[1].forEach((vertex) => assertNear(vertex, new Vector3(0, 9, 30), 0.6));
  });
}

test("props whose materials differ in more than colour are not drawn as one", async () => {
  const block = (name, x, params) => ({ name, type: "prop", position: [x, 0.5, 0], params: { size: [1, 1, 1], ...params } });
  const live = await openLive({ objects: [ground, block("A", 0, { tint: "#FF0000" }), block("B", 2, { tint: "#00FF00" }), block("C", 4, {})] }, ["--atlas", "--atlas-size", "64"], { compact: true });
  assert.deepEqual(meshesOf(live).filter(({ isInstancedMesh }) => isInstancedMesh), []); // Each tint is baked into a picture.
});

test("hundreds of balls and walls take one draw call for each kind, and a wall that the game moves is drawn there", async () => {
  const live = await openLive({ objects: [ground, ...crowds.walls(300), ...crowds.balls(300)] });
  const batches = meshesOf(live).filter(({ isInstancedMesh }) => isInstancedMesh);
  assert.deepEqual([meshesOf(live).length, batches.map(({ count }) => count)], [3, [300, 300]]);
  live.world.object("Wall").teleport({ position: [5, 20, -30] });
  live.update(0);
  assertNear(new Vector3().setFromMatrixPosition(batches[0].getMatrixAt(0, new Matrix4())), new Vector3(5, 20, -30), 1e-6);
});

test("nets at rest cost no matrices, follow their hoops and the root, and are culled by where they are", async () => {
  const live = await openLive({ objects: [ground, ...crowds.hoops(25)] }, [], { compact: true });
  Array.from({ length: 24 }, () => live.update(0.25));
  workOfAFrame(live);
  const { matrices } = workOfAFrame(live);
  assert.ok(matrices < 25 * 16, `${matrices} matrices`);

  const tassel = new Object3D();
  const knot = live.root.getObjectByName("Hoop_2_Knot_5_0").add(tassel);
  tassel.position.y = -1;
  workOfAFrame(live);
  assertNear(new Vector3().setFromMatrixPosition(tassel.matrixWorld), knot.localToWorld(new Vector3(0, -1, 0)), 1e-9);
  tassel.traverseAncestors(({ visible }) => assert.ok(visible));

  const hoop = live.world.object("Hoop_7");
  hoop.teleport({ position: [-30, 3, -30] });
  live.root.position.set(0, 50, 0);
  workOfAFrame(live);
  const nets = meshesOf(live).filter(({ isSkinnedMesh }) => isSkinnedMesh);
  for (const net of nets) {
    const knots = live.world.object(net.name.replace(/_Net$/, "")).knots();
    net.skeleton.bones.forEach(({ matrixWorld }, at) => assertNear(new Vector3().setFromMatrixPosition(matrixWorld), new Vector3().fromArray(knots, 3 * at).add(live.root.position), 1e-3, net.name));
  }
  const camera = new PerspectiveCamera(20);
  camera.position.set(-30, 53, -25);
  camera.updateMatrixWorld();
  const frustum = new Frustum().setFromProjectionMatrix(new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
  assert.deepEqual(nets.filter((net) => !net.frustumCulled || frustum.intersectsObject(net)).map(({ name }) => name), ["Hoop_7_Net"]);
});

function countDrawCalls() {
  window.drawCalls = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      ++window.drawCalls;
      draw.apply(this, values);
    };
  }
}

test("the page draws 8 or 400 tints in under 20 calls, and they look as in render", async (context) => {
  const counts = [];
  const viewport = { width: 480, height: 300 };
  for (const count of [8, 400]) {
    const scene = tinted(count);
    await withPage(exportPage(scene), { before: `(${installProbe})(); (${countDrawCalls})()`, viewport, reducedMotion: "no-preference" }, async (page) => {
      await page.waitForSelector("body.playing");
      if (count === 8) { // Only render has ambient occlusion, which darkens most of a dense block.
        await assertLooksLike(context, (code) => page.evaluate(code), render(scene, viewport), "tints");
      }
      counts.push(await page.evaluate("probe.play(0), drawCalls = 0, probe.play(0), drawCalls"));
    });
  }
  context.diagnostic(`${counts} draw calls`);
  assert.ok(Math.max(...counts) < 20); // With the sky and the shadow maps.
});
