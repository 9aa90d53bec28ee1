// hoophole/three from the installed package, in Node.
import { readFileSync } from "node:fs";
import { Box3, Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { exportScene } from "./hoophole.mjs";
import { addThree, importInGame } from "./web.mjs";

addThree();
export const { World } = await importInGame("hoophole");
export const { LiveScene, shapesOf } = await importInGame("hoophole/three");

export function bytesOf(scene, args = []) {
  return new Uint8Array(readFileSync(exportScene(scene, ["--no-clips", ...args])));
}

/** Node cannot decode pictures, so it loads none. */
export function parse(bytes) {
  return new GLTFLoader().register(() => ({ name: "noImages", loadTexture: async () => new Texture() })).parseAsync(bytes.buffer, "");
}

export async function bindBytes(bytes, options = {}) {
  return LiveScene.bind(await World.load(bytes), await parse(bytes), options);
}

export function openLive(scene, args = [], options = {}) {
  return bindBytes(bytesOf(scene, args), options);
}

export function meshesOf({ root }) {
  const meshes = [];
  root.traverse((node) => node.isMesh && meshes.push(node));
  return meshes;
}

/** Plays frames of 1/60 s, and calls `move` with the time before each. Returns the events. */
export function play(live, seconds, move = () => {}, frameRate = 60) {
  return Array.from({ length: Math.round(seconds * frameRate) }, (_, frame) => (move((frame + 1) / frameRate), live.update(1 / frameRate))).flat();
}

/** The first thing that a ray meets on its way down, from a height of 20 m. */
export function hitAt({ root }, x, z) {
  root.updateMatrixWorld();
  return new Raycaster(new Vector3(x, 20, z), new Vector3(0, -1, 0)).intersectObject(root).find(({ object }) => object.isMesh);
}

export function boundsOf(node) {
  node.updateWorldMatrix(true, false);
  node.updateMatrixWorld(true);
  return new Box3().setFromObject(node, true);
}
