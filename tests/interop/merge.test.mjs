// A merged export has few draw calls and nodes, and looks, tilts and swings like one that is not merged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGlb } from "./support/glb.mjs";
import { example, exportScene } from "./support/hoophole.mjs";
import { complaintsAbout } from "./support/khronos.mjs";
import { loadInThree, poseAt, verticesOf } from "./support/three_loader.mjs";

const smallMaps = { wearTextureSize: 64, faceTextureWidth: 64 };
const hoopWith = (params) => ({ objects: [{ name: "Hoop", type: "hoop", position: [1, 3.05, 2], rotation: [0, 40, 0], params: { ...params, ...smallMaps } }] });
const styleOf = (name) => example(name).objects.find(({ type }) => type === "hoop").params;
const arena = hoopWith(styleOf("arena"));
const atlas = ["--atlas", "--atlas-size", "128"];
const namesOf = (meshes) => meshes.map(({ name }) => name).sort();

/** Every corner of every triangle, to a tenth of a millimetre, in an order that does not depend on the meshes. */
function cornersOf(meshes) {
  return meshes.flatMap((mesh) => {
    const vertices = verticesOf(mesh).map((vertex) => [...vertex].map((value) => Math.round(1e4 * value)).join());
    return Array.from(mesh.geometry.index.array, (index) => vertices[index]);
  }).sort();
}

test("with an atlas, a hoop of any style takes three draw calls, or two with no hinge", async () => {
  const mixtures = ["none", "pole", "wall", "round", "gooseneck", "stanchion"].map((support, index) => ({
    ...styleOf(index % 2 ? "arena" : "streetball"),
    support,
    rimMount: "breakaway",
    netStyle: ["plain", "braided", "chain"][index % 3],
    backboardMaterial: ["glass", "steel", "wood"][index >> 1],
  }));
  for (const params of [{}, ...["default", "arena", "streetball", "arcade"].map(styleOf), ...mixtures]) {
    const path = exportScene(hoopWith(params), ["--merge", "--no-clips", ...atlas]);
    assert.deepEqual(await complaintsAbout(path), []);
    const hinged = params.rimMount === "breakaway" ? ["Hoop_Backboard"] : [];
    assert.deepEqual(namesOf((await loadInThree(path)).meshes), [...hinged, "Hoop_Net", "Hoop_Rim"], JSON.stringify(params));
  }
});

test("with no atlas, no two meshes of one rigid part have the same material", async () => {
  const [apart, merged] = await Promise.all([[], ["--merge"]].map((flags) => loadInThree(exportScene(arena, ["--no-clips", ...flags]))));
  const pairsOf = ({ meshes }) => meshes.map(({ parent, material }) => `${parent.name} ${material.name}`).sort();
  assert.ok(merged.meshes.length < apart.meshes.length);
  assert.deepEqual(pairsOf(merged), [...new Set(pairsOf(apart))]);
});

test("every triangle is where it was: at rest, with the hinge tilted, and in a clip", async () => {
  const both = await Promise.all([[], ["--merge"]].map((flags) => loadInThree(exportScene(arena, [...atlas, ...flags]))));
  const tilt = ({ scene }) => {
    scene.getObjectByName("Hoop_RimHinge").rotation.x = 0.3;
    scene.updateMatrixWorld(true);
  };
  let before;
  for (const change of [() => {}, tilt, (gltf) => poseAt(gltf, "Swish", 0.3)]) {
    both.forEach(change);
    const [apart, merged] = both.map(({ meshes }) => cornersOf(meshes).join(" "));
    assert.ok(merged === apart && merged !== before);
    before = merged;
  }
});

test("all that is left of the nodes is the object, its hinge, meshes, rig and colliders", () => {
  const nodesWith = (...flags) => readGlb(exportScene(arena, ["--merge", "--no-clips", ...atlas, ...flags])).json.nodes;
  const others = nodesWith("--no-colliders").map(({ name }) => name).filter((name) => !name.startsWith("Hoop_Knot_"));
  assert.deepEqual(others.sort(), ["Hoop", "Hoop_Backboard", "Hoop_Net", "Hoop_NetRig", "Hoop_Rim", "Hoop_RimHinge"]);
  const isCollider = ({ name }) => /Collider|Trigger/.test(name);
  const colliders = readGlb(exportScene(arena, ["--no-clips"])).json.nodes.filter(isCollider);
  assert.deepEqual(namesOf(nodesWith().filter(isCollider)), namesOf(colliders));
  assert.equal(nodesWith().length, 6 + 84 + colliders.length);
});

test("each level of detail has three meshes, in every profile", async () => {
  for (const profile of ["generic", "godot", "unreal", "unity"]) {
    const path = exportScene(arena, ["--merge", "--no-clips", "--lods", "2", "--profile", profile, ...atlas]);
    assert.deepEqual(await complaintsAbout(path), []);
    const names = namesOf((await loadInThree(path)).meshes);
    const drawn = names.filter((name) => !/^UCX_|colonly$/.test(name));
    assert.deepEqual(drawn, ["Backboard", "Net", "Rim"].flatMap((part) => [0, 1, 2].map((level) => `Hoop_${part}_LOD${level}`)), profile);
  }
});

test("in the unreal profile, each collision mesh is named after the merged mesh that it moves with", () => {
  const [apart, merged] = [[], ["--merge"]].map((flags) => namesOf(readGlb(exportScene(arena, ["--no-clips", "--profile", "unreal", ...atlas, ...flags])).nodes));
  const countOf = (names, parts) => names.filter((name) => new RegExp(`^UCX_Hoop_(${parts})_\\d+$`).test(name)).length;
  assert.equal(countOf(merged, "Rim"), countOf(apart, "Rim|Bracket"));
  assert.equal(countOf(merged, "Backboard"), countOf(apart, "Backboard|Support"));
  assert.equal(countOf(merged, "\\w+"), countOf(merged, "Rim|Backboard"));
});

test("a prop, a city's props and their instances each become one primitive", () => {
  const scene = { objects: [{ name: "Car", type: "prop", params: { tier: "car" } }, { name: "City", type: "city", params: { count: 40, size: 20 } }] };
  for (const flags of [[], ["--instancing"]]) {
    const { json, nodes } = readGlb(exportScene(scene, ["--merge", "--no-colliders", ...atlas, ...flags]));
    assert.ok(json.meshes.every(({ primitives }) => primitives.length === 1));
    assert.deepEqual(namesOf(nodes.filter(({ parent }) => parent.name === "Car")), ["Car_Body"]);
  }
});
