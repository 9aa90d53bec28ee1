// One pose of a net, for other importers to match. The generic profile has an extra skin and `_Dot` nodes for Blender,
// and a merged export has neither, so each importer must show the same with and without them.
import assert from "node:assert/strict";
import { Vector3 } from "three";
import { exportScene } from "./hoophole.mjs";
import { levels } from "./levels.mjs";
import { loadInThree, poseAt, verticesOf } from "./three_loader.mjs";

export const scene = { objects: [{ ...levels[0].hoop, params: { rimMount: "breakaway", support: "pole" } }] };
/** Enough hoops like this one that any further net shares its vertices with theirs. */
export const hoopsLike = (hoop) => Array.from({ length: 16 }, (_, at) => ({ ...hoop, name: `Other${at}`, position: [-20 - 3 * at, 3.05, 9], rotation: [0, 143 - 9 * at, 0] }));
/** The same hoop after equal ones, whose mesh and keyframes it then shares. */
export const repeatedScene = { objects: [...hoopsLike(scene.objects[0]), ...scene.objects] };
export const time = 0.3;
export const ways = { helpers: [], merged: ["--merge"] };

const gltf = await loadInThree(exportScene(scene, ways.merged));
const net = gltf.scene.getObjectByName("Hoop_Net");
const rest = verticesOf(net);
poseAt(gltf, "Swish", time);
const expected = verticesOf(net);
assert.ok(expected.some((vertex, at) => vertex.distanceTo(rest[at]) > 0.03), "the net has swung");

/** Importers reorder vertices, so each is matched with its nearest. */
export function assertSwishes(vertices, tolerance, what) {
  const found = vertices.map((vertex) => new Vector3(...vertex));
  const gap = (from, to) => Math.max(...from.map((vertex) => Math.min(...to.map((other) => other.distanceTo(vertex)))));
  const worst = Math.max(gap(expected, found), gap(found, expected));
  assert.ok(worst < tolerance, `${what}: a vertex of the net is ${worst} m out`);
}
