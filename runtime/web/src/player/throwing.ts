import { MOUSE, Mesh, MeshBasicMaterial, Plane, Quaternion, RingGeometry, TOUCH, type Vector2, Vector3 } from "three";
import { HoopholeError, type WorldEvent, type WorldObject } from "../index.js";
import type { LiveScene } from "../three/index.js";
import type { Input } from "./input.js";
import type { Mode } from "./mode.js";
import type { Stage } from "./stage.js";

const up = new Vector3(0, 1, 0);
const regulationRing = 0.23;
const mostBalls = 12;
const backspin = 4 * Math.PI;
/** In regulation metres per second. */
const aimSpeed = 0.5;

/** With no `ball`, the first. */
function nearestTo(ball: WorldObject | undefined, hoops: WorldObject[]): WorldObject | undefined {
  const distanceOf = (hoop: WorldObject): number => (ball ? new Vector3(...hoop.position).distanceTo(new Vector3(...ball.position)) : 0);
  return hoops.sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** Throws balls from in front of the camera, at the hoop nearest to the first ball, or else across the level. */
export class Throwing implements Mode {
  readonly help = "Click or tap where to throw. Or aim with the arrow keys, and press Space. Drag to move round.";

  readonly #ball: WorldObject | undefined;
  readonly #hoop: WorldObject | undefined;
  /** The ring's size against a regulation one. */
  readonly #scale: number;
  readonly #centre: Vector3;
  readonly #sight = new Mesh(new RingGeometry(0.025, 0.04, 24), new MeshBasicMaterial({ color: 0x3dff7a, depthTest: false, transparent: true }));
  readonly #balls: WorldObject[] = [];
  #thrown = 0;
  #made = 0;

  static suits({ world }: LiveScene): boolean {
    return world.objects.some(({ kind }) => kind === "hoop" || kind === "ball");
  }

  constructor(
    readonly live: LiveScene,
    readonly stage: Stage,
    readonly input: Input,
  ) {
    const { objects } = live.world;
    this.#ball = objects.find(({ kind }) => kind === "ball");
    this.#hoop = nearestTo(this.#ball, objects.filter(({ kind }) => kind === "hoop"));
    this.#scale = this.#hoop ? this.#hoop.radius / regulationRing : 1;
    this.#centre = new Vector3(...((this.#hoop ?? this.#ball)?.position ?? [0, 0, 0]));
    this.#sight.scale.setScalar(this.#scale);
  }

  enter(): void {
    const facing = new Quaternion(...(this.#hoop?.rotation ?? [0, 0, 0, 1]));
    const offset = new Vector3(0.9, this.#hoop ? -0.5 : 2, 6).multiplyScalar(this.#scale).applyQuaternion(facing);
    this.stage.look(offset.add(this.#centre), this.#centre);
    Object.assign(this.stage.orbit, { mouseButtons: { LEFT: MOUSE.ROTATE, RIGHT: MOUSE.PAN }, touches: { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN } });
    this.#sight.position.copy(this.#centre);
    this.#sight.visible = false;
    this.stage.scene.add(this.#sight);
  }

  leave(): void {
    this.#sight.removeFromParent();
  }

  update(seconds: number, events: readonly WorldEvent[]): string {
    const { x, y } = this.input.direction();
    this.#sight.visible ||= x !== 0 || y !== 0;
    this.#sight.quaternion.copy(this.stage.camera.quaternion);
    const shift = this.#onward().cross(up).multiplyScalar(x).setY(y);
    this.#sight.position.addScaledVector(shift, aimSpeed * this.#scale * seconds);
    this.#made += events.filter(({ type, object }) => type === "score" && this.#balls.includes(object)).length;
    return this.#hoop ? `${this.#made} of ${this.#thrown}` : `${this.#thrown} thrown`;
  }

  tap(point: Vector2): void {
    const target = this.stage.pick(point, new Plane().setFromNormalAndCoplanarPoint(this.#onward(), this.stage.orbit.target));
    if (target) {
      this.#sight.position.copy(target);
      this.#throwAt(target);
    }
  }

  press(code: string): void {
    if (code === "Space") {
      this.#sight.visible = true;
      this.#throwAt(this.#sight.position);
    }
  }

  /** The way that the camera faces, but level. */
  #onward(): Vector3 {
    return this.stage.orbit.target.clone().sub(this.stage.camera.position).setY(0).normalize();
  }

  #throwAt(target: Vector3): void {
    const onward = this.#onward();
    const position = this.stage.camera.position.clone().lerp(this.stage.orbit.target, 0.25).addScaledVector(up, -0.45 * this.#scale);
    const start = { position, spin: onward.cross(up).multiplyScalar(backspin) };
    const ball = this.#ball?.spawn(start) ?? this.live.world.addBall(start, { radius: 0.12 * this.#scale });
    try {
      ball.throw(ball.aim(start, target, 0.25 * position.distanceTo(target)));
    } catch (error) {
      if (!(error instanceof HoopholeError && error.code === "no-solution")) {
        throw error;
      }
      ball.setVelocity(target.clone().sub(position).setLength(20)); // It is out of range, and falls short.
    }
    ++this.#thrown;
    const oldest = this.#balls.push(ball) > mostBalls ? this.#balls.shift() : undefined;
    if (oldest?.present) {
      oldest.remove();
    }
  }
}
