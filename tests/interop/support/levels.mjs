// The two scenes that every engine gets: a default and an arcade hoop, each moved and turned, over cut ground.
import { Euler, MathUtils, Quaternion, Vector3 } from "three";

function level(name, position, degrees, params, rimRadius, holes) {
  const hoop = { name: "Hoop", type: "hoop", position, rotation: [0, degrees, 0], params };
  const turn = new Quaternion().setFromEuler(new Euler(0, MathUtils.degToRad(degrees), 0));
  return {
    name,
    hoop,
    rimRadius,
    holes,
    /** A direction, or a point, of the hoop's frame in world axes. */
    direction: (x, y, z) => new Vector3(x, y, z).applyQuaternion(turn),
    point: (x, y, z) => new Vector3(x, y, z).applyQuaternion(turn).add(new Vector3(...position)),
    scene: {
      world: { airDensity: 0 },
      objects: [
        { name: "Ground", type: "ground", position: [1, 0, -2], rotation: [0, 10, 0] },
        hoop,
        { name: "Ball", type: "ball", position: [20, 1, 20] },
        { name: "Crate", type: "prop", position: [-20, 0.3, 20] },
        { name: "Cone", type: "prop", position: [-22, 0.275, 20], params: { tier: "cone" } },
        ...holes.map(({ x, z, radius }, index) => ({
          name: `Hole${index + 1}`,
          type: "hole",
          position: [x, 0, z],
          rotation: [0, 7, 0],
          params: { radius },
        })),
      ],
    },
  };
}

export const levels = [
  level("default hoop", [-4, 3.05, 6], -50, {}, 0.23, [{ x: 14, z: 2, radius: 1 }]),
  level(
    "arcade hoop",
    [3, 2.4, -5],
    135,
    { rimRadius: 0.32, netColumns: 16, netRows: 9, netDepth: 0.6, support: "pole" },
    0.32,
    [
      { x: -12, z: -14, radius: 2 },
      { x: -13, z: -12, radius: 1.5 },
    ],
  ),
];
