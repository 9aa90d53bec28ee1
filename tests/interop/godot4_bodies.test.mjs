// Balls and props are still RigidBody3Ds to a game in Godot 4. The expected values are those of plain mechanics.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, setups } from "./support/godot4.mjs";
import { ground } from "./support/piles.mjs";

const project = new Project();
const crate = { name: "Crate", type: "prop", position: [-6, 0.3, 6], params: { style: "block", size: [0.6, 0.6, 0.6], mass: 3 } };
const shelf = { name: "Shelf", type: "prop", position: [-10, 3, -10], params: { style: "block", size: [2, 0.2, 2], fixed: true } };
project.add("pair", { objects: [ground, { name: "Ball", type: "ball", position: [6, 0.12, 6] }, crate, shelf] }, ["--no-clips"]);
project.import();

const gravity = 9.81;
/** About Y, once the trial has doubled its mass: a thin shell's, and a cube's. */
const inertias = { Ball: (2 / 3) * 1.2 * 0.12 ** 2, Crate: (6 * 0.6 ** 2) / 6 };
const assertClose = (actual, expected, tolerance, what) => assert.ok(Math.abs(actual - expected) < tolerance, `${what} is ${actual}, and not ${expected}`);

for (const { title, ...options } of setups) {
  for (const body of ["Ball", "Crate"]) {
    const play = (trial) => project.play("bodies", trial, { level: "pair", body }, options);

    test(`${title}: impulses, forces, damping and a gravity scale move the ${body}`, () => {
      const { slept, jump, drift, pushed, kicked, lifted, spin, damped } = play("forces");
      assert.ok(slept && drift < 1e-4, `it drifts by ${drift} m with no weight`);
      assertClose(jump, 5 ** 2 / (2 * gravity), 0.05, "its jump");
      assertNear(new Vector3(...pushed), new Vector3(2, 0, 0), 0.001, "its velocity after a force");
      assertNear(new Vector3(...kicked), new Vector3(0, 0, 3), 0.001, "its velocity after an impulse");
      assertClose(lifted, 1, 0.02, "its speed under a constant force");
      assertClose(damped, 4 / Math.E, 0.03, "its damped speed");
      assertClose(spin * inertias[body], 0.01, 1e-4, "its angular momentum");
    });

    test(`${title}: areas and rays find the ${body}, and an area's gravity moves it`, () => {
      const { signals, acceleration, isSeenByRay, height } = play("areas");
      assert.deepEqual([signals, isSeenByRay], [["entered", "exited"], true]);
      assertClose(acceleration, 2 * (gravity / 9.8), 0.001, "its acceleration");
      assertClose(height, 0, 0.002, "its height afterwards");
    });

    test(`${title}: masks and exceptions decide what the ${body} meets`, () => {
      assert.deepEqual(play("masks"), {
        plain: true, otherLayer: false, inMask: true, excepted: false, exceptionRemoved: true, shapeDisabled: false,
        exceptionsLeft: 0, onFrozen: true, onExceptedFrozen: false,
      });
    });

    test(`${title}: a disabled collider of the ${body}, or of a wall, meets nothing`, () => {
      assert.deepEqual(play("colliders"), {
        plain: true, wallDisabled: false, wallEnabled: true, ownDisabled: false, ownEnabled: true, pooledDisabled: true, wallFreed: false,
      });
    });

    test(`${title}: a frozen ${body} stays, and leaves the hand only as it is thrown`, () => {
      const { movedWhileFrozen, fall, jumps } = play("freezing");
      assert.ok(movedWhileFrozen < 1e-5);
      assertClose(fall, (gravity * 0.5 ** 2) / 2, 0.05, "its fall from rest");
      jumps.forEach((jump) => assertClose(jump, Math.hypot(5, 3) / 30, 0.01, "its distance from the hand"));
    });

    test(`${title}: the ${body} can be reparented in flight, duplicated and pooled`, () => {
      const { gap, flown, pooledHeight } = play("tree");
      assertNear(new Vector3(...gap), new Vector3(0, 0, 3), 1e-4, "the copy");
      assertNear(new Vector3(...flown), new Vector3(1, 8 + 4 - gravity / 2, 0), 0.1, "the original");
      assertClose(pooledHeight, 0, 0.002, "the copy's height");
    });

    test(`${title}: a joint holds the ${body}, which still knocks things over`, () => {
      const { slack, lowest, knocked, height, mask } = play("joints");
      assert.ok(slack < 0.2 && lowest < 0.56 && knocked > 0.2 && mask === 0, JSON.stringify({ slack, lowest, knocked, mask }));
      assertClose(height, 0, 0.002, "its height once the joint is freed");
    });

    test(`${title}: a handler of the ${body}'s landing has its velocity after the hit, and no impulse is lost`, () => {
      const { looked, halved, braked, pushed } = play("landings");
      // A prop's impact comes in the step in which it reaches the ground, which has by then only slowed it.
      const fall = Math.sqrt(2 * gravity * 2);
      assert.ok(looked.inHandler > (body === "Ball" ? 0.2 * fall : -0.9 * fall), `it is ${looked.inHandler}`);
      assertClose(looked.next, looked.inHandler, 1e-4, "its velocity in the next frame");
      assertClose(halved.next, halved.inHandler / 2, 1e-4, "its halved velocity");
      assertClose(braked.next, braked.inHandler / 2, 1e-4, "its braked velocity");
      assertClose(pushed.sideways, 50 * 0.02, 1e-3, "its velocity after the impulses");
    });

    test(`${title}: the ${body}'s contact monitor tells of the ground`, () => {
      assert.deepEqual(play("monitors"), ["entered Ground", "exited Ground"]);
    });
  }
}
