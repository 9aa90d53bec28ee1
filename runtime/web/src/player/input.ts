import { Vector2 } from "three";

/** A press that moves further than this, in pixels, is a drag. */
const tapSlop = 8;
const directions: Record<string, readonly [number, number] | undefined> = {
  KeyA: [-1, 0], ArrowLeft: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0], KeyW: [0, 1], ArrowUp: [0, 1], KeyS: [0, -1], ArrowDown: [0, -1],
};

/** The keys, the mouse and fingers. Points run from -1 to 1 across the canvas, with y up. */
export class Input {
  /** A key, a button or a finger has gone down. */
  onPress: () => void = () => undefined;
  onTap: (point: Vector2) => void = () => undefined;
  /** A finger other than the one that is `held` has moved by this many pixels. */
  onSecondDrag: (pixels: Vector2) => void = () => undefined;
  onKey: (code: string) => void = () => undefined;

  readonly #canvas: HTMLCanvasElement;
  readonly #keys = new Set<string>();
  /** The main button and the fingers, in the order in which they went down. In pixels. */
  readonly #presses = new Map<number, { start: Vector2; now: Vector2 }>();
  #mayBeTap = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#watchPointers();
    this.#watchKeys();
  }

  /** Where the main button is held, or the finger that has been down the longest. */
  get held(): Vector2 | undefined {
    const [first] = this.#presses.values();
    return first && this.#pointOf(first.now);
  }

  /** That of WASD and the arrow keys: x to the right, and y forward. */
  direction(): Vector2 {
    const sum = new Vector2();
    for (const key of this.#keys) {
      sum.add(new Vector2(...(directions[key] ?? [0, 0])));
    }
    return sum.clampScalar(-1, 1);
  }

  /** The press that is under way will not be a tap. */
  cancelTap(): void {
    this.#mayBeTap = false;
  }

  #pointOf({ x, y }: Vector2): Vector2 {
    return new Vector2((2 * x) / this.#canvas.clientWidth - 1, 1 - (2 * y) / this.#canvas.clientHeight);
  }

  #watchPointers(): void {
    const pixelOf = ({ clientX, clientY }: PointerEvent): Vector2 => new Vector2(clientX, clientY);
    this.#canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 0) {
        this.#presses.set(event.pointerId, { start: pixelOf(event), now: pixelOf(event) });
      }
      this.#mayBeTap = event.button === 0 && this.#presses.size === 1;
      this.onPress();
    });
    addEventListener("pointermove", (event) => {
      const press = this.#presses.get(event.pointerId);
      if (press) {
        const [first] = this.#presses.values();
        if (press !== first) {
          this.onSecondDrag(pixelOf(event).sub(press.now));
        }
        press.now = pixelOf(event);
        this.#mayBeTap &&= press.now.distanceTo(press.start) < tapSlop;
      }
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => {
        if (this.#presses.delete(event.pointerId) && this.#mayBeTap && type === "pointerup") {
          this.onTap(this.#pointOf(pixelOf(event)));
        }
      });
    }
  }

  #watchKeys(): void {
    addEventListener("keydown", (event) => {
      const isForButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && !isForButton) {
        this.#keys.add(event.code);
        this.onPress();
        this.onKey(event.code);
      }
    });
    addEventListener("keyup", ({ code }) => this.#keys.delete(code));
    addEventListener("blur", () => {
      this.#keys.clear();
    });
  }
}
