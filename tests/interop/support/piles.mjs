// Levels of stacked cubes, in which any difference between two runs soon grows.
const cube = { style: "block", size: [0.25, 0.25, 0.25], mass: 0.1 };

/** A square of `count` stacks. Its cubes are named after it. */
export function stacks(name, position, count, height) {
  return [
    { name: `${name}Grid`, type: "array", position, params: { pattern: "grid", count, spacing: 0.3 } },
    { name: `${name}Stack`, type: "array", parent: `${name}Grid`, params: { pattern: "stack", count: height } },
    { name, type: "prop", parent: `${name}Stack`, position: [0, 0.125, 0], params: cube },
  ];
}

export const ground = { name: "Ground", type: "ground", params: { size: 30, streetSpacing: 0 } };

/** A hole clips a corner of 96 cubes, a ball is thrown at them, and another falls through a net. A tray lies on a table. */
export const pile = {
  world: { goalShare: 0.9, timeLimit: 60 },
  objects: [
    ground,
    ...stacks("Cube", [0, 0, 0], 16, 6),
    { name: "Runner", type: "hole", position: [-3, 0, 0.8], params: { radius: 0.6, control: "path", path: [[3, 0.8], [3, 6]], speed: 2, growthPerKg: 0.2, pull: 10 } },
    { name: "You", type: "hole", position: [0, 0, -4], params: { radius: 0.5, control: "player", speed: 3, growthPerKg: 0.2, pull: 10 } },
    { name: "Shot", type: "ball", position: [0.1, 1, 3], params: { velocity: [0, 1, -9], spin: [2, 1, 0], launchDelay: 0.4 } },
    { name: "Hoop", type: "hoop", position: [8, 3.05, 8], rotation: [0, 20, 0] },
    { name: "Drop", type: "ball", parent: "Hoop", position: [0.05, 2, 0], params: { launchDelay: 0.8 } },
    { name: "Table", type: "prop", position: [3, 0.3, 2.5] },
    { name: "Tray", type: "prop", parent: "Table", position: [5, 0.5, 0], rotation: [10, 0, 20] },
  ],
};
