// Awkward models go through every profile and option, and each export is valid and has solid colliders.
// SEEDS=100-500 tries other seeds than the usual ones.
import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { Vector3 } from "three";
import { Random, kinds, writeModel } from "./support/awkward_models.mjs";
import { readGlb } from "./support/glb.mjs";
import { exportScene } from "./support/hoophole.mjs";
import { complaintsAbout } from "./support/khronos.mjs";

const [firstSeed, lastSeed] = (process.env.SEEDS ?? "0-15").split("-").map(Number);
const profiles = ["generic", "godot", "unreal", "unity"];
const options = [
  ["--uncut"], ["--record", "0.1"], ["--triangles", "1"], ["--lods", "3"], ["--atlas", "--atlas-size", "64"], ["--merge"],
  ["--lightmap-uvs"], ["--pivot", "floor"], ["--instancing"], ["--no-colliders"], ["--only", "Row", "--only", "City"],
];
await RAPIER.init();

function sceneOf(random) {
  const models = Object.keys(kinds).map((kind) => [kind, writeModel(kind, random)]);
  const props = models.map(([name, model], index) => ({
    name,
    type: "prop",
    parent: index % 2 ? "Row" : undefined,
    position: [30 * index, 15, 0],
    rotation: random.vector(-180, 180),
    params: {
      model,
      modelUnit: "m",
      collider: random.pick(["compound", "compound", "compound", "hull", "box"]),
      fixed: random.chance(0.2),
      ...random.pick([{}, {}, { modelPivot: "file" }, { size: random.vector(0.02, 8) }]),
    },
  }));
  return {
    objects: [
      { name: "Ground", type: "ground" },
      { name: "Hole", type: "hole", params: { control: random.pick(["still", "path"]), path: [[4, 0]] } },
      { name: "Hoop", type: "hoop", position: [0, 3.05, -9], params: { support: "pole", rimMount: "breakaway", faceTextureWidth: 64 } },
      { name: "Ball", type: "ball", position: [0, 4, 9] },
      { name: "Row", type: "array", params: { count: 2 } },
      ...props,
      { name: "City", type: "city", position: [0, 0, 20], params: { count: 8, size: 15, models: models.map(([, file]) => ({ file, size: 1 })) } },
    ],
  };
}

/** A budget that is refused gives way to the least that can be met. */
function exportWithin(scene, args) {
  try {
    return exportScene(scene, args);
  } catch (error) {
    const least = /the least that it can have is (\d+)/.exec(error.stderr)?.[1];
    assert.ok(least, error.stderr);
    return exportScene(scene, args.map((arg, at) => (args[at - 1] === "--triangles" ? least : arg)));
  }
}

/** Rapier can make a hull of it, and it is closed, convex and not flat. */
function assertSolid(corners, faces, what) {
  const middle = corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
  const reach = Math.max(...corners.map((corner) => corner.distanceTo(middle)));
  const openness = new Vector3();
  let [surface, volume] = [0, 0];
  for (const face of faces) {
    const points = face.map((corner) => corners[corner].clone().sub(middle));
    const area = points.reduce((sum, point, at) => sum.add(point.clone().cross(points.at(at - 1))), new Vector3()).multiplyScalar(-0.5);
    openness.add(area);
    surface += area.length();
    volume += area.dot(points[0]) / 3;
    const heights = corners.map((corner) => corner.clone().sub(corners[face[0]]).dot(area) / area.length());
    assert.ok(Math.max(...heights) < 0.02 * reach, `${what} has a face that cuts ${Math.max(...heights)} m into it`);
  }
  assert.ok(openness.length() < 0.02 * surface, `${what} is open`);
  assert.ok(volume / surface > 0.0003, `${what} is flat: ${volume} m³ within ${surface} m²`);
  assert.ok(RAPIER.ColliderDesc.convexHull(Float32Array.from(corners.flatMap((corner) => [...corner]))).shape.intoRaw(), `${what} has no hull`);
}

function assertSolidHulls({ bodies, objects }) {
  bodies.forEach(({ prop, colliders }, index) => {
    const name = objects.find(({ body }) => body === index)?.name ?? "A prop of the city";
    for (const { shape } of prop ? [prop] : colliders) {
      for (const { vertices, faces } of shape.pieces ?? (shape.type === "hull" ? [shape] : [])) {
        assertSolid(vertices.map((vertex) => new Vector3(...vertex)), faces, `${name}'s hull ${JSON.stringify({ vertices, faces })}`);
      }
    }
  });
}

// Each pair of seeds takes one profile through a random half of the options, and then through the other half.
for (let seed = firstSeed; seed <= lastSeed; ++seed) {
  const coin = new Random(seed >> 1);
  const chosen = options.filter(() => coin.chance() === (seed % 2 === 0)).flat();
  const args = ["--no-clips", "--profile", profiles[(seed >> 1) % profiles.length], ...chosen];
  test(`seed ${seed}: ${args.join(" ")}`, async () => {
    const path = exportWithin(sceneOf(new Random(seed)), args);
    assert.deepEqual(await complaintsAbout(path), []);
    assertSolidHulls(readGlb(path).json.extras.hoophole.world);
  });
}

test("an empty scene is valid", async () => {
  assert.deepEqual(await complaintsAbout(exportScene({ objects: [] })), []);
});
