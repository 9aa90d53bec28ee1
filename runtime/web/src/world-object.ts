import { type Handle, nameOf } from "./handle.js";
import type { Components, HoleState, Impulse, Kind, Motion, Pose, Rotation, Vector } from "./types.js";

const kinds = ["hoop", "ball", "ground", "hole", "prop", "other", "pusher", "wall"] as const;
const controls = ["still", "path", "player", "bot"] as const;

/** How an object tells its world of those that it adds and removes. */
interface Registry {
  adopt(id: number, original: WorldObject): WorldObject;
  forget(id: number): unknown;
}

/** One object of a world. A call that does not apply to its kind throws, and so does one after it has left. */
export class WorldObject {
  /** Also that of its glTF node. It is empty for an object that you added. */
  readonly name: string;
  readonly kind: Kind;
  /** The id of the city that a prop belongs to, or 0. */
  readonly ownerId: number;

  readonly #handle: Handle;
  readonly #registry: Registry;

  /** A world makes these. */
  constructor(
    handle: Handle,
    registry: Registry,
    readonly id: number,
    /** The exported object that this is a copy of, if it was spawned. */
    readonly original?: WorldObject,
  ) {
    this.#handle = handle;
    this.#registry = registry;
    this.name = handle.library.text(handle.call("hh_name_of", id));
    this.kind = nameOf(kinds, handle.call("hh_kind_of", id) - 1);
    this.ownerId = handle.call("hh_owner_of", id);
  }

  /** False once it has been consumed, lost or removed. */
  get present(): boolean {
    return this.#handle.call("hh_is_present", this.id) !== 0;
  }

  get position(): Vector {
    return this.#handle.library.vector(this.#motion());
  }

  get rotation(): Rotation {
    return this.#handle.library.rotation(this.#motion() + 24);
  }

  /** For a prop, that of its centre of mass. */
  get velocity(): Vector {
    return this.#handle.library.vector(this.#motion() + 56);
  }

  /** In rad/s. */
  get spin(): Vector {
    return this.#handle.library.vector(this.#motion() + 80);
  }

  /** Of a ball, of a hole as it has grown, or of the centre line of a hoop's ring. */
  get radius(): number {
    return this.#handle.call("hh_radius_of", this.id);
  }

  get hole(): HoleState {
    const { library } = this.#handle;
    const at = this.#handle.read("hh_hole_of", this.id);
    return {
      radius: library.number(at),
      open: library.integer(at + 36) !== 0,
      control: nameOf(controls, library.integer(at + 40)),
      cutTop: library.number(at + 8),
      cutBottom: library.number(at + 16),
      consumedCount: library.integer(at + 32),
      consumedMass: library.number(at + 24),
    };
  }

  /** What nets gave a pusher in the last step. */
  get impulse(): Impulse {
    const at = this.#handle.read("hh_impulse_on", this.id);
    return { linear: this.#handle.library.vector(at), angular: this.#handle.library.vector(at + 24) };
  }

  /** x, y, z for each knot of a hoop's net, in world axes and in the order of its skin's joints. */
  knots(): Float64Array {
    const { library } = this.#handle;
    const count = this.#handle.call("hh_knots", this.id);
    const list = library.room(24 * count);
    this.#handle.call("hh_knots", this.id, list, count);
    return new Float64Array(library.calls.memory.buffer, list, 3 * count).slice();
  }

  /** Starts a new shot with a ball, from anywhere. Like `teleport` and `setVelocity`, it ends the wait of a launch delay. */
  throw(motion: Motion): void {
    this.#handle.call("hh_throw", this.id, this.#handle.library.putMotion(motion));
  }

  /**
   * The motion that takes such a ball from `start`, with its spin, through `target`. The arc peaks about `rise` above the
   * higher of its ends. It allows for drag and lift, but not for obstacles.
   */
  aim(start: Motion, target: Components, rise = 1): Motion & { velocity: Vector } {
    const { library } = this.#handle;
    this.#handle.call("hh_aim", this.id, library.putMotion(start), library.putNumbers(library.second, "target", 3, target), rise);
    return { ...start, velocity: library.vector(library.first + 56) };
  }

  /** Adds a copy of a ball or a prop. One of the export's can be copied even after it has left the world. */
  spawn(motion: Motion): WorldObject {
    return this.#registry.adopt(this.#handle.call("hh_spawn", this.id, this.#handle.library.putMotion(motion)), this.original ?? this);
  }

  /** Changes only how a ball or a prop moves. A ball that is half through a hoop can still score. */
  setVelocity(velocity: Components, spin: Components = this.spin): void {
    const { library } = this.#handle;
    const linear = library.putNumbers(library.first, "velocity", 3, velocity);
    this.#handle.call("hh_set_velocity", this.id, linear, library.putNumbers(library.second, "spin", 3, spin));
  }

  /** Puts it at a pose at once, at rest. It keeps its rotation unless you give one. */
  teleport({ position, rotation = this.rotation }: Pose): void {
    this.#handle.call("hh_teleport", this.id, this.#handle.library.putMotion({ position, rotation }));
  }

  /** Moves a hoop, a wall or a hole to a pose over `seconds`, or over the next step. It pushes what it meets on the way. */
  moveTo({ position, rotation = this.rotation }: Pose, seconds = 0): void {
    this.#handle.call("hh_move_to", this.id, this.#handle.library.putMotion({ position, rotation }), seconds);
  }

  /**
   * Steers a hole in a direction until told otherwise. A length of 1 or more is its full speed, and 0 stops it. It stays
   * wholly on its ground, and out of walls that stop holes.
   */
  steer(x: number, z: number): void {
    this.#handle.call("hh_steer", this.id, x, z);
  }

  /** The same toward a point, on which it stops. */
  steerTo(x: number, z: number): void {
    this.#handle.call("hh_steer_to", this.id, x, z);
  }

  /** Gives a hole back to its own control. */
  release(): void {
    this.#handle.call("hh_release", this.id);
  }

  /** Closes a hole until it respawns. */
  defeat(): void {
    this.#handle.call("hh_defeat", this.id);
  }

  /** Tells a pusher where your body is now, and how it moves. With no velocities it follows your poses, a step behind. */
  place(motion: Motion): void {
    this.#handle.call("hh_place_pusher", this.id, this.#handle.library.putMotion(motion));
  }

  remove(): void {
    this.#handle.call("hh_remove", this.id);
    this.#registry.forget(this.id);
  }

  #motion(): number {
    return this.#handle.read("hh_motion_of", this.id);
  }
}
