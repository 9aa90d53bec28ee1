// What the add-on draws in a real window, with OpenGL and with Vulkan. Any error from a shader fails the run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGlb } from "./support/glb.mjs";
import { Project, renderers } from "./support/godot4.mjs";

const ground = { name: "Ground", type: "ground", params: { groundColor: "#B0B0B0", streetSpacing: 0 } };
const court = { objects: [ground, { name: "Hole", type: "hole", position: [3, 0, 2] }, { name: "Hoop", type: "hoop", position: [-9, 3.05, -9] }] };
const cubes = {
  objects: [
    ground,
    { name: "Grid", type: "array", params: { pattern: "grid", count: 300 } },
    { name: "Stack", type: "array", parent: "Grid", params: { pattern: "stack", count: 10 } },
    { name: "Cube", type: "prop", parent: "Stack", position: [0, 0.15, 0], params: { size: [0.3, 0.3, 0.3], tier: "tiny" } },
    { name: "Hole", type: "hole", position: [-2, 0, 3], params: { control: "path", speed: 3, path: [[9, 3]] } },
  ],
};
const city = { objects: [ground, { name: "City", type: "city", params: { count: 600, size: 50 } }] };
const yard = {
  objects: [
    ground,
    { name: "Row", type: "array", position: [-1, 0, 0], params: { count: 7, spacing: 0.7 } },
    { name: "Box", type: "prop", parent: "Row", position: [0, 0.2, 0], params: { size: [0.4, 0.4, 0.4], tier: "tiny" } },
    { name: "City", type: "city", position: [1, 0, -3], params: { streetSpacing: 0, count: 5, size: 4, tinyWeight: 0, smallWeight: 0, carWeight: 0, buildingWeight: 0 } },
  ],
};

const project = new Project();
const path = project.add("cut", court, ["--no-clips"]);
project.add("uncut", court, ["--no-clips", "--uncut"]);
project.add("cubes", cubes);
project.add("city", city, ["--instancing"]);
project.add("yard", yard, ["--lods", "1"]);
project.import();
const { cords } = readGlb(path).json.nodes.find(({ name }) => name === "Hoop_Net").extras.hoophole;

for (const renderer of renderers) {
  test(`${renderer}: grounds and nets`, async (context) => {
    const seen = project.play("drawing", "all", { cords }, { window: true, renderer });
    assert.equal(seen.renderer, renderer);

    for (const level of ["cut", "uncut"]) {
      await context.test(`a hole that has moved and grown cuts the picture and the shadow of ${level} ground, and leaves no pit`, () => {
        const { outside, spawn, inside, sunlit, shaded } = seen[level];
        assert.ok(outside > 0.4 && Math.abs(spawn - outside) < 0.1 && inside < 0.1, JSON.stringify(seen[level]));
        assert.ok(sunlit > 0.5 && shaded < 0.1, JSON.stringify(seen[level]));
      });
    }

    await context.test("a hole cuts a ground that is given an unshaded material, or one that glows", () => {
      assert.deepEqual(seen.materials.map(([outside, inside]) => [outside > 0.9, inside < 0.1]), [[true, true], [true, true]], `${seen.materials}`);
    });

    await context.test("a net follows its material when that is edited, replaced or faded", () => {
      const lit = Object.entries(seen.colours).map(([change, colour]) => [change, colour.map((channel) => Number(channel > 0.4))]);
      assert.deepEqual(Object.fromEntries(lit), { edited: [0, 0, 1], replaced: [1, 0, 0], faded: [0, 0, 0] }, JSON.stringify(seen.colours));
    });

    await context.test("cords are unbroken from the free-throw line and from 12 m, with no antialiasing", () => {
      assert.ok(Math.min(...seen.cords) > 0.9, `${seen.cords} of the points on them are drawn`);
    });
  });

  test(`${renderer}: 3,000 stacked cubes take under 100 draw calls with shadows, and a city under 200`, (context) => {
    const calls = project.play("instances", "count_calls", { crowds: ["cubes", "city"] }, { window: true, renderer });
    context.diagnostic(JSON.stringify(calls));
    assert.ok(calls.cubes.inView < 100 && calls.cubes.triangles > 2900 * 12);
    assert.ok(calls.city.inView < 200 && calls.city.triangles > 600 * 12);
    assert.deepEqual([calls.cubes.behind, calls.city.behind], [0, 0], "nothing behind the camera is drawn");
  });
}

test("whatever a game does to instances, they look as Godot's own mesh nodes do", () => {
  for (const [action, [changed, differing]] of Object.entries(project.play("instances", "compare_with_nodes", {}, { window: true }))) {
    assert.ok(changed > 40 && differing < 10, `"${action}" changed ${changed} pixels, and ${differing} differ`);
  }
});
