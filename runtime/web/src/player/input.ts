import { Vector2 } from "three";

/** A press that moves further than this, in pixels, is a drag. */
const tapSlop = 8;
const directions: Record<string, readonly [number, number] | undefined> = {
  KeyA: [-1, 0], ArrowLeft: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0], KeyW: [0, 1], ArrowUp: [0, 1], KeyS: [0, -1], ArrowDown: [0, -1],
};

/** The keys, the mouse and fingers. Points run from -1 to 1 across the canvas, with y up. */
export class Input {
  /** Where the main button, or a lone finger, is held. */
  held: Vector2 | undefined;
  onTap: (point: Vector2) => void = () => undefined;
  onKey: (code: string) => void = () => undefined;

  readonly #keys = new Set<string>();
  readonly #presses = new Map<number, Vector2>();
  #mayBeTap = false;

  constructor(canvas: HTMLCanvasElement) {
    const pointOf = ({ clientX, clientY }: PointerEvent): Vector2 =>
      new Vector2((2 * clientX) / canvas.clientWidth - 1, 1 - (2 * clientY) / canvas.clientHeight);
    canvas.addEventListener("pointerdown", (event) => {
      this.#presses.set(event.pointerId, new Vector2(event.clientX, event.clientY));
      this.#mayBeTap = event.button === 0 && this.#presses.size === 1;
      this.held = this.#mayBeTap ? pointOf(event) : undefined;
    });
    addEventListener("pointermove", (event) => {
      const start = this.#presses.get(event.pointerId);
      if (start) {
        this.#mayBeTap &&= Math.hypot(event.clientX - start.x, event.clientY - start.y) < tapSlop;
        this.held &&= pointOf(event);
      }
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => {
        if (this.#presses.delete(event.pointerId) && this.#mayBeTap && type === "pointerup") {
          this.onTap(pointOf(event));
        }
        this.#mayBeTap = false;
        this.held = undefined;
      });
    }
    addEventListener("keydown", (event) => {
      const isForButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && !isForButton) {
        this.#keys.add(event.code);
        this.onKey(event.code);
      }
    });
    addEventListener("keyup", ({ code }) => this.#keys.delete(code));
    addEventListener("blur", () => {
      this.#keys.clear();
    });
  }

  /** That of WASD and the arrow keys: x to the right, and y forward. */
  direction(): Vector2 {
    const sum = new Vector2();
    for (const key of this.#keys) {
      sum.add(new Vector2(...(directions[key] ?? [0, 0])));
    }
    return sum.clampScalar(-1, 1);
  }
}
