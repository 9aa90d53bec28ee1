// What tests/runtime/replay.c does, with the web package.
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";
import { World } from "../../../build/web/package/dist/index.js";

const world = await World.load(readFileSync(process.argv[2]));
const types = ["contact", "score", "consumed", "defeated", "respawned", "lost", "takenOver", "handedBack", "falling", "grown", "impact"];
const digest = (hash, numbers) => new Uint32Array(numbers.buffer).reduce((sum, word) => Math.imul(sum ^ word, 16777619) >>> 0, hash);

const motionOf = (object) => Float64Array.of(...object.position, ...object.rotation, ...object.velocity, ...object.spin);

if (process.argv[3] === "--motion") {
  for (let second = 0; second < 60; ++second) {
    for (let step = 0; step < world.stepRate; ++step) world.step();
    console.log(`${world.objects.filter(({ present }) => present).map(motionOf).reduce(digest, 2166136261)}`);
  }
} else if (process.argv[3] === "--guests") {
  const [collider, body] = [{ restitution: 0.5, friction: 0.5 }, { mass: 20, restitution: 0.5, friction: 0.5 }];
  const lifted = { position: [0, 1, 2], velocity: [0, 0.25, 0] };
  const hand = { position: [0.08, 3.5, -6], rotation: [0, 0, 0, 1], velocity: [0, -3, 0] };
  const ramp = world.addGuest({ position: [0, 1.5, 0] }, { ...collider, shapes: [{ type: "mesh", points: [-2, 0, -2, -2, 0, 2, 2, 1, 0] }] });
  const lift = world.addGuest(lifted, { ...collider, shapes: [{ type: "box", size: [1.5, 0.25, 1.5] }] });
  const bodies = [
    { type: "box", size: [0.3, 0.6, 0.4] },
    { type: "sphere", radius: 0.3 },
    { type: "capsule", radius: 0.3, height: 0.6 },
    { type: "cylinder", radius: 0.3, height: 0.6 },
    { type: "hull", points: [0, 0.4, 0, -0.3, -0.3, -0.3, 0.3, -0.3, -0.3, 0, -0.3, 0.4] },
  ].map((shape, index) => {
    const motion = { position: [-4, 0.3, index - 2], velocity: [3, 0, 0] };
    return { motion, guest: world.addGuest(motion, { ...body, shapes: [shape] }) };
  });
  const everything = [...world.objects, ramp, lift, ...bodies.map(({ guest }) => guest)];
  let hash = 2166136261;
  for (let step = 0; step < 8 * 60; ++step) {
    if (step < 30) world.object("Ball").hold(hand);
    else if (step === 30) world.object("Ball").release();
    lift.place(lifted);
    world.step();
    hand.position[1] -= 0.05;
    lifted.position[1] += 0.25 / 60;
    for (const { motion, guest } of bodies.filter(({ guest }) => guest.present)) {
      const { linear, angular } = guest.impulse;
      motion.velocity[0] += linear[0] / 20 + (3 - motion.velocity[0]) / 10;
      motion.position[0] += motion.velocity[0] / 60;
      guest.place(motion);
      hash = digest(hash, Float64Array.of(...linear, ...angular));
    }
    hash = everything.filter(({ present }) => present).map(motionOf).reduce(digest, hash);
    if (step < 30) hash = digest(hash, world.object("Hoop").knotPoses());
    if (step % 60 === 59) console.log(`${hash}`);
  }
} else if (process.argv[3]) {
  const numbers = new Float64Array(new Uint8Array(readFileSync(process.argv[3])).buffer);
  for (let at = 0; at < numbers.length; at += 21) {
    const part = (from, count) => numbers.subarray(at + from, at + from + count);
    const [ball, hoop] = ["Ball", "Hoop"].map((name) => world.object(numbers[at + 20] === 0 ? name : `${name}2`));
    ball.throw({ position: part(0, 3), rotation: part(3, 4), velocity: part(7, 3), spin: part(10, 3) });
    hoop.moveTo({ position: part(13, 3), rotation: part(16, 4) }, 0.3);
    let hash = 2166136261;
    for (let step = 0; step < 40; ++step) {
      world.step();
      hash = digest(digest(hash, motionOf(ball)), hoop.knots());
    }
    console.log(`${hash}`);
  }
} else {
  for (let step = 0; step < 20 * world.stepRate; ++step) {
    world.step().forEach(({ type, object, other }) => console.log(`${step} ${types.indexOf(type)} ${object.name} ${other.name}`));
  }
}
