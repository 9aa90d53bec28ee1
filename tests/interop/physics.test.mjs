// Engines that we did not write play the export, from the file's colliders alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import * as babylon from "./engines/babylon.mjs";
import * as jolt from "./engines/jolt.mjs";
import * as rapier from "./engines/rapier.mjs";
import { readColliders } from "./support/colliders.mjs";
import { exportScene } from "./support/hoophole.mjs";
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
    assert.deepEqual(drop(level.point(0.05, 0.5, 0)), ["Hoop_EntryTrigger", "Hoop_ScoreTrigger"]);
    assert.deepEqual(drop(level.point(0, 0.5, level.rimRadius + 0.14)), []);
    assert.deepEqual(drop(new Vector3(level.holes[0].x, 0.5, level.holes[0].z)), ["Hole1_ConsumeTrigger"]);
  });
}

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
