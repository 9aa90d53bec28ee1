import type { Body, Patch } from "./definitions.js";
import { HoopholeError } from "./errors.js";
import { putGuest } from "./guest-structs.js";
import { type Handle, checkedWhole, nameOf } from "./handle.js";
import type { Components, Environment, Growth, GuestOptions, HoleState, Impulse, Kind, Motion, Pose, Rotation, Vector } from "./types.js";

const kinds = ["hoop", "ball", "ground", "hole", "prop", "other", "pusher", "wall", "guest"] as const;
const controls = ["still", "path", "player", "bot"] as const;
const flags = { asleep: 1, waiting: 2, held: 4, falling: 8, takenOver: 16, modified: 32 };
const leastInt32 = -(2 ** 31);

/** What an object asks of its world, and tells it. */
export interface Registry {
  find(id: number): WorldObject;
  /** False for an added object whose id has gone to another since, because an earlier state was restored. */
  isCurrent(object: WorldObject): boolean;
  adopt(id: number): WorldObject;
  forget(id: number): void;
  noteRedefined(id: number): void;
  noteTeleported(guest: WorldObject): void;
}

/** One object of a world. A call that does not apply to its kind throws, and so does one after it has left. */
export class WorldObject {
  /** Also that of its glTF node. It is empty for an object that you added. */
  readonly name: string;
  readonly kind: Kind;
  /** The id of the city that a prop belongs to, or 0. */
  readonly ownerId: number;
  /** The exported object that this is a copy of, if it was spawned. */
  readonly original?: WorldObject;

  readonly #handle: Handle;
  readonly #registry: Registry;

  /** A world makes these. `formerKind` is for one that was added and has left, which the library no longer knows. */
  constructor(
    handle: Handle,
    registry: Registry,
    readonly id: number,
    formerKind?: Kind,
  ) {
    this.#handle = handle;
    this.#registry = registry;
    if (formerKind) {
      [this.name, this.kind, this.ownerId] = ["", formerKind, 0];
      return;
    }
    this.name = handle.library.text(handle.call("hh_name_of", id));
    this.kind = nameOf(kinds, handle.call("hh_kind_of", id) - 1);
    this.ownerId = handle.call("hh_owner_of", id);
    const original = handle.call("hh_original_of", id);
    this.original = original === 0 ? undefined : registry.find(original);
  }

  /** False once it has been consumed, lost or removed. */
  get present(): boolean {
    return this.#registry.isCurrent(this) && this.#handle.call("hh_is_present", this.id) !== 0;
  }

  /** For a ball, a prop, a guest body or a hoop's net: it is at rest, and costs nothing. */
  get asleep(): boolean {
    return this.#has(flags.asleep);
  }

  /** For a ball: its launch delay is not over. */
  get waiting(): boolean {
    return this.#has(flags.waiting);
  }

  /** See {@link hold}. */
  get held(): boolean {
    return this.#has(flags.held);
  }

  /** It has sunk into a hole, and has not come out. */
  get falling(): boolean {
    return this.#has(flags.falling);
  }

  /** For a guest: it is over a hole, so the simulation moves it. */
  get takenOver(): boolean {
    return this.#has(flags.takenOver);
  }

  /** Its body is not as the export has it, or has its original. See {@link modify} and {@link scale}. */
  get modified(): boolean {
    return this.#has(flags.modified);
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
    return this.#handle.call("hh_radius_of", this.#id());
  }

  get hole(): HoleState {
    const { library } = this.#handle;
    const at = this.#handle.read("hh_hole_of", this.#id());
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

  /** What balls, nets and props gave a guest body in the last step, or what nets gave a pusher. */
  get impulse(): Impulse {
    const at = this.#handle.read("hh_impulse_on", this.#id());
    return { linear: this.#handle.library.vector(at), angular: this.#handle.library.vector(at + 24) };
  }

  /** x, y, z for each knot of a hoop's net, in world axes and in the order of its skin's joints. */
  knots(): Float64Array {
    return new Float64Array(this.#handle.list("hh_knots", 24, this.#id()).slice().buffer);
  }

  /** The same with each knot's rotation, which follows its cords: seven numbers for each joint of the skin. */
  knotPoses(): Float64Array {
    return new Float64Array(this.#handle.list("hh_knot_poses", 56, this.#id()).slice().buffer);
  }

  /** Its body, as a world definition has it. Any world's `add` takes that. */
  describe(): Body {
    return this.#handle.describe(this.#id()) as Body;
  }

  /**
   * Changes the keys of its body that the patch names, as in `ball.modify({ ball: { radius: 0.15 } })`. It keeps its kind
   * and its motion, a hole its growth, and a net its swing. A prop's `inertia` does not follow its `mass`.
   */
  modify(patch: Patch<Body>): void {
    this.#handle.call("hh_modify", this.#id(), this.#handle.library.putJson(patch));
    this.#registry.noteRedefined(this.id);
  }

  /** Multiplies the size of a ball, a prop or a wall, about its origin. Its mass stays as it is. */
  scale(factor: number): void {
    this.#handle.call("hh_scale", this.#id(), factor);
    this.#registry.noteRedefined(this.id);
  }

  /** Gives a ball, a prop, a guest body or a hoop's net a gravity and an air of its own. With `null` it has the world's again. */
  setEnvironment(environment: Environment | null): void {
    const { library } = this.#handle;
    library.putNumber(library.first + 24, environment?.airDensity ?? NaN);
    this.#handle.call("hh_set_environment", this.#id(), environment ? library.putNumbers(library.first, "gravity", 3, environment.gravity) : 0);
  }

  /**
   * Puts it on the collision layers whose bits are set. A ball, a prop or a guest body meets what is on a layer in its
   * `mask`, and two of those meet if either would. Everything starts on layer 1, with a full mask.
   */
  setLayers(layers: number, mask = ~0): void {
    this.#handle.call("hh_set_layers", this.#id(), checkedWhole("layers", layers, leastInt32), checkedWhole("mask", mask, leastInt32));
  }

  /** Lets it and `other` pass through each other, or with `false` meet again. */
  ignore(other: WorldObject, ignored = true): void {
    if (other.#handle !== this.#handle) {
      throw new HoopholeError("invalid-value", "the other object belongs to another world");
    }
    this.#handle.call("hh_set_exception", this.#id(), other.#id(), Number(ignored));
  }

  /**
   * Starts a new shot with a ball, from anywhere. Like `teleport` and `setVelocity`, it ends the wait of a launch delay.
   * With a `delay`, the ball first waits there for that many seconds, touching nothing.
   */
  throw(motion: Motion, delay = 0): void {
    this.#handle.call(delay === 0 ? "hh_throw" : "hh_throw_after", this.#id(), this.#handle.library.putMotion(motion), delay);
  }

  /**
   * The motion that takes such a ball from `start`, with its spin, through `target`. The arc peaks about `rise` above the
   * higher of its ends. It allows for drag and lift, but not for obstacles.
   */
  aim(start: Motion, target: Components, rise = 1): Motion & { velocity: Vector } {
    return this.#aim("hh_aim", start, target, rise);
  }

  /** The same for a throw that leaves at this angle above the horizontal, and so may arrive while it still rises. */
  aimAtAngle(start: Motion, target: Components, angle: number): Motion & { velocity: Vector } {
    return this.#aim("hh_aim_at_angle", start, target, angle);
  }

  /**
   * Adds a copy of any object but a city, a group or an array, as it is now. One of the export's can be copied even after
   * it has left the world. Only a ball or a prop may have a velocity.
   */
  spawn(motion: Motion): WorldObject {
    return this.#registry.adopt(this.#handle.call("hh_spawn", this.#id(), this.#handle.library.putMotion(motion)));
  }

  /** Changes only how a ball or a prop moves. A ball that is half through a hoop can still score. */
  setVelocity(velocity: Components, spin: Components = this.spin): void {
    const { library } = this.#handle;
    const linear = library.putNumbers(library.first, "velocity", 3, velocity);
    this.#handle.call("hh_set_velocity", this.#id(), linear, library.putNumbers(library.second, "spin", 3, spin));
  }

  /** In N s, and in N m s about its centre of mass. */
  applyImpulse(linear: Components, angular: Components = [0, 0, 0]): void {
    const { library } = this.#handle;
    library.putNumbers(library.first + 24, "the angular impulse", 3, angular);
    this.#handle.call("hh_apply_impulse", this.#id(), library.putNumbers(library.first, "the impulse", 3, linear));
  }

  /**
   * Holds a ball or a prop here, as a hand would, until `release` or `throw`. Call it before each step. With no velocities
   * it follows your poses, a step behind. Nothing can push it and no hole takes it. It passes through scenery, but pushes
   * balls and props, and a held ball pushes nets and scores. It keeps its rotation unless you give one.
   */
  hold({ position, rotation = this.rotation, velocity, spin }: Motion): void {
    this.#handle.call("hh_hold", this.#id(), this.#handle.library.putMotion({ position, rotation, velocity, spin }));
  }

  /** Puts it at a pose at once, at rest. It keeps its rotation unless you give one. */
  teleport({ position, rotation = this.rotation }: Pose): void {
    this.#handle.call("hh_teleport", this.#id(), this.#handle.library.putMotion({ position, rotation }));
    if (this.kind === "guest") {
      this.#registry.noteTeleported(this);
    }
  }

  /** Moves a hoop, a wall or a hole to a pose over `seconds`, or over the next step. It pushes what it meets on the way. */
  moveTo({ position, rotation = this.rotation }: Pose, seconds = 0): void {
    this.#handle.call("hh_move_to", this.#id(), this.#handle.library.putMotion({ position, rotation }), seconds);
  }

  /**
   * Steers a hole in a direction until told otherwise. A length of 1 or more is its full speed, and 0 stops it. It stays
   * wholly on its ground, and out of walls that stop holes.
   */
  steer(x: number, z: number): void {
    this.#handle.call("hh_steer", this.#id(), x, z);
  }

  /** The same toward a point, on which it stops. */
  steerTo(x: number, z: number): void {
    this.#handle.call("hh_steer_to", this.#id(), x, z);
  }

  /** Gives a hole back to its own control, or lets go of a held ball or prop, which keeps its velocities. */
  release(): void {
    this.#handle.call("hh_release", this.#id());
  }

  /** Closes a hole until it respawns. */
  defeat(): void {
    this.#handle.call("hh_defeat", this.#id());
  }

  /** Counts one thing of this mass as consumed by a hole, which grows at the next step. */
  feed(mass: number): void {
    this.#handle.call("hh_feed", this.#id(), mass);
  }

  /** Sets a hole's radius and its tally, from which it grows on. What you leave out stays as it is. */
  setGrowth(growth: Partial<Growth>): void {
    const now = this.hole;
    const { radius = now.radius, consumedCount = now.consumedCount, consumedMass = now.consumedMass } = growth;
    this.#handle.call("hh_set_growth", this.#id(), radius, checkedWhole("consumedCount", consumedCount), consumedMass);
  }

  /**
   * Tells a guest or a pusher where your body is now, and how it moves. With no velocities it follows your poses, a step
   * behind. It does nothing to a guest that is taken over.
   */
  place(motion: Motion): void {
    this.#handle.call(this.kind === "pusher" ? "hh_place_pusher" : "hh_place_guest", this.#id(), this.#handle.library.putMotion(motion));
  }

  /** Replaces all of a guest's options: what you leave out takes its default. A collider stays one, and so does a body. */
  setGuest(options: GuestOptions): void {
    this.#handle.call("hh_set_guest", this.#id(), putGuest(this.#handle.library, options));
  }

  remove(): void {
    this.#handle.call("hh_remove", this.#id());
    this.#registry.forget(this.id);
  }

  #aim(call: "hh_aim" | "hh_aim_at_angle", start: Motion, target: Components, arc: number): Motion & { velocity: Vector } {
    const { library } = this.#handle;
    this.#handle.call(call, this.#id(), library.putMotion(start), library.putNumbers(library.second, "target", 3, target), arc);
    return { ...start, velocity: library.vector(library.first + 56) };
  }

  #id(): number {
    if (!this.#registry.isCurrent(this)) {
      throw new HoopholeError("unknown-id", `object ${this.id} was not in the state that has been restored`);
    }
    return this.id;
  }

  #has(flag: number): boolean {
    return this.present && (this.#handle.call("hh_flags_of", this.id) & flag) !== 0;
  }

  #motion(): number {
    return this.#handle.read("hh_motion_of", this.#id());
  }
}
