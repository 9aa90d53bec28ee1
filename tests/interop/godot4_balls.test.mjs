// The add-on's balls in Godot 4, against the preview's own simulation and its shot map.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MathUtils, Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, engines } from "./support/godot4.mjs";
import { shotMap, simulate } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";

const [level] = levels;
const ground = { name: "Ground", type: "ground", position: [1, 0, -2], rotation: [0, 10, 0] };
const withBall = (position, params, ...others) => ({
  objects: [ground, level.hoop, { name: "Ball", type: "ball", position: [...position], rotation: [20, 70, 0], params }, ...others],
});
const freeThrow = level.point(0.8, -0.92, 4.2);
const backspin = level.direction(3, 0, -0.57);
const scenes = {
  drop: withBall([8, 1.92, 8], {}),
  curve: withBall([8, 1, 8], { velocity: [6, 7, 2], spin: [2, 9, -3] }),
  moon: { ...withBall([8, 1, 8], { velocity: [2, 1, 0], restitution: 0.5, radius: 0.2 }), world: { gravity: 1.62, airDensity: 0 } },
  court: withBall([-9, 0.5, 0], { velocity: [7, 0, 0] }, { name: "Court", type: "court", params: { restitution: 0.6, friction: 0.3 } }),
  crate: withBall([8, 0.3, 8], { velocity: [9, 0, 0] }, { name: "Crate", type: "prop", position: [9, 0.3, 8], params: { mass: 500 } }),
  shots: withBall(freeThrow, { spin: [...backspin] }),
};
const project = new Project();
Object.entries(scenes).forEach(([name, scene]) => project.add(name, scene, ["--no-clips"]));
project.import();

const previewOf = (name, seconds) => simulate(scenes[name], seconds, ["--trace"]).trace.map((frame) => frame.objects.Ball.position).slice(-60 * seconds);

const { shots } = shotMap(scenes.shots, ["--angles", "36:66:20", "--speeds", "7:8.8:25"]);
const heading = level.point(0, 0, 0).sub(freeThrow).setY(0).normalize();
const velocities = shots.map(({ angle, speed }) => {
  const radians = MathUtils.degToRad(angle);
  return [...heading.clone().multiplyScalar(speed * Math.cos(radians)).setY(speed * Math.sin(radians))];
});

for (const engine of engines) {
  const play = (trial, job) => project.play("balls", trial, job, { engine });

  for (const name of ["drop", "curve", "moon", "court", "crate"]) {
    test(`${engine}: the exported throw follows the preview for 3 s: ${name}`, () => {
      const preview = previewOf(name, 3);
      play("follow", { level: name, frames: 180 }).forEach((point, frame) =>
        assertNear(new Vector3(...point), new Vector3(...preview[frame]), 2e-5, `in frame ${frame} the ball`),
      );
    });
  }

  test(`${engine}: 500 shots end as the shot map says`, (context) => {
    const results = play("shoot", { level: "shots", velocities, spin: [...backspin.clone().multiplyScalar(2 * Math.PI)] });
    const outcomeOf = ({ scores, roles }) => {
      if (scores === 0) {
        return roles.includes("rim") ? "rim-out" : "miss";
      }
      return roles.length === 0 ? "swish" : roles[0] === "backboard" ? "bank" : "rim-in";
    };
    const count = (holds) => shots.filter(holds).length;
    const agreed = count(({ made }, index) => results[index].scores === Number(made));
    const alike = count(({ outcome }, index) => outcomeOf(results[index]) === outcome);
    const offTheRim = count(({ outcome }) => outcome.startsWith("rim"));
    context.diagnostic(`${agreed} agree, ${alike} in the same way; ${count(({ made }) => made)} are made, ${offTheRim} off the rim`);
    assert.ok(shots.length === 500 && offTheRim >= 150);
    assert.ok(agreed === 500 && alike >= 498);
  });

  test(`${engine}: at up to 100 m/s no ball passes the board, the rim, the ground or the game's own thin wall`, () => {
    assert.deepEqual(play("hurl", { level: "drop" }), { backboard: 20, rim: 20, surface: 20, body: 20 });
  });

  test(`${engine}: spawned balls are thrown at a target, and bounce off each other`, () => {
    const { misses, scores, impossible, afterCollision } = play("spawn_and_aim", { level: "drop" });
    assert.ok(Math.max(...misses) < 0.005, `${misses}`);
    assert.deepEqual([misses.length, scores, impossible], [8, 8, false]);
    const share = (1 + 0.88 * 0.88) / 2;
    assertNear(new Vector3(...afterCollision), new Vector3(10 * (1 - share), 10 * share, 0), 0.01, "the pair of speeds");
  });

  test(`${engine}: balls that are spawned at one point spread out over the ground`, () => {
    const heights = play("crowd", { level: "drop" });
    assert.ok(heights.every((height) => height > 0.11 && height < 0.6), `${heights}`);
  });

  test(`${engine}: a ball is a rigid body among the game's own`, () => {
    const report = play("among_own_bodies", { level: "drop" });
    assert.ok(Math.abs(report.kickedSpeed - 3 / 0.6) < 0.05, "an impulse wakes it, and gives it its speed");
    assert.ok(report.hop < 0.002 && report.rolled > 3, "it rolls over the seams of a triangle mesh");
    assert.ok(Math.abs(report.momentum - 0.6 * 10) < 0.01 && report.boxSpeed > 3, "it pushes a box, and momentum is kept");
    assert.ok(report.heightAfterFloorWent < 0.2, "it wakes when its floor is freed");
    assert.deepEqual([report.slept, report.enteredArea, report.enteredBody, report.passedException], [true, true, true, true]);
    assert.ok(Math.abs(report.grownHeight - 0.3) < 0.005, "its radius can be changed");
  });
}
