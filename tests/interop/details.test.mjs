// Budgets, atlases, levels of detail and texture coordinates, as three.js and the Khronos validator read them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { Box3, Triangle, Vector2, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { exportScene, inRepository, run, scratchPath } from "./support/hoophole.mjs";

const example = (name) => JSON.parse(readFileSync(inRepository(`resources/scenes/${name}.json`), "utf8"));
const smallMaps = ["--no-clips", "--set", "Hoop.wearTextureSize=128", "--set", "Hoop.faceTextureWidth=256"];

/** Node cannot decode pictures, so it loads none. */
async function load(path) {
  assert.equal(spawnSync(process.execPath, [inRepository("tests/interop/validate.mjs"), path], { encoding: "utf8" }).stdout, "");
  const loader = new GLTFLoader().register(() => ({ name: "no pictures", loadTexture: () => Promise.resolve(null) }));
  const gltf = await loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
  gltf.scene.updateMatrixWorld();
  const meshes = [];
  gltf.scene.traverse((node) => node.isMesh && meshes.push(node));
  const materialOf = (mesh) => gltf.parser.associations.get(mesh.material).materials;
  return { scene: gltf.scene, meshes, materialOf, json: gltf.parser.json };
}

const trianglesOf = (meshes) => meshes.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0);

/** Each triangle's area, and its corners in one set of texture coordinates. */
function* facesOf({ geometry }, set) {
  const { index, attributes } = geometry;
  for (let first = 0; first < index.count; first += 3) {
    const corners = [0, 1, 2].map((corner) => index.getX(first + corner));
    const [a, b, c] = corners.map((corner) => new Vector2().fromBufferAttribute(attributes[set], corner));
    const area = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners).getArea();
    yield { area, uvArea: Math.abs(b.clone().sub(a).cross(c.clone().sub(a))) / 2, uvs: [a, b, c] };
  }
}

/** The points of a fine grid that lie in two triangles, as a share of those that lie in any. */
function overlapOf(meshes, set) {
  const side = 400;
  const covers = new Uint8Array(side * side);
  for (const { uvs } of meshes.flatMap((mesh) => [...facesOf(mesh, set)])) {
    const [[left, right], [top, bottom]] = ["x", "y"].map((axis) => [Math.min, Math.max].map((pick) => Math.floor(side * pick(...uvs.map((uv) => uv[axis])))));
    assert.ok(left >= 0 && top >= 0 && right < side && bottom < side, `${meshes[0].name} leaves the unit square`);
    for (let cell = 0, across = right - left + 1; cell < across * (bottom - top + 1); ++cell) {
      const [x, y] = [left + (cell % across), top + Math.floor(cell / across)];
      const point = new Vector2(x + 0.437, y + 0.561).divideScalar(side);
      const sides = uvs.map((uv, at) => Math.sign(uvs[(at + 1) % 3].clone().sub(uv).cross(point.clone().sub(uv))));
      covers[y * side + x] += Math.abs(sides[0] + sides[1] + sides[2]) === 3 ? 1 : 0;
    }
  }
  return covers.filter((count) => count > 1).length / covers.filter((count) => count > 0).length;
}

for (const name of ["arena", "streetball", "default"]) {
  test(`${name} has even texture coordinates, tangents for its normal maps, and lightmap islands that do not overlap`, async () => {
    const { meshes, materialOf, json } = await load(exportScene(example(name), [...smallMaps, "--lightmap-uvs"]));
    for (const mesh of meshes) {
      const faces = [...facesOf(mesh, "uv")];
      const total = (key, kept = faces) => kept.reduce((sum, face) => sum + face[key], 0);
      const density = total("uvArea") / total("area");
      const even = faces.filter(({ area, uvArea }) => uvArea > (density * area) / 2.25 && uvArea < density * area * 2.25);
      assert.ok(total("area", even) > 0.9 * total("area"), `${mesh.name}: ${total("area", even) / total("area")} is within 1.5 times its mean scale`);
      assert.equal("tangent" in mesh.geometry.attributes, "normalTexture" in json.materials[materialOf(mesh)], mesh.name);
      assert.ok(mesh.isSkinnedMesh || overlapOf([mesh], "uv1") < 0.001, mesh.name);
    }
  });

  test(`${name} fits 1,500 triangles, with one material an object and its size kept`, async () => {
    const full = await load(exportScene(example(name), smallMaps));
    const low = await load(exportScene(example(name), [...smallMaps, "--triangles", "1500", "--atlas", "--atlas-size", "256"]));
    assert.ok(trianglesOf(low.meshes) <= 1500 && trianglesOf(low.meshes) > 1100, `${trianglesOf(low.meshes)}`);
    for (const object of example(name).objects) {
      const own = low.meshes.filter((mesh) => mesh.name.startsWith(`${object.name}_`));
      assert.equal(new Set(own.map(low.materialOf)).size, 1, object.name);
      const [before, after] = [full, low].map(({ scene }) => new Box3().setFromObject(scene.getObjectByName(object.name), true).getSize(new Vector3()));
      assert.ok(before.distanceTo(after) < 0.12 * before.length(), object.name);
    }
    assert.equal(low.scene.getObjectByName("Hoop_Net").skeleton.bones.length, 84);
    assert.deepEqual(low.json.extras, full.json.extras, "the physics is the same");
  });
}

test("all the materials of a mesh share one lightmap", async () => {
  const car = (name, x) => ({ name, type: "prop", position: [x, 1, 0], params: { tier: "car" } });
  const scene = { format: "hoophole-scene", version: 2, objects: [car("Left", -5), car("Right", 5)] };
  for (const flags of [["--profile", "godot"], ["--profile", "unreal", "--lods", "1"], ["--instancing"]]) {
    const { meshes } = await load(exportScene(scene, [...flags, "--lightmap-uvs"]));
    const primitives = meshes.filter((mesh) => mesh.parent === meshes[0].parent);
    assert.ok(new Set(primitives.map((mesh) => mesh.material)).size > 1, flags.join(" "));
    assert.ok(overlapOf(primitives, "uv1") < 0.001, flags.join(" "));
  }
});

test("arena is under 4 MB", () => {
  assert.ok(statSync(exportScene(example("arena"))).size < 4e6);
});

test("a budget that cannot be met is refused with the least that can", async () => {
  const scene = inRepository("resources/scenes/arena.json");
  const attempt = (count) => spawnSync("hoophole-cli", ["export", scene, "--no-clips", "--triangles", `${count}`, "-o", scratchPath(".glb")], { encoding: "utf8" });
  const least = Number(/the least that it can have is (\d+)/.exec(attempt(10).stderr)[1]);
  assert.equal(attempt(least - 1).status, 1);
  const path = scratchPath(".glb");
  run("hoophole-cli", ["export", scene, "--no-clips", "--triangles", `${least}`, "-o", path]);
  assert.equal(trianglesOf((await load(path)).meshes), least);
});

test("each level of detail has far fewer triangles, on one rig and one atlas", async () => {
  const { meshes, materialOf, scene } = await load(exportScene(example("streetball"), [...smallMaps, "--only", "Hoop", "--lods", "3", "--atlas"]));
  const counts = [0, 1, 2, 3].map((level) => trianglesOf(meshes.filter(({ name }) => name.endsWith(`_LOD${level}`))));
  assert.equal(counts.reduce((a, b) => a + b), trianglesOf(meshes));
  assert.ok(counts.every((count, level) => count > 0 && (level === 0 || count < 0.65 * counts[level - 1])), `${counts}`);
  assert.equal(new Set(meshes.map(materialOf)).size, 1);
  assert.equal(scene.getObjectByName("Hoop_Net_LOD3").skeleton, scene.getObjectByName("Hoop_Net_LOD0").skeleton);
  assert.equal(scene.getObjectByName("Hoop").userData.hoophole.lodDistances.length, 3);
});

test("the hinge tilts the rim with its net, and a floor pivot moves nothing", async () => {
  const [plain, { scene }] = await Promise.all([[], ["--pivot", "floor"]].map((flags) => load(exportScene(example("default"), [...smallMaps, ...flags]))));
  const placeOf = (root, name) => root.getObjectByName(name).getWorldPosition(new Vector3());
  for (const name of ["Hoop_Rim", "Hoop_Knot_3_0", "Crate", "Ball"]) {
    assert.ok(placeOf(scene, name).distanceTo(placeOf(plain.scene, name)) < 1e-6, name);
  }
  const foot = placeOf(scene, "Hoop_Pivot");
  assert.ok(Math.abs(foot.y) < 1e-6 && Math.abs(foot.z + 0.23 + 0.05 + 0.04 + 0.03 + 1.6 + 0.065) < 0.002, `${foot.toArray()}`);
  assert.ok(Math.abs(placeOf(scene, "Crate_Pivot").y) < 1e-6);
  scene.getObjectByName("Hoop_RimHinge").rotation.x = 0.2;
  const drop = (name) => placeOf(plain.scene, name).y - placeOf(scene, name).y;
  assert.ok(drop("Hoop_Rim") > 0.04 && drop("Hoop_Knot_0_3") > 0.09 && Math.abs(drop("Hoop_RimPlate")) < 1e-6);
});
