// Blender writes models, and our exports of them must have the poses and the tangents that Blender itself works out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { readGlb } from "./support/glb.mjs";
import { exportScene, inRepository, run, scratchPath } from "./support/hoophole.mjs";

const stem = scratchPath("");
const script = inRepository("tests/interop/blender/write_models_with_rigs.py");
const report = JSON.parse(/^REPORT (.*)$/m.exec(run("blender", ["-b", "--factory-startup", "--python-exit-code", "1", "-P", script, "--", stem]))[1]);

/** Each corner of each triangle of the model, as it is exported. */
function cornersOf(model, flags = []) {
  const file = readGlb(exportScene({ objects: [{ name: "P", type: "prop", params: { model, modelPivot: "file", collider: "box" } }] }, flags));
  const { attributes, indices } = file.json.meshes[file.nodes.find(({ name }) => name === "P_Body").mesh].primitives[0];
  const [positions, tangents] = [attributes.POSITION, attributes.TANGENT].map((accessor) => (accessor === undefined ? [] : file.values(accessor)));
  const vertices = [...file.values(indices)];
  const positionAt = (corner) => new Vector3().fromArray(positions, 3 * vertices[corner]);
  return vertices.map((vertex, corner) => ({
    position: positionAt(corner),
    centre: [0, 1, 2].reduce((sum, other) => sum.addScaledVector(positionAt(corner - (corner % 3) + other), 1 / 3), new Vector3()),
    tangent: new Vector3().fromArray(tangents, 4 * vertex),
    sign: tangents[4 * vertex + 3],
  }));
}

const isAt = (point, expected) => point.distanceTo(new Vector3(...expected)) < 1e-4;

for (const [format, vertices] of Object.entries(report.rigVertices)) {
  test(`two rigs in one ${format} arrive in the poses that they were stored in`, () => {
    const corners = cornersOf(`${stem}-rigs.${format}`);
    assert.equal(corners.length, 72);
    for (const vertex of vertices) {
      assert.ok(corners.some(({ position }) => isAt(position, vertex)), `no vertex is at ${vertex}`);
    }
  });
}

for (const [name, ...flags] of [["head.glb"], ["head.glb", "--lightmap-uvs"], ["head.fbx"], ["head-with-tangents.glb"], ["head-with-tangents.fbx"]]) {
  test(`${[name, ...flags].join(" ")} has Blender's MikkTSpace tangents at every corner`, () => {
    const corners = cornersOf(`${stem}-${name}`, flags);
    assert.equal(corners.length, report.headCorners.length);
    for (const { centre, position, tangent, sign } of report.headCorners) {
      const ours = corners.find((corner) => isAt(corner.centre, centre) && isAt(corner.position, position));
      assertNear(ours.tangent, new Vector3(...tangent), 2e-3, `the tangent at ${position}`);
      assert.equal(ours.sign, sign);
    }
  });
}
