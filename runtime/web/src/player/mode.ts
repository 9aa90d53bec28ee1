import type { Vector2 } from "three";
import type { WorldEvent } from "../index.js";

/** How to play, with a mouse and keys or on a touch screen. */
export interface Help {
  mouse: string;
  touch: string;
}

/** One way to play a level. */
export interface Mode {
  readonly help: Help;
  /** Takes over the camera. */
  enter(): void;
  leave(): void;
  /** The level is back at its start. */
  restart?(): void;
  /** After each frame's steps. Returns the score to show. */
  update(seconds: number, events: readonly WorldEvent[]): string;
  tap?(point: Vector2): void;
  secondDrag?(pixels: Vector2): void;
  press?(code: string): void;
}
