// Units are metres, kilograms, seconds and radians. The axes are glTF's: right-handed, with +Y up.
import type { WorldObject } from "./world-object.js";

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

export interface WorldEvent {
  /**
   * - `contact`: the ball or pusher `object` began to touch `other`.
   * - `score`: it went down through the hoop `other`.
   * - `consumed`: the hole `other` swallowed `object`, which has left the world.
   * - `defeated`: the hole `object` lay wholly inside the larger hole `other`, and closed.
   * - `respawned`: the hole `object` opened again.
   * - `lost`: `object` fell out of the world, and has been removed.
   */
  type: "contact" | "score" | "consumed" | "defeated" | "respawned" | "lost";
  /** A score is reported once it is certain, with the earlier time at which the ball passed. */
  time: number;
  object: WorldObject;
  other: WorldObject;
  /** Where a contact began, or else where `object` was. */
  point: Vector;
  /** For a contact: the part that was touched. */
  role: Role;
  /** For a contact: from `other` toward `object`. */
  normal: Vector;
  /** For a contact: on `object` over this step, in N s. */
  impulse: Vector;
}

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
