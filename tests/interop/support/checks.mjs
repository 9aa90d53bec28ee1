import assert from "node:assert/strict";

export function assertNear(actual, expected, tolerance, what = "the point") {
  assert.ok(actual.distanceTo(expected) < tolerance, `${what} is at ${[...actual]}, and not ${[...expected]}`);
}
