import { MathUtils, Spherical, Vector3 } from "three";
import type { CameraRig, Viewpoint } from "./camera-rig.js";

const [holdSeconds, flightSeconds] = [1, 1.25];

/** Shows one view for a moment, and then flies to where the camera was. */
export class OpeningShot {
  readonly #rig: CameraRig;
  readonly #from: Viewpoint;
  readonly #to: Viewpoint;
  #seconds = 0;

  constructor(rig: CameraRig, from: Viewpoint) {
    [this.#rig, this.#from, this.#to] = [rig, from, rig.viewpoint];
    this.advance(0);
  }

  /** Returns whether it has arrived. */
  advance(seconds: number): boolean {
    this.#seconds += seconds;
    const share = MathUtils.smootherstep(this.#seconds, holdSeconds, holdSeconds + flightSeconds);
    const offsetOf = ({ eye, target }: Viewpoint): Spherical => new Spherical().setFromVector3(eye.clone().sub(target));
    const [from, to] = [offsetOf(this.#from), offsetOf(this.#to)];
    const turn = MathUtils.euclideanModulo(to.theta - from.theta + Math.PI, 2 * Math.PI) - Math.PI;
    const target = this.#from.target.clone().lerp(this.#to.target, share);
    const offset = new Spherical(MathUtils.lerp(from.radius, to.radius, share), MathUtils.lerp(from.phi, to.phi, share), from.theta + turn * share);
    this.#rig.look({ eye: new Vector3().setFromSpherical(offset).add(target), target });
    return share === 1;
  }
}
