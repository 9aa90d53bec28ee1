import { MOUSE, Plane, type Vector2, Vector3 } from "three";
import type { WorldObject } from "../index.js";
import type { LiveScene } from "../three/index.js";
import type { CameraRig } from "./camera-rig.js";
import type { Input } from "./input.js";
import type { Mode } from "./mode.js";

const up = new Vector3(0, 1, 0);
/** Per second: how quickly the camera catches up. */
const followRate = 5;

/** Steers one hole, which the camera follows. */
export class Steering implements Mode {
  readonly help = {
    mouse: "Hold the mouse button where the hole should go, or use WASD or the arrow keys.",
    touch: "Hold a finger where the hole should go. A second finger turns the view.",
  };

  #distance = 0;

  /** The player's hole, or else the first that is open. */
  static holeOf({ world }: LiveScene): WorldObject | undefined {
    const open = world.objects.filter((object) => object.kind === "hole" && object.hole.open);
    return open.find(({ hole }) => hole.control === "player") ?? open[0];
  }

  constructor(
    readonly hole: WorldObject,
    readonly live: LiveScene,
    readonly rig: CameraRig,
    readonly input: Input,
  ) {}

  enter(): void {
    this.#distance = this.#suitedDistance();
    const at = new Vector3(...this.hole.position);
    this.rig.look({ eye: new Vector3(0, 1, 0.75).setLength(this.#distance).add(at), target: at });
    Object.assign(this.rig.orbit, { mouseButtons: { RIGHT: MOUSE.ROTATE }, touches: {} });
  }

  leave(): void {
    this.hole.release();
  }

  update(seconds: number): string {
    const { camera, orbit } = this.rig;
    this.rig.update(); // A drag since the last frame may have taken it too low.
    const at = this.live.nodeOf(this.hole)?.position ?? orbit.target;
    const keys = this.input.direction();
    const pointed = this.input.held && this.rig.pick(this.input.held, new Plane(up, -at.y));
    if (pointed) {
      this.hole.steerTo(pointed.x, pointed.z);
    } else {
      const right = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion);
      const { x, z } = up.clone().cross(right).multiplyScalar(keys.y).addScaledVector(right, keys.x);
      this.hole.steer(x, z);
    }
    const share = 1 - Math.exp(-followRate * seconds);
    const growth = 1 + (this.#suitedDistance() / this.#distance - 1) * share;
    this.#distance *= growth;
    const target = orbit.target.clone().lerp(at, share);
    this.rig.look({ eye: camera.position.clone().sub(orbit.target).multiplyScalar(growth).add(target), target });
    const { open, consumedCount, consumedMass } = this.hole.hole;
    return `${consumedCount} swallowed, ${Math.round(consumedMass)} kg${open ? "" : " (defeated)"}`;
  }

  secondDrag(pixels: Vector2): void {
    this.rig.turn(pixels);
  }

  #suitedDistance(): number {
    return 11.5 + 6.4 * this.hole.radius;
  }
}
