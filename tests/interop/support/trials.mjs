// The five throws that an export must get right in any engine.
import assert from "node:assert/strict";
import { Vector3 } from "three";
import { assertNear } from "./checks.mjs";

const still = new Vector3();
const ballRadius = 0.12;

function risesBy(path) {
  let lowest = Infinity;
  return Math.max(...path.map(({ y }) => y - (lowest = Math.min(lowest, y))));
}

/** Each has a name, a start, a velocity, a duration, and a check of the ball's path. */
export function trialsFor({ point, direction, rimRadius, holes: [hole] }) {
  const rim = point(0, 0, 0);
  const front = direction(0, 0, 1);
  const around = (angle, radius, y) => new Vector3(hole.x + radius * Math.cos(angle), y, hole.z - radius * Math.sin(angle));
  const angles = [0, 0.5, 0.9, 1.4, 1.8, 2.5]; // Away from the second hole.
  return [
    {
      name: "a ball dropped at the centre goes through",
      start: point(0, 0.6, 0),
      check: (path) => assertNear(path.at(-1), point(0, 0.6 - (9.81 * 0.6 ** 2) / 2, 0), 0.1),
      seconds: 0.6,
    },
    ...[0, 0.5, 1.3, 2.9].map((angle) => ({
      name: `a ball dropped on the bar at ${angle} rad bounces`,
      start: point(rimRadius * Math.cos(angle), 1, rimRadius * Math.sin(angle)),
      check: (path) => assert.ok(risesBy(path) > 0.1 && path.every(({ y }) => y > rim.y), `rose ${risesBy(path)} m`),
      seconds: 0.65,
    })),
    {
      name: "a ball thrown at the board comes back",
      start: point(0.6, 0.55, 1),
      velocity: direction(0, 1, -6),
      check: (path) => assert.ok(path.at(-1).clone().sub(rim).dot(front) > 0.4),
      seconds: 0.6,
    },
    ...angles.map((angle) => ({
      name: `a ball over the hole at ${angle} rad falls in, and the wall holds it`,
      start: around(angle, 0, 0.3),
      velocity: around(angle, 1.6 * hole.radius, 0).sub(around(angle, 0, 0)),
      check: (path) => assertNear(path.at(-1), around(0, 0, Math.min(path.at(-1).y, -4)), hole.radius),
      seconds: 1,
    })),
    ...angles.map((angle) => ({
      name: `a ball 5 cm outside the edge at ${angle} rad stays`,
      start: around(angle, hole.radius + 0.05, ballRadius),
      check: (path) => assertNear(path.at(-1), around(angle, hole.radius + 0.05, ballRadius), 0.1),
      seconds: 1.5,
    })),
  ].map((trial) => ({ velocity: still, ...trial }));
}
