import { Quaternion, Vector3 } from "three";
import type { Change, WorldObject } from "../index.js";

/** An object as it is at one instant. */
export class Sample {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** Of a hole, and 0 while that is closed. */
  radius = 0;
  /** Of a hoop, in its own axes. */
  knots: Vector3[] = [];

  read(object: WorldObject, pose: Pick<Change, "position" | "rotation">): void {
    this.position.fromArray(pose.position);
    this.rotation.fromArray(pose.rotation);
    if (object.kind === "hole") {
      const { open, radius } = object.hole;
      this.radius = open ? radius : 0;
    } else if (object.kind === "hoop") {
      const knots = object.knots();
      const back = this.rotation.clone().invert();
      for (let index = 0; 3 * index < knots.length; ++index) {
        (this.knots[index] ??= new Vector3()).fromArray(knots, 3 * index).sub(this.position).applyQuaternion(back);
      }
    }
  }

  blend(from: Sample, to: Sample, share: number): this {
    this.position.lerpVectors(from.position, to.position, share);
    this.rotation.slerpQuaternions(from.rotation, to.rotation, share);
    this.radius = from.radius + (to.radius - from.radius) * share;
    to.knots.forEach((knot, index) => (this.knots[index] ??= new Vector3()).lerpVectors(from.knots[index] ?? knot, knot, share));
    return this;
  }
}

/** Draws one object. */
export interface View {
  show(sample: Sample): void;
  hide(): void;
}

/** An object's last two steps, between which it is drawn. */
export class Track {
  readonly shown = new Sample();
  #before = new Sample();
  #after = new Sample();

  constructor(
    readonly object: WorldObject,
    public view: View,
  ) {}

  /** `jumped` is for a change that the game made, and not a step. */
  advance(pose: Pick<Change, "position" | "rotation">, jumped: boolean): void {
    if (jumped && this.#isOnlyPushed(pose)) {
      return;
    }
    [this.#before, this.#after] = [this.#after, this.#before];
    this.#after.read(this.object, pose);
    if (jumped || (this.#before.radius === 0) !== (this.#after.radius === 0)) {
      this.#before.blend(this.#after, this.#after, 0);
    }
  }

  /** `share` runs from 0 at the earlier step to 1 at the later. */
  draw(share: number): void {
    this.view.show(this.shown.blend(this.#before, this.#after, share));
  }

  /** A new velocity leaves a ball or a prop where it was. */
  #isOnlyPushed({ position, rotation }: Pick<Change, "position" | "rotation">): boolean {
    const last = [...this.#after.position, ...this.#after.rotation];
    return ["ball", "prop"].includes(this.object.kind) && [...position, ...rotation].every((value, at) => Math.abs(value - (last[at] ?? NaN)) < 1e-9);
  }
}
