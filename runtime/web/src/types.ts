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
export type Kind = "hoop" | "ball" | "ground" | "hole" | "prop" | "other" | "pusher" | "wall";
export type Role = "none" | "rim" | "bracket" | "backboard" | "support" | "net" | "body" | "surface" | "well" | "wall";

export interface Change {
  id: number;
  /** False once it has left the world. */
  present: boolean;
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
  /** In N m s, about its centre. */
  angular: Vector;
}
