// Rapier, from the export's colliders and triggers, calls the same shots made and missed as our own simulation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MathUtils, Vector3 } from "three";
import * as rapier from "./engines/rapier.mjs";
import { readColliders } from "./support/colliders.mjs";
import { exportScene, simulate } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";

const gravity = 9.81;
const seconds = 3;
/** The ball is on the net's layer, and passes through it. */
const netless = { layer: 8, hoopParams: { netColumns: 3, netRows: 2, netSubsteps: 1 }, perRun: 45 };
/** A shot is clear when our simulation gives it the same result with its aim this far off in any of these ways. */
const nudges = [
  [0.03, 0],
  [-0.03, 0],
  [0, 0.03],
  [0, -0.03],
];

function randomShot({ rimRadius }) {
  const between = (least, most) => least + (most - least) * MathUtils.seededRandom();
  const [range, bearing] = [between(2.5, 7), between(-1.2, 1.2)];
  const [error, way] = [2.2 * rimRadius * between(0, 1) ** 1.5, between(0, 2 * Math.PI)];
  return {
    from: [range * Math.sin(bearing), -0.9, range * Math.cos(bearing)],
    aim: [error * Math.sin(way), error * Math.cos(way)],
    rise: between(0.2, 0.4) * range,
  };
}

function throwOf(level, { from, aim, rise }, [dx, dz] = [0, 0]) {
  const start = level.point(...from);
  const time = Math.sqrt((2 * (rise - from[1])) / gravity) + Math.sqrt((2 * rise) / gravity);
  const velocity = level.point(aim[0] + dx, 0, aim[1] + dz).sub(start).divideScalar(time);
  return { start, velocity: velocity.setY(velocity.y + (gravity * time) / 2) };
}

/** Whether each throw scores. One run holds several, each with a hoop of its own far from the others. */
function ourResults(level, throws, { hoopParams, layer, perRun }) {
  const params = { ...level.hoop.params, faceTextureWidth: 16, ...hoopParams };
  const made = [];
  while (made.length < throws.length) {
    const batch = throws.slice(made.length, made.length + perRun);
    const objects = batch.flatMap(({ start, velocity }, index) => {
      const shifted = (point) => [point.x + 60 * index, point.y, point.z];
      return [
        { ...level.hoop, name: `Hoop${index}`, position: shifted(level.point(0, 0, 0)), params },
        { name: `Ball${index}`, type: "ball", position: shifted(start), params: { velocity: [...velocity], layer } },
      ];
    });
    const { events } = simulate({ world: level.scene.world, objects }, seconds);
    made.push(...batch.map((_, index) => events.some(({ type, object }) => type === "score" && object === `Ball${index}`)));
  }
  return made;
}

for (const level of levels) {
  test(`${level.name}: Rapier agrees on 98% of clear makes and misses`, async (context) => {
    MathUtils.seededRandom(1);
    const shots = Array.from({ length: 270 }, () => randomShot(level));
    const throws = shots.map((shot) => throwOf(level, shot));
    const made = ourResults(level, throws, { layer: 0, perRun: 6 });
    // Screening needs no net, which only catches what has already gone in.
    const nudged = nudges.map((nudge) => ourResults(level, shots.map((shot) => throwOf(level, shot, nudge)), netless));
    const clear = [...shots.keys()].filter((index) => nudged.every((results) => results[index] === made[index]));

    const throwBall = await rapier.open(readColliders(exportScene(level.scene, ["--no-clips", "--only", "Hoop", "--only", "Ball"]), "khr"), 240);
    const agreed = clear.filter((index) => {
      const { scores } = throwBall(throws[index].start, new Vector3().copy(throws[index].velocity), seconds);
      return scores === Number(made[index]);
    });
    const makes = clear.filter((index) => made[index]).length;
    context.diagnostic(`${agreed.length} of ${clear.length} agree; ${makes} are makes`);
    assert.ok(clear.length >= 200 && makes >= 50 && clear.length - makes >= 50);
    assert.ok(agreed.length >= 0.98 * clear.length);
  });
}
