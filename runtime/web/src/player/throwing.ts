import { Mesh, MeshBasicMaterial, type Object3D, Plane, Quaternion, RingGeometry, type Vector2, Vector3 } from "three";
import { HoopholeError, type World, type WorldEvent, type WorldObject } from "../index.js";
import type { LiveScene } from "../three/index.js";
import { paramsOf } from "../three/nodes.js";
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

/** The baskets of a level are the player's to make, so it keeps only those of its own balls that lie still below every ring. */
function removeRivalBalls({ objects }: World, nodes: ReadonlyMap<string, Object3D>): void {
  const lowestRing = Math.min(...objects.filter(({ kind }) => kind === "hoop").map(({ position }) => position[1]));
  for (const ball of objects.filter(({ kind, present }) => kind === "ball" && present)) {
    // A ball that waits for its launch reports no velocity yet.
    const node = nodes.get(ball.name);
    const velocity = node && paramsOf(node).velocity;
    if (ball.position[1] >= lowestRing || !Array.isArray(velocity) || velocity.some((speed) => speed !== 0)) {
      ball.remove();
    }
  }
}

/** Throws balls from in front of the camera, at the hoop nearest to the first ball, or else across the level. */
export class Throwing implements Mode {
  readonly help = {
    mouse: "Click where to throw. Or aim with the arrow keys, and press Space. Drag to move round.",
    touch: "Tap where to throw. Drag to move round.",
  };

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

  /** `nodes` are those of the export, by name. */
  constructor(
    readonly live: LiveScene,
    readonly stage: Stage,
    readonly input: Input,
    nodes: ReadonlyMap<string, Object3D>,
  ) {
    const { objects } = live.world;
    this.#ball = objects.find(({ kind }) => kind === "ball");
    this.#hoop = nearestTo(this.#ball, objects.filter(({ kind }) => kind === "hoop"));
    this.#scale = this.#hoop ? this.#hoop.radius / regulationRing : 1;
    this.#centre = new Vector3(...((this.#hoop ?? this.#ball)?.position ?? [0, 0, 0]));
    this.#sight.scale.setScalar(this.#scale);
    if (live.world.level.goalScores > 0) {
      removeRivalBalls(live.world, nodes);
    }
  }

  enter(): void {
    const facing = new Quaternion(...(this.#hoop?.rotation ?? [0, 0, 0, 1]));
    const offset = new Vector3(1.15, this.#hoop ? -0.25 : 2.5, 7.5).multiplyScalar(this.#scale).applyQuaternion(facing);
    this.stage.rig.look({ eye: offset.add(this.#centre), target: this.#centre });
    this.#sight.position.copy(this.#centre);
    this.#sight.visible = false;
    this.stage.scene.add(this.#sight);
  }

  leave(): void {
    this.#sight.removeFromParent();
  }

  restart(): void {
    this.#balls.length = this.#thrown = this.#made = 0;
  }

  update(seconds: number, events: readonly WorldEvent[]): string {
    const { x, y } = this.input.direction();
    this.#sight.visible ||= x !== 0 || y !== 0;
    this.#sight.quaternion.copy(this.stage.rig.camera.quaternion);
    const shift = this.#onward().cross(up).multiplyScalar(x).setY(y);
    this.#sight.position.addScaledVector(shift, aimSpeed * this.#scale * seconds);
    this.#made += events.filter(({ type, object }) => type === "score" && this.#balls.includes(object)).length;
    return this.#hoop ? `${this.#made} of ${this.#thrown} throws scored` : `${this.#thrown} thrown`;
  }

  tap(point: Vector2): void {
    const target = this.stage.rig.pick(point, new Plane().setFromNormalAndCoplanarPoint(this.#onward(), this.stage.rig.orbit.target));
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
    return this.stage.rig.orbit.target.clone().sub(this.stage.rig.camera.position).setY(0).normalize();
  }

  #throwAt(target: Vector3): void {
    const onward = this.#onward();
    const position = this.stage.rig.camera.position.clone().lerp(this.stage.rig.orbit.target, 0.4).addScaledVector(up, -0.65 * this.#scale);
    const start = { position, spin: onward.cross(up).multiplyScalar(backspin) };
    const ball = this.#ball?.spawn(start) ?? this.live.world.addBall(start, { radius: 0.12 * this.#scale });
    this.stage.surfaces.adopt(this.live.nodeOf(ball) ?? this.live.root);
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
