// The nodes that an export has only for Blender do no harm in three.js and Babylon.js. The tests of Godot 3, Godot 4,
// Assimp and Qt Quick 3D check the same.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AppendSceneAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import "@babylonjs/core/Materials/standardMaterial.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { makeScene } from "./engines/babylon.mjs";
import { exportScene } from "./support/hoophole.mjs";
import { assertSwishes, scene, time, ways } from "./support/swish.mjs";
import { loadInThree, poseAt, verticesOf } from "./support/three_loader.mjs";

for (const [way, flags] of Object.entries(ways)) {
  const path = exportScene(scene, flags);

  test(`${way}: three.js has one skinned mesh, with a bone for each knot`, async () => {
    const gltf = await loadInThree(path);
    assert.equal(Boolean(gltf.scene.getObjectByName("Hoop_Dot_01") && gltf.scene.getObjectByName("Hoop_NetRoot")), way === "helpers");
    const [net, ...others] = gltf.meshes.filter(({ isSkinnedMesh }) => isSkinnedMesh);
    assert.deepEqual([net.skeleton.bones.length, others], [84, []]);
    poseAt(gltf, "Swish", time);
    assertSwishes(verticesOf(net), 1e-5, way);
  });

  test(`${way}: Babylon.js has one skeleton, and poses the net with it`, async () => {
    const loaded = makeScene();
    await AppendSceneAsync(new Uint8Array(readFileSync(path)), loaded, { pluginExtension: ".glb", pluginOptions: { gltf: { skipMaterials: true } } });
    assert.equal(loaded.skeletons.length, 1);
    loaded.stopAllAnimations();
    loaded.getAnimationGroupByName("Swish").start().goToFrame(60 * time);
    const net = loaded.getMeshByName("Hoop_Net");
    net.skeleton.prepare(true);
    const posed = net.getPositionData(true);
    const toWorld = net.computeWorldMatrix(true);
    assertSwishes(Array.from({ length: posed.length / 3 }, (_, at) => Vector3.TransformCoordinates(Vector3.FromArray(posed, 3 * at), toWorld).asArray()), 1e-4, way);
    loaded.getEngine().dispose();
  });
}
