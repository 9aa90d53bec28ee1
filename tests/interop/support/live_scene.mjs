// hoophole/three from the installed package, in Node.
import { readFileSync } from "node:fs";
import { Texture } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { exportScene } from "./hoophole.mjs";
import { addThree, importInGame } from "./web.mjs";

addThree();
export const { World } = await importInGame("hoophole");
export const { LiveScene } = await importInGame("hoophole/three");

export async function openLive(scene, args = [], options = {}) {
  const bytes = new Uint8Array(readFileSync(exportScene(scene, ["--no-clips", ...args])));
  const loader = new GLTFLoader().register(() => ({ name: "noImages", loadTexture: async () => new Texture() }));
  return LiveScene.bind(await World.load(bytes), await loader.parseAsync(bytes.buffer, ""), options);
}

export function meshesOf({ root }) {
  const meshes = [];
  root.traverse((node) => node.isMesh && meshes.push(node));
  return meshes;
}
