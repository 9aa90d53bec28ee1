// Each profile is valid glTF, and the unreal one follows that engine's naming rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { URL, fileURLToPath } from "node:url";
import { Triangle, Vector3 } from "three";
import { MTLLoader } from "three/addons/loaders/MTLLoader.js";
import { readGlb } from "./support/glb.mjs";
import { exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";

const validator = fileURLToPath(new URL("validate.mjs", import.meta.url));
const city = { name: "City", type: "city", position: [15, 0, -15], params: { count: 40, size: 20 } };
const nestedHoles = [3, 1].map((radius) => ({ name: `Nested${radius}`, type: "hole", position: [-9, 0, 9], params: { radius } }));

/** Closed, and with no corner in front of any face. */
function isConvex({ vertices, indices }) {
  const corners = Array.from({ length: vertices.length / 3 }, (_, at) => new Vector3().fromArray(vertices, 3 * at));
  const openness = new Vector3();
  for (let first = 0; first < indices.length; first += 3) {
    const face = new Triangle(...Array.from(indices.subarray(first, first + 3), (at) => corners[at]));
    const normal = face.getNormal(new Vector3());
    openness.addScaledVector(normal, face.getArea());
    if (corners.some((corner) => corner.clone().sub(face.a).dot(normal) > 1e-4)) {
      return false;
    }
  }
  return openness.length() < 1e-4;
}

for (const level of levels) {
  const scene = { objects: [...level.scene.objects, city, ...nestedHoles] };

  for (const profile of ["generic", "godot", "unreal", "unity"]) {
    test(`${level.name}: the Khronos validator has nothing against the ${profile} profile`, () => {
      const path = exportScene(scene, ["--profile", profile]);
      assert.equal(run("node", [validator, path]), "");
      assert.equal(readGlb(path).json.extensionsRequired, undefined);
      const other = exportScene(scene, ["--profile", profile, "--uncut", "--record", "1", "--no-clips"], scratchPath(".gltf"));
      assert.equal(run("node", [validator, other]), "");
      assert.equal(run("node", [validator, exportScene(scene, ["--profile", profile, "--only", "Hoop"])]), "");
    });
  }

  test(`${level.name}: every unreal proxy is convex and named after a mesh, and every mesh has one`, () => {
    const file = readGlb(exportScene(scene, ["--profile", "unreal", "--no-clips"]));
    const meshNameOf = ({ mesh }) => file.json.meshes[mesh].name;
    const meshNodes = file.nodes.filter(({ mesh, skin }) => mesh !== undefined && skin === undefined);
    const proxies = meshNodes.filter(({ name }) => name.startsWith("UCX_"));
    const drawn = new Set(meshNodes.filter((node) => !proxies.includes(node)).map(meshNameOf));
    for (const proxy of proxies) {
      assert.equal(meshNameOf(proxy), proxy.name);
      assert.ok(isConvex(file.triangles(proxy.mesh)), proxy.name);
    }
    assert.deepEqual(new Set(proxies.map(({ name }) => /^UCX_(.+)_\d{2,}$/.exec(name)[1])), drawn);
    assert.ok(!isConvex(file.triangles(meshNodes.find(({ name }) => name === "Hoop_Rim").mesh)));
  });
}

test("three.js shows an OBJ in the colour that was chosen", () => {
  const path = exportScene({ objects: [{ name: "Hoop", type: "hoop", params: { rimColor: "#ff5900" } }] }, [], scratchPath(".obj"));
  const library = new MTLLoader().parse(readFileSync(path.replace(/obj$/, "mtl"), "utf8"), "");
  const rim = Object.keys(library.materialsInfo).find((name) => name.startsWith("Rim"));
  assert.equal(library.create(rim).color.getHexString(), "ff5900");
});
