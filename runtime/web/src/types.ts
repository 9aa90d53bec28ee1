// Units are metres, kilograms, seconds and radians. The axes are glTF's: right-handed, with +Y up.

export type Vector = [x: number, y: number, z: number];
export type Rotation = [x: number, y: number, z: number, w: number];
/** An array, or anything else that yields its components, such as a three.js Vector3 or Quaternion. */
export type Components = Iterable<number>;

export interface Pose {
  position: Components;
  rotation?: Components;
}

export interface Motion extends Pose {
  velocity?: Components;
  /** In rad/s. */
  spin?: Components;
}

/** A fixed prop is a `wall`. A city, a group or an array is `other`, and what is in it are objects of their own. */
export type Kind = "hoop" | "ball" | "ground" | "hole" | "prop" | "other" | "pusher" | "wall" | "guest";
export type Role = "none" | "rim" | "bracket" | "backboard" | "support" | "net" | "body" | "surface" | "well" | "wall";

export interface Change {
  id: number;
  /** False once it has left the world. */
  present: boolean;
  /** True if its body may differ too, after `modify`, `scale` or `restore`. */
  redefined: boolean;
  position: Vector;
  rotation: Rotation;
}

export interface HoleState {
  radius: number;
  /** False if it is inactive, or defeated and waiting to respawn. */
  open: boolean;
  /** What moves it while you do not. A player's hole then stands still. */
  control: "still" | "path" | "player" | "bot";
  /** While open, it cuts its circle out of level surfaces between these two heights. */
  cutTop: number;
  cutBottom: number;
  consumedCount: number;
  consumedMass: number;
}

/** A level's rules, of which a zero is left out, and how it stands. Once it is won or lost this no longer changes. */
export interface LevelState {
  /** With no rules it is always `playing`. */
  outcome: "playing" | "won" | "lost";
  /** Of the last step, or of the win or the loss. */
  time: number;
  timeLimit: number;
  /** Of the props, from 0 to 1: by the player's holes, or by any hole if there is none. */
  shareEaten: number;
  goalShare: number;
  /** Baskets made. */
  scores: number;
  goalScores: number;
}

/** What is left out is as for the editor's default basketball. */
export interface BallOptions {
  radius?: number;
  mass?: number;
  restitution?: number;
  friction?: number;
  dragCoefficient?: number;
  liftCoefficient?: number;
  rollingResistance?: number;
}

export interface PusherOptions {
  radius: number;
  /** Between the centres of a capsule's ends, along its own Y. The default, 0, is a sphere. */
  length?: number;
  /** By default nothing can slow it. A sphere that has a mass can score. */
  mass?: number;
  /** Multiplied by the net's. The default is 0.75. */
  friction?: number;
}

export interface Impulse {
  /** In N s. */
  linear: Vector;
  /** In N m s, about its centre of mass. */
  angular: Vector;
}

/** How a level stands, for a game that keeps saves of its own. */
export type Progress = Pick<LevelState, "time" | "shareEaten" | "scores">;
export type Growth = Pick<HoleState, "radius" | "consumedCount" | "consumedMass">;

export interface Environment {
  /** In m/s², in any direction. */
  gravity: Components;
  airDensity: number;
}

export interface Box {
  min: Vector;
  max: Vector;
}

/** One solid part of a guest, whose pose is in the guest's frame. A capsule or a cylinder lies along Y. */
export type GuestShape = Partial<Pose> &
  (
    | { type: "box"; size: Components }
    | { type: "sphere"; radius: number }
    | { type: "capsule" | "cylinder"; radius: number; /** From end to end. */ height: number }
    | { type: "hull"; /** x, y, z for each point. */ points: ArrayLike<number> }
    | { type: "mesh"; /** x, y, z for the three corners of each triangle. A body uses their hull. */ points: ArrayLike<number> }
  );

/** All that there is to a guest but its shapes. */
export interface GuestOptions {
  /** With none it is a collider, which nothing can push. With one it is a body, which trades impulses and falls into holes. */
  mass?: number;
  /** Multiplied by that of what it meets. The default is 0.75, as for a prop. */
  restitution?: number;
  /** Multiplied by that of what it meets. The default is 0.8, as for a prop. */
  friction?: number;
  /** How far over the ground its shapes ride, as a vehicle's do on its wheels. */
  clearance?: number;
  /** In its own frame. Its velocity is that of this point. The default is its origin. */
  centreOfMass?: Components;
  /** About its own axes, in kg m². The default is that of the box round its shapes. */
  inertia?: Components;
  /** Nothing turns this body, as suits a character. */
  upright?: boolean;
  /** This body is never taken over, and bots ignore it. */
  avoidsHoles?: boolean;
  /** This body is one of the level's props, in its share eaten. */
  counts?: boolean;
  /** Steered holes cannot pass under this collider. */
  stopsHoles?: boolean;
}
