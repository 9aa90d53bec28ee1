// Blender reads our exports, and we read its.
import assert from "node:assert/strict";
import { test } from "node:test";
import { URL, fileURLToPath } from "node:url";
import { Box3, Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { readGlb } from "./support/glb.mjs";
import { exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";
import { repeatedScene, scene as loneScene } from "./support/swish.mjs";

function runBlender(script, args) {
  const path = fileURLToPath(new URL(`blender/${script}`, import.meta.url));
  return run("blender", ["-b", "--factory-startup", "--python-exit-code", "1", "-P", path, "--", ...args]);
}

function readInBlender(paths) {
  return JSON.parse(/^REPORT (.*)$/m.exec(runBlender("read_model.py", paths))[1]);
}

/** In our axes; Blender's Z is up. */
function boxOf({ min, max }) {
  return new Box3().setFromPoints([min, max].map(([x, y, z]) => new Vector3(x, z, -y)));
}

for (const level of levels) {
  test(`${level.name}: Blender has the right size, the armature, the actions and the custom properties`, () => {
    const [{ objects, actions }] = readInBlender([exportScene(level.scene)]);
    const { netColumns = 12, netRows = 7, netDepth = 0.45 } = level.hoop.params;
    const across = 2 * (level.rimRadius + 0.012);
    assertNear(boxOf(objects.Hoop_Rim).getCenter(new Vector3()), level.point(0, 0, 0), 1e-4);
    assertNear(boxOf(objects.Hoop_Rim).getSize(new Vector3()), new Vector3(across, 0.024, across), 0.004);
    assertNear(boxOf(objects.Hoop_Net).getCenter(new Vector3()), level.point(0, -netDepth / 2, 0), 0.004);

    const rigs = Object.values(objects).filter(({ type }) => type === "ARMATURE");
    assert.equal(rigs.length, 1);
    assert.equal(rigs[0].bones.filter((name) => name.startsWith("Hoop_Knot_")).length, netColumns * netRows);
    assert.ok(rigs[0].longestBone < 0.021, `a bone is ${rigs[0].longestBone} m long`);
    const colliders = Object.entries(objects).filter(([name]) => /Collider|Trigger/.test(name));
    assert.ok(colliders.length > 30 && colliders.every(([, { drawnSize }]) => drawnSize < 0.002), "colliders are dots");
    const swings = Object.fromEntries(Object.entries(actions).map(([name, swing]) => [name.split("_")[0], swing]));
    assert.deepEqual(Object.keys(swings).sort(), ["Bank", "Idle", "RimIn", "Swish"]);
    assert.ok(swings.Idle < 0.01 && Math.min(swings.Swish, swings.Bank, swings.RimIn) > 0.03, JSON.stringify(swings));

    assert.equal(objects.Hoop.hoophole.params.rimRadius, level.rimRadius);
    assert.equal(objects.Crate.hoophole.mass, 3);
  });
}

test("Blender has a net that shares its mesh and keyframes in its own place, and it swings as the first one does", () => {
  const pair = { objects: repeatedScene.objects.slice(-2) }; // Blender takes minutes to import the clips of them all.
  const firstAlone = { objects: [{ ...pair.objects[0], name: "Hoop" }] };
  const exports = [[loneScene, ["--no-clips"]], [firstAlone], [pair], [repeatedScene, ["--no-clips"]], [repeatedScene, ["--no-clips", "--merge"]]];
  const [lone, baked, ...repeated] = readInBlender(exports.map(([scene, flags]) => exportScene(scene, flags)));
  const swingIn = ({ actions }, clip) => Object.entries(actions).find(([name]) => name.startsWith(`${clip}_`))[1];
  for (const read of repeated) {
    for (const corner of ["min", "max"]) {
      assertNear(boxOf(read.objects.Hoop_Net)[corner], boxOf(lone.objects.Hoop_Net)[corner], 1e-4);
    }
  }
  assert.ok(Math.abs(swingIn(repeated[0], "Hoop_Swish") - swingIn(baked, "Swish")) < 1e-4);
  assert.ok(Object.values(repeated[1].objects).every(({ longestBone = 0 }) => longestBone < 0.021));
});

test("Blender reads a merged hoop as three meshes, and its clips move the net", () => {
  const [{ objects, actions }] = readInBlender([exportScene({ objects: [{ name: "Hoop", type: "hoop", params: { rimMount: "breakaway" } }] }, ["--merge", "--atlas", "--atlas-size", "64"])]);
  assert.deepEqual(Object.keys(objects).filter((name) => objects[name].type === "MESH").sort(), ["Hoop_Backboard", "Hoop_Net", "Hoop_Rim"]);
  assertNear(boxOf(objects.Hoop_Net).getCenter(new Vector3()), new Vector3(0, -0.225, 0), 0.004);
  assert.ok(Object.entries(actions).find(([name]) => name.startsWith("Swish"))[1] > 0.03);
});

test("Blender reads our OBJ, STL and PLY upright and in metres", () => {
  const scene = { objects: [{ name: "Hoop", type: "hoop", position: [1, 3, 2] }] };
  const reports = readInBlender([".obj", ".stl", ".ply"].map((suffix) => exportScene(scene, [], scratchPath(suffix))));
  for (const { objects } of reports) {
    const box = Object.values(objects).map(boxOf).reduce((whole, part) => whole.union(part));
    assertNear(box.min, new Vector3(0.1, 2.55, 1.68), 0.002);
    assertNear(box.max, new Vector3(1.9, 3.8976, 2.242), 0.002);
  }
  assert.deepEqual(reports[0].images, [[1024, 597]]);
});

test("a model from Blender becomes a prop at the right scale and upright, in every format", () => {
  const stem = scratchPath("");
  runBlender("write_models.py", [stem]);
  for (const suffix of [".glb", ".gltf", ".fbx", "-z-up.fbx", ".obj", ".stl", ".ply"]) {
    const file = readGlb(exportScene({ objects: [{ name: "Prop", type: "prop", params: { model: stem + suffix } }] }));
    const { vertices } = file.triangles(file.nodes.find(({ name }) => name === "Prop_Body").mesh);
    const box = new Box3().setFromArray(vertices);
    assertNear(box.max, new Vector3(0.5, 1.5, 1), 1e-4, suffix);
    assertNear(box.min, new Vector3(-0.5, -1.5, -1), 1e-4, suffix);
    const tip = vertices.findIndex((value, at) => at % 3 === 1 && value > 1) - 1;
    assertNear(new Vector3().fromArray(vertices, tip), new Vector3(0, 1.5, 0), 1e-4, suffix);
  }
});
