import type { Role, Vector } from "./types.js";
import type { WorldObject } from "./world-object.js";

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
