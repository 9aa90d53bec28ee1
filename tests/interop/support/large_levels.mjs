// Levels that hold any number of one thing. In each, a hole eats or passes the same corner, and a ball faces a hoop.
import { Color } from "three";

export const ground = { name: "Ground", type: "ground", params: { size: 700, streetSpacing: 0 } };
export const hole = { name: "Hole", type: "hole", position: [-1.5, 0, 0], params: { control: "path", speed: 2, radius: 0.7, path: [[0.3, 0]] } };
const shot = [{ name: "Goal", type: "hoop", position: [-4, 3.05, -2] }, { name: "Shot", type: "ball", position: [-4, 2, 2] }];
const cube = { tier: "tiny", size: [0.3, 0.3, 0.3] };

const gridOf = (name, count, position, item, spacing) => [
  { name: `${name}Grid`, type: "array", position, params: { pattern: "grid", count, spacing } },
  { name, parent: `${name}Grid`, ...item },
];

/** Stacks of four, each item an object of its own. */
function separate(count, paramsOf) {
  const side = Math.ceil(Math.sqrt(count / 4));
  return Array.from({ length: count }, (_, at) => ({
    name: `Item${at}`,
    type: "prop",
    position: [0.6 * Math.floor(at / 4 / side), 0.15 + 0.3 * (at % 4), 0.6 * (Math.floor(at / 4) % side)],
    params: { ...cube, ...paramsOf(at) },
  }));
}

/** The objects of each, without the ground, the hole and the shot. */
export const crowds = {
  stackedCopies: (count) => [
    ...gridOf("Stack", count / 5, [0, 0, 0], { type: "array", params: { pattern: "stack", count: 5 } }, 0.6),
    { name: "Item", type: "prop", parent: "Stack", position: [0, 0.15, 0], params: cube },
  ],
  separateProps: (count) => separate(count, () => ({})),
  tintedProps: (count) => separate(count, (at) => ({ style: "painted", tint: `#${new Color().setHSL((0.618 * at) % 1, 0.9, 0.6).getHexString()}` })),
  walls: (count) => gridOf("Wall", count, [0, 0, 2], { type: "prop", position: [0, 0.5, 0], params: { style: "block", size: [2, 1, 0.3], fixed: true } }, 3),
  balls: (count) => gridOf("Ball", count, [0, 0, 0], { type: "ball", position: [0, 1, 0] }, 1),
  hoops: (count) => gridOf("Hoop", count, [0, 0, 0], { type: "hoop", position: [0, 3.05, 0] }, 6),
};

export function levelOf(crowd, count) {
  return { objects: [ground, hole, ...shot, ...crowds[crowd](count)] };
}
