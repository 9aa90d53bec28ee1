// Equal objects share all that glTF lets them, and each still is what it would be alone.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { AppendSceneAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import "@babylonjs/core/Materials/standardMaterial.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { Box3, Vector3 } from "three";
import { makeScene } from "./engines/babylon.mjs";
import { assertNear } from "./support/checks.mjs";
import { readGlb } from "./support/glb.mjs";
import { exportScene, simulate } from "./support/hoophole.mjs";
import { complaintsAbout } from "./support/khronos.mjs";
import { hoopsLike } from "./support/swish.mjs";
import { loadInThree, poseAt, verticesOf } from "./support/three_loader.mjs";

const hoopAt = (name, position, rotation) => ({ name, type: "hoop", position, rotation, params: { rimMount: "breakaway" } });
const hoops = [
  hoopAt("First", [3, 3.05, -8], [0, 20, 0]),
  hoopAt("Turned", [-31, 3.05, 17], [0, -125, 0]),
  hoopAt("High", [60, 9, 40], [0, 77, 0]),
  hoopAt("Tilted", [10, 3.05, 10], [8, 40, 0]),
  hoopAt("UCX", [-10, 3.05, 10], [8, -160, 0]),
];
const crowded = { objects: [...hoopsLike(hoops[0]), ...hoops] };
const inArray = (count) => ({
  objects: [{ name: "Row", type: "array", params: { pattern: "ring", count, radius: 80 } }, { ...hoopAt("Hoop", [0, 3.05, 0], [0, 0, 0]), parent: "Row" }],
});
const separate = (count) => ({ objects: Array.from({ length: count }, (_, at) => hoopAt(`Hoop${at}`, [5 * at, 3.05, at % 7], [0, 3.7 * at - 180, 0])) });
const profiles = ["generic", "godot", "unreal", "unity"];

for (const profile of profiles) {
  test(`${profile}: each of several equal hoops has the nodes, colliders and vertices that it has alone`, async () => {
    const flags = ["--profile", profile, "--lods", "1"];
    const path = exportScene(crowded, flags);
    assert.deepEqual(await complaintsAbout(path), []);
    const [together, drawn] = [readGlb(path), await loadInThree(path)];
    for (const hoop of hoops) {
      const alonePath = exportScene({ objects: [hoop] }, [...flags, "--no-clips"]);
      const alone = readGlb(alonePath);
      const summary = ({ name, parent, position, turn, extras, extensions, mesh }, { json }) => {
        const numbers = [...position, ...turn].map((number) => Math.round(number * 1e6) + 0);
        return [name, parent.name, numbers, extras, Object.keys(extensions ?? {}), profile === "unreal" && json.meshes[mesh]?.name];
      };
      const names = new Set(alone.nodes.map(({ name }) => name));
      assert.deepEqual(together.nodes.filter(({ name }) => names.has(name)).map((node) => summary(node, together)), alone.nodes.map((node) => summary(node, alone)));
      for (const mesh of (await loadInThree(alonePath)).meshes) {
        const shared = verticesOf(drawn.scene.getObjectByName(mesh.name));
        assert.ok(verticesOf(mesh).every((vertex, at) => vertex.distanceTo(shared[at]) < 1e-4), mesh.name);
      }
    }
  });

  for (const [kind, sceneOf] of Object.entries({ copies: inArray, "separate hoops": separate })) {
    test(`${profile}: a hundred ${kind} store the vertices and keyframes of one`, () => {
      for (const [flags, mostBytesEach] of [[[], 135e3], [["--no-clips"], 50e3]]) {
        const [one, hundred] = [1, 100].map((count) => exportScene(sceneOf(count), ["--profile", profile, ...flags]));
        const stored = (path) => {
          const { accessors, materials } = readGlb(path).json;
          return [accessors.filter(({ type }) => type !== "MAT4").map(({ type, count }) => [type, count]), materials];
        };
        assert.deepEqual(stored(hundred), stored(one));
        assert.ok(statSync(hundred).size - statSync(one).size < 99 * mostBytesEach, `${statSync(hundred).size} bytes`);
      }
    });
  }
}

test("up to 16 equal hoops have their nets in place for a viewer that ignores skins", () => {
  const scene = separate(16);
  const { nodes, triangles } = readGlb(exportScene(scene, ["--no-clips"]));
  for (const { name, position: [x, y, z] } of scene.objects) {
    const { vertices } = triangles(nodes.find((node) => node.name === `${name}_Net`).mesh);
    assertNear(new Box3().setFromArray(vertices).getCenter(new Vector3()), new Vector3(x, y - 0.225, z), 0.003, name);
  }
});

const path = exportScene({ objects: hoops });
for (const hoop of hoops) {
  test(`${hoop.name}: its clips follow the simulation of their balls within 2 mm, alone and with the others`, async () => {
    for (const [clip, firstTouch] of [["Swish", "net"], ["Bank", "backboard"], ["RimIn", "rim"]]) {
      for (const name of [clip, `${hoop.name}_${clip}`]) {
        const { position, ...params } = readGlb(path).json.animations.find((animation) => animation.name === name).extras.hoophole.balls[hoop.name];
        const { trace, events } = simulate({ objects: [hoop, { type: "ball", position, params }] }, 1, ["--trace"]);
        assert.equal(events.find(({ type }) => type === "contact").part, firstTouch);
        const gltf = await loadInThree(path);
        for (const { time, objects } of trace.filter((_, step) => step % 6 === 0)) {
          poseAt(gltf, name, time);
          gltf.scene.getObjectByName(`${hoop.name}_Net`).skeleton.bones.forEach((bone, at) => {
            assertNear(bone.getWorldPosition(new Vector3()), new Vector3(...objects[hoop.name].knots[at]), 0.002, `${name} at ${time} s`);
          });
        }
      }
    }
  });
}

test("three.js and Babylon.js cull each net by its own bounds", async () => {
  const shared = exportScene(crowded, ["--no-clips"]);
  const inThree = await loadInThree(shared);
  const inBabylon = makeScene();
  await AppendSceneAsync(new Uint8Array(readFileSync(shared)), inBabylon, { pluginExtension: ".glb", pluginOptions: { gltf: { skipMaterials: true } } });
  for (const { name, position: [x, y, z] } of hoops) {
    const net = inThree.scene.getObjectByName(`${name}_Net`);
    net.computeBoundingSphere();
    assertNear(net.localToWorld(net.boundingSphere.center), new Vector3(x, y - 0.2, z), 0.2, name);
    const mesh = inBabylon.getMeshByName(`${name}_Net`);
    mesh.computeWorldMatrix(true);
    const centre = new Vector3(...mesh.getBoundingInfo().boundingSphere.centerWorld.asArray());
    assertNear(centre, new Vector3(inBabylon.useRightHandedSystem ? x : -x, y - 0.2, z), 0.2, name);
  }
  inBabylon.getEngine().dispose();
});

test("props that differ only in their tints share their vertices", async () => {
  const props = (count) => ({
    objects: Array.from({ length: count }, (_, at) => ({ name: `Prop${at}`, type: "prop", position: [2 * at, 1, 0], params: { tint: `#${10 + 3 * at}8040` } })),
  });
  const many = exportScene(props(30));
  assert.deepEqual(await complaintsAbout(many), []);
  assert.deepEqual(readGlb(many).json.buffers, readGlb(exportScene(props(1))).json.buffers);
  assert.equal(new Set((await loadInThree(many)).meshes.map(({ material }) => material.color.getHex())).size, 31);
});
