// A small game, made of the calls in docs/engines/web.md. A ball rolls down the game's own ramp, a character fetches it and
// dunks it, and a car drives over a hole. It saves to localStorage, and resumes from there in a fresh page.
/* global atob, btoa, document, localStorage, window */
import { World } from "hoophole";
import { LiveScene } from "hoophole/three";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import bytes from "./level.glb";

const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
renderer.shadowMap.enabled = true;
renderer.setSize(window.innerWidth, window.innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40, window.innerWidth / window.innerHeight);
camera.position.set(1, 6.5, 14);
camera.lookAt(0.5, 1, 0);
const sun = Object.assign(new THREE.DirectionalLight(0xffffff, 2.5), { castShadow: true });
sun.position.set(3, 10, 5);
Object.assign(sun.shadow.camera, { left: -10, right: 10, top: 10, bottom: -10 });
const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0x9ec7ee) }).add(sun, new THREE.HemisphereLight());

function part(geometry, color, x, y, z) {
  const mesh = Object.assign(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color })), { castShadow: true });
  mesh.position.set(x, y, z);
  return mesh;
}

const profile = new THREE.Shape().moveTo(0, 0).lineTo(0, 1.2).quadraticCurveTo(1, 0.05, 3, 0);
const ramp = part(new THREE.ExtrudeGeometry(profile, { depth: 1.5, bevelEnabled: false }), 0xb08040, -7, 0, -0.75);
const hand = part(new THREE.BoxGeometry(0.05, 0.05, 0.05), 0xffccaa, 0, 1.1, -0.5);
const character = new THREE.Group().add(part(new THREE.CapsuleGeometry(0.25, 1.3), 0x3355ff, 0, 0.9, 0));
character.position.set(0, 0, 2);
const carModel = new THREE.Group().add(part(new THREE.BoxGeometry(2.4, 0.6, 1.2), 0xdd2222, 0, 0.5, 0), part(new THREE.BoxGeometry(1.2, 0.45, 1.1), 0x222233, -0.2, 1, 0));
carModel.position.set(-7, 0, 4);
scene.add(ramp, character, carModel);

async function open() {
  const world = await World.load(bytes);
  const live = await LiveScene.bind(world, await new GLTFLoader().parseAsync(bytes.buffer, ""));
  scene.add(live.root);
  return live;
}

const live = await open();
const { world } = live;
const [ball, hoop] = [world.object("Ball"), world.object("Hoop")];
live.addGuest(ramp);
const player = live.addGuest(character, { shapes: "capsule", mass: 75, upright: true });
const car = live.addGuest(carModel, { shapes: "box", mass: 1200, clearance: 0.2 });
character.add(hand);
ball.teleport({ position: [-6.6, 1.2, 0] });
let game = { phase: "wait", jumpTime: 0, log: [] };

const saved = JSON.parse(localStorage.getItem("save"));
if (saved) {
  game = saved.game;
  world.restore(Uint8Array.from(atob(saved.state), (letter) => letter.charCodeAt(0)));
  if (ball.held) live.hold(ball, hand);
  hand.position.fromArray(saved.hand);
}

/** Returns whether it has arrived. */
function walkTo(x, z, seconds) {
  const way = new THREE.Vector3(x, character.position.y, z).sub(character.position);
  const left = way.length();
  character.position.add(way.clampLength(0, 3 * seconds));
  return left < 0.05;
}

const phases = {
  wait: () => ball.position[0] > -3 && "fetch",
  fetch(seconds) {
    walkTo(ball.position[0], ball.position[2] + 0.5, seconds);
    if (new THREE.Vector3(...ball.position).distanceTo(character.position) > 0.8) return false;
    live.hold(ball, hand);
    return "carry";
  },
  carry: (seconds) => walkTo(hoop.position[0] + 0.05, hoop.position[2] + 1.1, seconds) && "raise",
  raise: (seconds) => (hand.position.y += 4 * seconds) > 2.4 && "jump",
  jump(seconds) {
    const time = (game.jumpTime += seconds);
    character.position.y = Math.max(0, 4.6 * time - 4.9 * time * time);
    hand.position.z = -0.5 - 0.6 * THREE.MathUtils.smoothstep(time, 0.3, 0.47);
    hand.position.y -= time > 0.5 ? 3 * seconds : 0;
    if (ball.held && time > 0.7) ball.release();
    return time > 1 && "done";
  },
  done: () => false,
};

function frame(seconds) {
  if (!player.takenOver) game.phase = phases[game.phase](seconds) || game.phase;
  if (!car.takenOver) carModel.translateX(2.5 * seconds);
  for (const { type, object } of live.update(seconds)) {
    if (type === "score") world.object("Crate").spawn({ position: [-3, 4, -3] }).scale(2);
    if (!["contact", "impact"].includes(type)) game.log.push(`${type} ${object === car ? "car" : object.name}`);
  }
}

window.game = {
  play(seconds) {
    for (let count = 0; count < 90 * seconds; ++count) frame(1 / 90);
    live.update(0);
    renderer.render(scene, camera);
    return { ...game, isHeld: ball.held, isCarFalling: car.takenOver, isCarShown: carModel.visible, ball: ball.position, radius: world.object("Hole").radius };
  },
  save() {
    const state = btoa(Array.from(world.save(), (byte) => String.fromCharCode(byte)).join(""));
    localStorage.setItem("save", JSON.stringify({ game, hand: hand.position.toArray(), state }));
  },
  /** Opens the level beside this one, changes and draws it, and leaves it. */
  async visitLevel() {
    const other = await open();
    const copies = other.world.objects.flatMap((object) => [object.spawn({ position: [0, 1, 0] }), other.world.add({ position: [1, 1, 0] }, object.describe())]);
    for (const object of [...copies.slice(0, 6), other.world.object("Ball")]) {
      other.update(0);
      renderer.render(scene, camera);
      object.remove();
    }
    other.dispose();
    other.world.free();
  },
};
