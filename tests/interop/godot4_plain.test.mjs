// What Godot 4 makes of an export without the add-on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { assertNear } from "./support/checks.mjs";
import { Project, engines } from "./support/godot4.mjs";
import * as swish from "./support/swish.mjs";

const withBall = (params) => ({
  objects: [{ name: "Ground", type: "ground" }, { name: "Ball", type: "ball", position: [2, 1.92, 2], rotation: [20, 70, 0], params }],
  world: { airDensity: 0 },
});
const project = new Project({ kit: null });
project.add("generic", withBall({ velocity: [1, 2, 3], mass: 0.5 }));
project.add("named", withBall({ velocity: [1, 2, 3], mass: 0.5 }), ["--profile", "godot"]);
project.add("drop", withBall({}));
Object.entries(swish.ways).forEach(([way, flags]) => project.add(way, swish.scene, flags));
project.add("repeated", swish.repeatedScene);
project.import();

test("a turned ball has its mass, and is thrown the way that it was in the preview", () => {
  const { mass, velocity } = project.play("plain", "read_ball", { level: "generic" });
  assert.equal(mass, 0.5);
  assertNear(new Vector3(...velocity), new Vector3(1, 2, 3), 1e-5, "its velocity");
});

test("in the godot profile, the body's own metadata has what its name cannot say", () => {
  const { extras } = project.play("plain", "read_ball", { level: "named" });
  assert.deepEqual([extras.mass, extras.radius, extras.velocity, extras.restitution], [0.5, 0.12, [1, 2, 3], 0.88]);
});

test("the nodes that are there for Blender add no skeleton, body or shape, and leave the net's clips as they are", () => {
  const { helpers, merged } = project.play("rig", "read_rigs", { levels: Object.keys(swish.ways), time: swish.time });
  swish.assertSwishes(helpers.vertices, 0.003, "helpers");
  swish.assertSwishes(merged.vertices, 0.003, "merged");
  assert.deepEqual({ ...helpers, vertices: [] }, { ...merged, vertices: [], Skeleton3D: 1, BoneAttachment3D: 0 });
});

test("a net that shares its mesh and keyframes with another swishes in its own place", () => {
  const { repeated } = project.play("rig", "read_rigs", { levels: ["repeated"], time: swish.time });
  swish.assertSwishes(repeated.vertices, 0.003, "repeated");
});

for (const engine of engines) {
  test(`${engine}: with the manual's materials, restitutions multiply`, (context) => {
    const rebound = project.play("plain", "follow_the_manual", { level: "drop", groundRestitution: 0.9 }, { engine });
    const expected = 1.8 * (0.88 * 0.9) ** 2;
    context.diagnostic(`it rebounds ${rebound.toFixed(3)} m, where the formula gives ${expected.toFixed(3)} m`);
    assert.ok(Math.abs(rebound - expected) < 0.1);
  });
}
