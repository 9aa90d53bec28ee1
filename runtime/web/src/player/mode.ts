import type { Vector2 } from "three";
import type { WorldEvent } from "../index.js";

/** One way to play a level. */
export interface Mode {
  readonly help: string;
  /** Takes over the camera. */
  enter(): void;
  leave(): void;
  /** After each frame's steps. Returns the score to show. */
  update(seconds: number, events: readonly WorldEvent[]): string;
  tap?(point: Vector2): void;
  press?(code: string): void;
}
