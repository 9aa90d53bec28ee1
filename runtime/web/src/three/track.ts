import { type Object3D, Quaternion, Vector3 } from "three";
import type { Change, WorldObject } from "../index.js";
import type { Fit } from "./fit.js";

/** Poses that differ by less are the same. */
const rounding = 1e-9;

/** An object as it is at one instant. */
export class Sample {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** Of a hole, and 0 while that is closed. */
  radius = 0;
  /** Of a hoop, in its own axes. */
  readonly knots: Vector3[] = [];
  readonly knotTurns: Quaternion[] = [];

  read(object: WorldObject, pose: Pick<Change, "position" | "rotation">): void {
    this.position.fromArray(pose.position);
    this.rotation.fromArray(pose.rotation);
    if (object.kind === "hole") {
      const { open, radius } = object.hole;
      this.radius = open ? radius : 0;
    } else if (object.kind === "hoop") {
      const poses = object.knotPoses();
      const back = this.rotation.clone().invert();
      this.knots.length = this.knotTurns.length = poses.length / 7;
      for (let index = 0; index < this.knots.length; ++index) {
        (this.knots[index] ??= new Vector3()).fromArray(poses, 7 * index).sub(this.position).applyQuaternion(back);
        (this.knotTurns[index] ??= new Quaternion()).fromArray(poses, 7 * index + 3).premultiply(back);
      }
    }
  }

  blend(from: Sample, to: Sample, share: number): this {
    this.position.lerpVectors(from.position, to.position, share);
    this.rotation.slerpQuaternions(from.rotation, to.rotation, share);
    this.radius = from.radius + (to.radius - from.radius) * share;
    this.knots.length = this.knotTurns.length = to.knots.length;
    to.knotTurns.forEach((turn, index) => (this.knotTurns[index] ??= new Quaternion()).slerpQuaternions(from.knotTurns[index] ?? turn, turn, share));
    to.knots.forEach((knot, index) => (this.knots[index] ??= new Vector3()).lerpVectors(from.knots[index] ?? knot, knot, share));
    return this;
  }

  copy(other: Sample): this {
    return this.blend(other, other, 0);
  }

  hasPoseOf({ position, rotation }: Sample): boolean {
    const { x, y, z, w } = this.rotation;
    return this.position.manhattanDistanceTo(position) + Math.hypot(x - rotation.x, y - rotation.y, z - rotation.z, w - rotation.w) < rounding;
  }
}

/** Draws one object. */
export interface View {
  readonly node: Object3D;
  /** The object has come into the world, or back into it. */
  enter(): void;
  leave(): void;
  stretch(fit: Fit): void;
  show(sample: Sample): void;
}

/** An object's last two steps, between which it is drawn. */
export class Track {
  readonly shown = new Sample();
  #before = new Sample();
  #after = new Sample();

  constructor(
    readonly object: WorldObject,
    public view: View,
  ) {
    this.#after.read(object, object);
    this.#before.copy(this.#after);
  }

  /** As it was at the last step. */
  get latest(): Sample {
    return this.#after;
  }

  /** `jumped` is for a change that the game made, and not a step. */
  advance(pose: Pick<Change, "position" | "rotation">, jumped: boolean): void {
    if (jumped && this.#isOnlyPushed(pose)) {
      return;
    }
    [this.#before, this.#after] = [this.#after, this.#before];
    this.#after.read(this.object, pose);
    if (jumped || (this.#before.radius === 0) !== (this.#after.radius === 0)) {
      this.#before.copy(this.#after);
    }
  }

  /** `share` runs from 0 at the earlier step to 1 at the later. */
  draw(share: number): void {
    this.view.show(this.shown.blend(this.#before, this.#after, share));
  }

  /** A new velocity leaves a ball or a prop where it was. */
  #isOnlyPushed({ position, rotation }: Pick<Change, "position" | "rotation">): boolean {
    const last = [...this.#after.position, ...this.#after.rotation];
    return ["ball", "prop"].includes(this.object.kind) && [...position, ...rotation].every((value, at) => Math.abs(value - (last[at] ?? NaN)) < rounding);
  }
}
