// Two levels of groups, arrays, walls and rules, each in a group that is moved and turned, and what play must respect.
import assert from "node:assert/strict";
import { MathUtils, Vector2, Vector3 } from "three";

const up = new Vector3(0, 1, 0);
const object = (name, type, parent, position, params = {}, degrees = 0) => ({ name, type, parent, position, rotation: [0, degrees, 0], params });
const wall = (name, parent, position, size, degrees) =>
  object(name, "prop", parent, position, { style: "block", size, tint: "#B8B2A8", fixed: true, stopsHoles: true }, degrees);

/** A rack of five balls is thrown in turn at the far one of two linked hoops, and a sixth at the near one. */
export const arena = {
  world: { goalScores: 6, timeLimit: 20 },
  objects: [
    object("Arena", "group", "", [6, 1, -4], {}, 35),
    object("Court", "court", "Arena", [0, 0, 0], { extent: "full" }),
    object("Hoop", "hoop", "Court", [0, 3.05, 0], { support: "pole" }),
    { name: "Far", type: "hoop", parent: "Court", link: "Hoop", position: [0, 3.05, 24.85], rotation: [0, 180, 0] },
    object("Rack", "array", "Arena", [0, 0, 24.85], { pattern: "ring", count: 5, radius: 4.225, arc: 120, delayStep: 1.5 }, 120),
    object("Ball", "ball", "Rack", [0, 2.13, 0], { velocity: [0, 5.8, -4.53], spin: [3, 0, 0], launchDelay: 0.51 }),
    object("Last", "ball", "Hoop", [0, -0.92, 4.225], { velocity: [0, 5.8, -4.53], spin: [3, 0, 0], launchDelay: 7.5 }),
  ],
};

/** As [ball, hoop, time], from a report of `simulate`. */
export function scoresOf({ events }) {
  const scores = events.filter(({ type }) => type === "score").map(({ object, other, time }) => [object, other, time]);
  assert.equal(scores.length, 6, "every ball of the arena scores in the preview");
  return scores;
}

const yardPlace = new Vector3(5, 0, -3);
const yardDegrees = 25;
const yardSize = new Vector2(24, 16);
const growthCurve = [[3, 1.3], [30, 1.6]];
const walls = [
  wall("North", "Yard", [0, 0.5, -7.8], [24, 1, 0.4]),
  wall("South", "Yard", [0, 0.5, 7.8], [24, 1, 0.4]),
  wall("West", "Yard", [-11.8, 0.5, 0], [15.2, 1, 0.4], 90),
  wall("Screen", "Yard", [-6, 0.5, 4], [5, 1, 0.1], 70),
];

/**
 * Walls on three sides, and the ground's edge on the east. A hole that is steered toward the world's -Z eats the ring, and
 * reaches the stack only by sliding along the north wall. The kiosk is too large for it.
 */
export function yard(world) {
  return {
    world,
    objects: [
      object("Yard", "group", "", [...yardPlace], {}, yardDegrees),
      object("Ground", "ground", "Yard", [0, 0, 0], { size: yardSize.x, depth: yardSize.y, thickness: 1, streetSpacing: 10, streetWidth: 2 }),
      object("Park", "ground", "Ground", [-0.3, 0, 1.4], { size: 5, streetSpacing: 0, groundColor: "#2F7A35", keepClear: true }),
      object("Ring", "array", "Park", [0, 0, 0], { pattern: "ring", count: 6, radius: 0.5 }),
      object("Cone", "prop", "Ring", [0, 0.275, 0], { tier: "cone", mass: 1 }),
      object("Stack", "array", "Yard", [8, 0, -6.3], { pattern: "stack", count: 3 }),
      object("Crate", "prop", "Stack", [0, 0.3, 0], { mass: 3 }),
      object("Kiosk", "prop", "Yard", [-8, 1, -4], { tier: "building", size: [4, 2, 4], mass: 5 }),
      object("You", "hole", "Yard", [-2, 0, 5], { control: "player", speed: 3, pull: 40, growthCurve }),
      ...walls,
    ],
  };
}

/** The ring and the stack are 15 of the 20 kg, and the ring alone is 6 of the 10 props. */
export const yardToWin = yard({ timeLimit: 60, goalShare: 0.75 });
export const yardToLose = yard({ timeLimit: 4, goalShare: 0.9, goalMeasure: "count" });
/** On the growth curve, after 15 kg. */
export const grownRadius = 1.3 + (0.3 * (15 - 3)) / (30 - 3);

const fromYard = (x, z) => new Vector3(x, 0, z).applyAxisAngle(up, MathUtils.degToRad(yardDegrees));
/** Each leg is a direction in world axes, and its number of steps. They end in three corners, and against the screen. */
export const tour = [[new Vector3(0, 0, -1), 660], [fromYard(1, 1.5), 420], [fromYard(-2, 0.4), 480]].map(([way, steps]) => [[...way.normalize()], steps]);

/** `path` has [x, z, radius] in world axes for each step. The hole must touch the east edge and three walls on the way. */
export function assertFenced(path) {
  const gaps = path.map(([x, z, radius]) => {
    const at = new Vector3(x, 0, z).sub(yardPlace).applyAxisAngle(up, -MathUtils.degToRad(yardDegrees));
    const toWalls = walls.map(({ name, position, rotation, params: { size } }) => {
      const local = at.clone().sub(new Vector3(...position)).applyAxisAngle(up, -MathUtils.degToRad(rotation[1]));
      return [name, Math.hypot(Math.max(Math.abs(local.x) - size[0] / 2, 0), Math.max(Math.abs(local.z) - size[2] / 2, 0)) - radius];
    });
    return Object.fromEntries([...toWalls, ["edge", Math.min(yardSize.x / 2 - Math.abs(at.x), yardSize.y / 2 - Math.abs(at.z)) - radius]]);
  });
  for (const fence of Object.keys(gaps[0])) {
    const least = Math.min(...gaps.map((gap) => gap[fence]));
    assert.ok(least > -0.002 && (least < 0.002 || fence === "West"), `the hole's least gap to ${fence} is ${least} m`);
  }
}

/** Steers the player's hole of a web package's world along a tour. Returns its path, as `assertFenced` takes that. */
export function driveTour(world, legs, step = () => world.step()) {
  const hole = world.object("You");
  return legs.flatMap(([[x, , z], steps]) => {
    hole.steer(x, z);
    return Array.from({ length: steps }, () => (step(), [hole.position[0], hole.position[2], hole.radius]));
  });
}

/** A bridge joins two islands. On the second, a hole passes under a beam, and is then too wide for a gate. */
export const islands = {
  objects: [
    object("Islands", "group", "", [...yardPlace], {}, yardDegrees),
    object("Home", "ground", "Islands", [0, 0, 0], { size: 10 }),
    object("Bridge", "ground", "Islands", [8, 0, 0], { size: 6, depth: 3 }),
    object("Away", "ground", "Islands", [16, 0, 0], { size: 10 }),
    wall("Beam", "Away", [-3, 1, 0], [0.4, 0.4, 10]),
    wall("Left", "Away", [2, 0.5, -2.9], [0.4, 1, 4.2]),
    wall("Right", "Away", [2, 0.5, 2.9], [0.4, 1, 4.2]),
    object("You", "hole", "Islands", [0, 0, 0], { control: "player", speed: 6 }),
  ],
};
export const crossing = [[[...fromYard(1, 0.03)], 300]];
/** Where a hole of radius 1 rests against both posts of a gate that is 1.6 m wide. */
export const beforeGate = fromYard(17.8 - Math.sqrt(1 - 0.8 ** 2), 0).add(yardPlace);

/** Every kind of parent, with children that are found only if the hierarchy is read. */
export const nest = {
  objects: [
    object("Ground", "ground", "", [1, 0, -2], { size: 80, thickness: 2 }, 10),
    object("Hoop", "hoop", "Ground", [0, 3.05, 0], { support: "pole" }, 40),
    object("Inner", "hoop", "Hoop", [5, 0, 0], { netRows: 5 }, 90),
    object("Drop", "ball", "Inner", [0.02, 1, 0]),
    object("City", "city", "Ground", [0, 0, -25], { count: 20, size: 12 }, 20),
    wall("Wall", "City", [0, 1, 12], [4, 2, 0.4], 15),
    object("Thrown", "ball", "Wall", [0, 0, 2], { velocity: [1, 1, -9] }),
    object("Parked", "prop", "Ground", [-15, 0.7, 0], { tier: "car", fixed: true, stopsHoles: true, collider: "compound" }, 30),
    object("Lobbed", "ball", "Parked", [0, -0.2, 4], { velocity: [0, 1, -12] }),
    object("Low", "ball", "Ground", [42, -0.6, 0], { velocity: [-9, 0, 0] }),
    object("Rover", "hole", "Parked", [-0.5, -0.7, -5], { control: "path", path: [[-0.2, 3]], speed: 3 }),
    object("Corner", "group", "", [15, 2, 15], {}, 50),
    object("Patrol", "hole", "Corner", [0, -2, 0], { control: "path", path: [[3, 0], [3, 4]], speed: 3 }),
  ],
};
