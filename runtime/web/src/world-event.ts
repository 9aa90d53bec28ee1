import type { Role, Vector } from "./types.js";
import type { WorldObject } from "./world-object.js";

export interface WorldEvent {
  /**
   * - `contact`: the ball `object` began to touch `other`, or a pusher or a round guest the net of `other`.
   * - `score`: it went down through the hoop `other`.
   * - `consumed`: the hole `other` swallowed `object`, which has left the world.
   * - `defeated`: the hole `object` lay wholly inside the larger hole `other`, and closed.
   * - `respawned`: the hole `object` opened again.
   * - `lost`: `object` fell out of the world, and has been removed.
   * - `takenOver`: the guest `object` is over the hole `other`, and the simulation now moves it.
   * - `handedBack`: the guest `object` is on solid ground again, and is yours to move.
   * - `falling`: `object` began to sink into the hole `other`. It may yet come out.
   * - `grown`: the hole `object` has a larger radius.
   * - `impact`: the prop `object` hit `other` hard enough to change its speed by 1 m/s.
   */
  type: "contact" | "score" | "consumed" | "defeated" | "respawned" | "lost" | "takenOver" | "handedBack" | "falling" | "grown" | "impact";
  /** A score is reported once it is certain, with the earlier time at which the ball passed. */
  time: number;
  object: WorldObject;
  other: WorldObject;
  /** Where a contact or an impact began, or else where `object` was. */
  point: Vector;
  /** For those two: the part that was touched. */
  role: Role;
  /** For those two: from `other` toward `object`. */
  normal: Vector;
  /** For those two: on `object` over this step, in N s. Its length suits a sound's volume. */
  impulse: Vector;
}
