// The JSON of a world definition. docs/world-definition.md in Hoophole's manual explains each key.
import type { Components, HoleState, Role, Rotation, Vector } from "./types.js";

/** Some of the keys, at any depth. A list is replaced whole, and a null removes an optional key. */
export type Patch<Whole> = Whole extends Vector
  ? Components
  : Whole extends readonly unknown[]
    ? Whole
    : Whole extends object
      ? { [Key in keyof Whole]?: Patch<NonNullable<Whole[Key]>> | null }
      : Whole;

export interface Settings {
  gravity: number;
  stepRate: number;
  airDensity: number;
  sleepThreshold: number;
  timeLimit?: number;
  goalShare?: number;
  shareByCount?: boolean;
  goalScores?: number;
}

export interface Hull {
  vertices: Vector[];
  /** Indices of vertices, counter-clockwise seen from outside. */
  faces: number[][];
}

export type Shape =
  | { type: "box"; size: Vector }
  | { type: "torus"; radius: number; tubeRadius: number }
  | ({ type: "hull" } & Hull)
  | { type: "compound"; pieces: Hull[] };

/** Where two things touch, each of these is multiplied by the other's. */
export interface Surface {
  restitution: number;
  friction: number;
}

export interface Collider extends Surface {
  role: Role;
  shape: Shape;
  position: Vector;
  rotation: Rotation;
  holdsNet: boolean;
  stopsHoles?: boolean;
}

export interface BallBody extends Surface {
  radius: number;
  mass: number;
  dragCoefficient: number;
  liftCoefficient: number;
  rollingResistance: number;
  /** It passes through a net whose `layer` is the same. */
  layer: number;
}

export interface PropBody extends Surface {
  shape: Shape;
  mass: number;
  centreOfMass: Vector;
  inertia: Vector;
  inertiaAxes: Rotation;
}

export interface GroundBody extends Surface {
  size: [x: number, z: number];
  centre: [x: number, z: number];
  cells?: Record<"cellsASide" | "cellSize" | "moveThreshold" | "radiusThreshold", number>;
}

export interface HoleBody extends Record<"radius" | "maxRadius" | "growthPerKg" | "speed" | "pull" | "respawnDelay" | "consumeDepth" | "wakeMargin", number>,
    Record<"wallTopDepth" | "wallDepth" | "wallSegmentWidth" | "minWallSegments" | "maxWallSegments" | "contactActivationDepth" | "clipPlaneOffset", number> {
  active: boolean;
  control: HoleState["control"];
  path: [x: number, z: number][];
  loopPath: boolean;
  growthCurve?: [kilograms: number, radius: number][];
}

export interface NetBody extends Record<"cordRadius" | "knotRadius" | "mass" | "springStiffness" | "damping" | "pushStrength" | "friction" | "passes", number>,
    Record<"substeps" | "layer" | "cordCompliance" | "stretchLimit" | "cordDamping" | "dragCoefficient" | "creepSpeed", number> {
  maxSubsteps?: number;
  knots: Vector[];
  pinned: boolean[];
  knotWeights: number[];
  cords: [number, number][];
  springs: [number, number][];
  cordCollisions: boolean;
  resistsCompression: boolean;
  carried: boolean;
}

/** How an object behaves, in its own frame. It is a `ball`, a `prop` or a `hole`, or else has any of the other keys. */
export interface Body {
  colliders: Collider[];
  ball?: BallBody;
  prop?: PropBody;
  hole?: HoleBody;
  ground?: GroundBody;
  net?: NetBody;
  goal?: Record<"radius" | "barRadius" | "depth", number>;
}
