// The three.js binding plays a merged export.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PerspectiveCamera, Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { levels } from "./support/levels.mjs";
import { openLive } from "./support/live_scene.mjs";

const [level] = levels;
const hoop = { ...level.hoop, params: { rimMount: "breakaway", support: "pole" } };
const scene = { objects: level.scene.objects.map((object) => (object === level.hoop ? hoop : object)) };

for (const flags of [[], ["--lods", "2"], ["--profile", "godot"], ["--profile", "unreal", "--lods", "1"], ["--profile", "unity"]]) {
  test(`${["--merge", ...flags].join(" ")}: a hoop is drawn as three meshes, and its net follows a ball`, async () => {
    const live = await openLive(scene, ["--merge", "--atlas", "--atlas-size", "64", ...flags]);
    const played = live.world.object("Hoop");
    const rest = played.knots();
    live.world.object("Ball").throw({ position: level.point(0.02, 0.3, 0.15), velocity: level.direction(0, -5, -2.5) });
    live.update(0.2);
    const knots = played.knots();
    assert.ok(knots.some((value, at) => Math.abs(value - rest[at]) > 0.04));
    live.update(1 / 60); // It draws one step behind.

    const camera = new PerspectiveCamera();
    camera.position.copy(level.point(0, 0, 1));
    camera.updateMatrixWorld();
    live.root.updateMatrixWorld(true);
    live.root.traverse((node) => node.isLOD && node.update(camera));
    const drawn = [];
    live.root.traverseVisible((node) => node.isMesh && node.name.startsWith("Hoop_") && drawn.push(node));
    assert.equal(drawn.length, 3);
    const net = drawn.find(({ isSkinnedMesh }) => isSkinnedMesh);
    const { position, skinIndex } = net.geometry.attributes;
    for (let vertex = 0; vertex < position.count; ++vertex) {
      const knot = new Vector3().fromArray(knots, 3 * skinIndex.getX(vertex));
      assertNear(net.localToWorld(net.getVertexPosition(vertex, new Vector3())), knot, 0.012, `vertex ${vertex}`);
    }
  });
}
