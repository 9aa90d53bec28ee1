import { readFileSync } from "node:fs";
import { AnimationMixer, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** Node cannot decode pictures, so it loads none. */
export async function loadInThree(path) {
  const loader = new GLTFLoader().register(() => ({ name: "noImages", loadTexture: async () => new Texture() }));
  const gltf = await loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "");
  gltf.scene.updateMatrixWorld(true);
  const meshes = [];
  gltf.scene.traverse((node) => node.isMesh && meshes.push(node));
  return { ...gltf, meshes };
}

export function poseAt({ scene, animations }, clipName, time) {
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations.find(({ name }) => name === clipName)).play();
  mixer.setTime(time);
  scene.updateMatrixWorld(true);
}

/** In world axes, as it is drawn now. */
export function verticesOf(mesh) {
  return Array.from({ length: mesh.geometry.attributes.position.count }, (_, at) => mesh.localToWorld(mesh.getVertexPosition(at, new Vector3())));
}
