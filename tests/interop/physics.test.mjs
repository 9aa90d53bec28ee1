// Engines that we did not write play the export, from the file's colliders alone.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Vector3 } from "three";
import * as babylon from "./engines/babylon.mjs";
import * as jolt from "./engines/jolt.mjs";
import * as rapier from "./engines/rapier.mjs";
import { readColliders } from "./support/colliders.mjs";
import { exportScene, scratchPath, simulate } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";
import { trialsFor } from "./support/trials.mjs";

const stepRate = 120;

for (const level of levels) {
  const generic = exportScene(level.scene, ["--no-clips"]);
  const unreal = exportScene(level.scene, ["--no-clips", "--profile", "unreal"]);
  const { ball } = readColliders(generic, "khr");

  for (const [name, engine, colliders] of [
    ["Rapier", rapier, readColliders(generic, "khr")],
    ["Jolt", jolt, readColliders(generic, "khr")],
    ["Babylon.js with Havok", babylon, readColliders(generic, "khr")],
    ["Rapier, from the OMI colliders", rapier, readColliders(generic, "omi")],
    ["Rapier, from the unreal profile", rapier, { ...readColliders(unreal, "unreal"), ball }],
  ]) {
    test(`${level.name} in ${name}`, async (context) => {
      const throwBall = await engine.open(colliders, stepRate);
      for (const trial of trialsFor(level)) {
        await context.test(trial.name, () => trial.check(throwBall(trial.start, trial.velocity, trial.seconds).path));
      }
    });
  }

  test(`${level.name}: triggers report a score and a swallow, and nothing else`, async () => {
    const throwBall = await rapier.open(readColliders(generic, "khr"), stepRate);
    const drop = (start) => throwBall(start, new Vector3(), 1.2).triggers;
    const { triggers, scores } = throwBall(level.point(0.05, 0.5, 0), new Vector3(), 1.2);
    // Under a low hoop it rebounds into the score trigger.
    assert.deepEqual([...new Set(triggers), scores], ["Hoop_EntryTrigger", "Hoop_ScoreTrigger", 1]);
    assert.deepEqual(drop(level.point(0, 0.5, level.rimRadius + 0.14)), []);
    assert.deepEqual(drop(new Vector3(level.holes[0].x, 0.5, level.holes[0].z)), ["Hole1_ConsumeTrigger"]);
  });

  test(`${level.name}: at 60 Hz every dunk at 25 m/s scores, and no ball from below`, async () => {
    const throwBall = await rapier.open(readColliders(generic, "khr"), 60);
    for (let trial = 0; trial < 20; ++trial) {
      assert.equal(throwBall(level.point(0.03, 0.6 + 0.021 * trial, 0), new Vector3(0, -25, 0), 0.1).scores, 1);
      const { scores, triggers } = throwBall(level.point(0.03, -1.2, 0), new Vector3(0, 5.5 + 0.1 * trial, 0), 1.6);
      assert.ok(scores === 0 && triggers.join().includes("Hoop_EntryTrigger,Hoop_ScoreTrigger"), `${triggers}`);
    }
  });

  test(`${level.name}: with Rapier's internal edges fixed, a ball rolls past a hole without a hop`, async () => {
    const throwBall = await rapier.open(readColliders(generic, "khr"), 60);
    const [{ x, z, radius }] = level.holes;
    for (let angle = 0; angle < 6; angle += 0.5) {
      const outward = new Vector3(Math.cos(angle), 0, Math.sin(angle));
      const onward = new Vector3(-outward.z, 0, outward.x);
      const start = new Vector3(x, 0.12, z).addScaledVector(outward, radius + 2.5).addScaledVector(onward, -3);
      // Rapier's soft contact lets it sink 3 mm in its first step.
      assert.ok(throwBall(start, onward.multiplyScalar(5), 1.5).path.every(({ y }) => y > 0.115 && y < 0.122));
    }
  });
}

test("a ball rebounds from a loose prop and from the ground as in the preview, and a prop does not bounce", async () => {
  const scene = {
    world: { airDensity: 0 },
    objects: [
      { name: "Ground", type: "ground" },
      { name: "Crate", type: "prop", position: [10, 0.5, 0], params: { size: [1, 1, 1], mass: 500 } },
      { name: "Thrown", type: "ball", position: [10, 0.7, 1], params: { velocity: [0, 1, -8] } },
      { name: "Ball", type: "ball", position: [0, 1, 0] },
      { name: "Dropped", type: "prop", position: [-10, 1.3, 0] },
    ],
  };
  const played = await rapier.playBodies(readColliders(exportScene(scene), "khr"), 240, 0.75);
  const { trace } = simulate(scene, 0.75, ["--trace"]);
  for (const [name, axis, speed] of [["Thrown", 2, 8 * 0.88 * 0.75], ["Ball", 1, Math.sqrt(2 * 9.81 * 0.88) * 0.88 * 0.9], ["Dropped", 1, 0]]) {
    const inRapier = Math.max(...played.map((velocities) => velocities[name].getComponent(axis)));
    const inPreview = Math.max(...trace.map(({ objects }) => objects[name].velocity[axis]));
    assert.ok(Math.abs(inRapier - speed) < 0.25 && Math.abs(inPreview - speed) < 0.25, `${name}: ${inRapier} and ${inPreview} m/s, and not ${speed}`);
  }
});

test("a flat piece of a model stops a ball, in Rapier and in the preview", async () => {
  const model = scratchPath(".obj");
  const post = "v -1 0 0\nv -0.9 0 0\nv -1 0 0.1\nv -1 2 0\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n";
  writeFileSync(model, `${post}v -0.9 1 -1\nv -0.9 1 1\nv 1 1 1\nv 1 1 -1\nf 5 6 7 8\n`);
  const shelf = { name: "Shelf", type: "prop", params: { model, modelPivot: "file", fixed: true } };
  const scene = { objects: [shelf, { name: "Ball", type: "ball", position: [0.3, 1.5, 0] }] };
  const { path } = (await rapier.open(readColliders(exportScene(scene), "khr"), stepRate))(new Vector3(0.3, 1.5, 0), new Vector3(), 1);
  const heights = simulate(scene, 1, ["--trace"]).trace.map(({ objects }) => objects.Ball.position[1]);
  for (const lowest of [Math.min(...path.map(({ y }) => y)), Math.min(...heights)]) {
    assert.ok(Math.abs(lowest - 1.125) < 0.03, `the ball comes down to ${lowest} m`);
  }
});

test("overlapping wells have no wall between them", async () => {
  const [, { scene, holes }] = levels;
  const throwBall = await rapier.open(readColliders(exportScene(scene, ["--no-clips"]), "khr"), stepRate);
  const [from, to] = holes.map(({ x, z }) => new Vector3(x, -1, z));
  const { path } = throwBall(from, to.clone().sub(from).multiplyScalar(2.5), 0.5);
  assert.ok(path.at(-1).setY(-1).distanceTo(from.clone().lerp(to, 1.25)) < 1e-3);
});

test("uncut ground bears a ball over a hole, whose well is kinematic", async () => {
  const [{ scene, holes }] = levels;
  const colliders = readColliders(exportScene(scene, ["--no-clips", "--uncut"]), "khr");
  const start = new Vector3(holes[0].x, 0.125, holes[0].z);
  assert.ok((await rapier.open(colliders, stepRate))(start, new Vector3(), 1).path.at(-1).distanceTo(start) < 0.02);
  assert.ok(colliders.fixed.find(({ name }) => name === "Hole1_WellCollider_01").motion.isKinematic);
});
