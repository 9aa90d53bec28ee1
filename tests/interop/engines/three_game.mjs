// A game in the few lines that the manual gives, with a white sheet 1 m under its ground to catch the sun.
import { World } from "hoophole";
import { LiveScene } from "hoophole/three";
import { DirectionalLight, Mesh, MeshLambertMaterial, OrthographicCamera, PlaneGeometry, Scene, WebGLRenderer } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import bytes from "./level.glb";

const world = await World.load(bytes);
const live = await LiveScene.bind(world, await new GLTFLoader().parseAsync(bytes.buffer, ""));

const renderer = new WebGLRenderer({ preserveDrawingBuffer: true });
renderer.shadowMap.enabled = true;
renderer.setSize(401, 401);
globalThis.document.body.append(renderer.domElement);
const sun = new DirectionalLight(0xffffff, 3);
sun.position.set(0, 10, 0);
sun.castShadow = true;
const sheet = new Mesh(new PlaneGeometry(20, 20).rotateX(-Math.PI / 2).translate(0, -1, 0), new MeshLambertMaterial());
sheet.receiveShadow = true;
const scene = new Scene().add(live.root, sun, sheet);

globalThis.steerTo = (x, z) => {
  world.object("Hole").steerTo(x, z);
  for (let frame = 0; frame < 300; ++frame) live.update(1 / 60);
};

/** Looks straight down at a point, from half a metre above it. */
globalThis.brightnessAt = (x, y, z) => {
  const camera = new OrthographicCamera(-4, 4, 4, -4, 0, 50);
  camera.position.set(x, y + 0.5, z);
  camera.rotation.x = -Math.PI / 2;
  renderer.render(scene, camera);
  const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
  gl.readPixels(200, 200, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[0];
};
