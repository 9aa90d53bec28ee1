// What tests/runtime/replay.c does, with the web package.
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";
import { World } from "../../../build/web/package/dist/index.js";

const world = await World.load(readFileSync(process.argv[2]));
const types = ["contact", "score", "consumed", "defeated", "respawned", "lost"];
const digest = (hash, numbers) => new Uint32Array(numbers.buffer).reduce((sum, word) => Math.imul(sum ^ word, 16777619) >>> 0, hash);

const motionOf = (object) => Float64Array.of(...object.position, ...object.rotation, ...object.velocity, ...object.spin);

if (process.argv[3] === "--motion") {
  for (let second = 0; second < 60; ++second) {
    for (let step = 0; step < world.stepRate; ++step) world.step();
    console.log(`${world.objects.filter(({ present }) => present).map(motionOf).reduce(digest, 2166136261)}`);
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
