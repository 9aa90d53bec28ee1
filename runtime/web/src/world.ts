import type { Body, Patch, Settings } from "./definitions.js";
import { HoopholeError } from "./errors.js";
import { putGuest, putShapes } from "./guest-structs.js";
import { Handle, checkedWhole, nameOf } from "./handle.js";
import { Library } from "./library.js";
import { Roster } from "./roster.js";
import type { BallOptions, Box, Change, Components, GuestOptions, GuestShape, LevelState, Motion, Progress, PusherOptions } from "./types.js";
import type { WorldEvent } from "./world-event.js";
import type { WorldObject } from "./world-object.js";

const eventTypes = ["contact", "score", "consumed", "defeated", "respawned", "lost", "takenOver", "handedBack", "falling", "grown", "impact"] as const;
const roles = ["none", "rim", "bracket", "backboard", "support", "net", "body", "surface", "well", "wall"] as const;
const outcomes = ["playing", "won", "lost"] as const;
const ballFields = ["radius", "mass", "restitution", "friction", "dragCoefficient", "liftCoefficient", "rollingResistance"] as const;
const eventBytes = 96;
const boxBytes = 48;

function bytesOf(bytes: ArrayBuffer | ArrayBufferView, expected: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) {
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }
  if (typeof (bytes as ArrayBuffer | undefined)?.byteLength !== "number") {
    throw new HoopholeError("invalid-value", `${expected}, as an ArrayBuffer or a Uint8Array`);
  }
  return new Uint8Array(bytes);
}

/** An export in play. A call that fails throws a {@link HoopholeError}. */
export class World {
  /** The export's objects, with the props of its cities, whether or not they are still in the world. */
  readonly objects: readonly WorldObject[];

  readonly #handle: Handle;
  readonly #roster: Roster;

  /**
   * @param bytes A `.glb` or `.gltf` export, of any profile.
   * @param options `only` names the one object to load, with what it contains, such as a hoop for a game that has its own physics.
   */
  static async load(bytes: ArrayBuffer | ArrayBufferView, options: { only?: string } = {}): Promise<World> {
    const view = bytesOf(bytes, "World.load takes the bytes of an export");
    const library = await Library.load();
    const address = library.withBytes(view, (glb) =>
      options.only === undefined
        ? library.calls.hh_world_load(glb, view.length, library.first)
        : library.calls.hh_world_load_only(glb, view.length, library.putText(options.only), library.first),
    );
    library.check(library.first);
    return new World(new Handle(library, address));
  }

  /** A world with nothing in it, and the editor's default settings. */
  static async create(): Promise<World> {
    const library = await Library.load();
    const address = library.calls.hh_world_new(library.first);
    library.check(library.first);
    return new World(new Handle(library, address));
  }

  private constructor(handle: Handle) {
    this.#handle = handle;
    this.#roster = new Roster(handle);
    this.objects = this.#roster.exported;
  }

  /** The objects, guests and pushers that were added and are in the world now, also those of a restored state. */
  get added(): WorldObject[] {
    return this.#roster.added();
  }

  /** In seconds from the start. */
  get time(): number {
    return this.#handle.call("hh_world_time");
  }

  /** Steps per second. It starts as the scene's. */
  get stepRate(): number {
    return this.#handle.call("hh_world_step_rate");
  }

  set stepRate(rate: number) {
    if (rate !== (rate | 0)) {
      throw new HoopholeError("invalid-value", `stepRate is ${rate}, and must be a whole number from 1 to 10000`);
    }
    this.#handle.call("hh_world_set_step_rate", rate);
  }

  /** The level's rules, and how it stands. The world plays on after it is won or lost. */
  get level(): LevelState {
    const { library } = this.#handle;
    const at = this.#handle.read("hh_world_level");
    return {
      outcome: nameOf(outcomes, library.integer(at + 40)),
      time: library.number(at),
      timeLimit: library.number(at + 8),
      shareEaten: library.number(at + 16),
      goalShare: library.number(at + 24),
      scores: library.integer(at + 32),
      goalScores: library.integer(at + 36),
    };
  }

  /** Its gravity, its air and the level's rules. */
  describe(): Settings {
    return this.#handle.describe(0) as Settings;
  }

  /** Changes the settings that the patch names, as in `world.modify({ gravity: 1.6, timeLimit: 60 })`. */
  modify(patch: Patch<Settings>): void {
    this.#handle.call("hh_modify", 0, this.#handle.library.putJson(patch));
  }

  /**
   * Sets how the level stands, and takes back its outcome, for a game that keeps saves of its own. What you leave out stays
   * as it is. The props that are in the world now become the share that is left to eat.
   */
  setProgress(progress: Partial<Progress>): void {
    const now = this.level;
    const { time = now.time, shareEaten = now.shareEaten, scores = now.scores } = progress;
    this.#handle.call("hh_world_set_progress", time, shareEaten, checkedWhole("scores", scores));
  }

  /** Its whole state. Saving changes nothing about what follows. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#handle.list("hh_world_save", 1).slice();
  }

  /**
   * Goes to a state that was saved from any world of the same export, with the objects and guests that it had then. What
   * follows has the same bits as if it had never stopped. A `WorldObject` that you hold stays good if the state has one of
   * its id, its kind and its original.
   */
  restore(bytes: ArrayBuffer | ArrayBufferView): void {
    const view = bytesOf(bytes, "restore takes the bytes that save gave");
    this.#handle.library.withBytes(view, (state) => this.#handle.call("hh_world_restore", state, view.length));
    this.#roster.noteRestored();
  }

  /** One fixed step. Returns what happened in it. */
  step(): WorldEvent[] {
    const handle = this.#handle;
    const { library } = handle;
    handle.call("hh_world_step");
    const count = handle.call("hh_events");
    const events: WorldEvent[] = [];
    if (count === 0) {
      return events;
    }
    const list = library.room(count * eventBytes);
    handle.call("hh_events", list, count);
    for (let at = list; events.length < count; at += eventBytes) {
      const [type, other] = [nameOf(eventTypes, library.integer(at + 8)), library.integer(at + 20)];
      events.push({
        type,
        time: library.number(at),
        object: this.object(library.integer(at + 16)),
        other: type === "consumed" ? this.#roster.findConsumer(other) : this.object(other),
        point: library.vector(at + 24),
        role: nameOf(roles, library.integer(at + 12)),
        normal: library.vector(at + 48),
        impulse: library.vector(at + 72),
      });
    }
    for (const { type, object } of events) {
      if (type === "consumed" || type === "lost") {
        this.#roster.forget(object.id);
      }
    }
    return events;
  }

  /** By its name or its id. A city's props are `City_1`, `City_2` and so on. */
  object(key: string | number): WorldObject {
    return this.#roster.find(typeof key === "string" ? this.#handle.call("hh_find", this.#handle.library.putText(key)) : key);
  }

  /**
   * The objects that have entered, moved or left since the last call. A hoop is listed while its net moves, and a hole
   * when it grows, opens or closes. A guest is listed while it is taken over, and after a teleport or a restore. It costs
   * nothing for what sleeps. A `LiveScene` takes these itself.
   */
  takeChanges(): Change[] {
    return this.#roster.takeChanges();
  }

  /** The open hole whose opening is nearest to a point, if that is within `distance`. */
  holeNear(point: Components, distance = 0): WorldObject | undefined {
    const { library } = this.#handle;
    const id = this.#handle.call("hh_hole_near", library.putNumbers(library.first, "the point", 3, point), distance);
    return id === 0 ? undefined : this.object(id);
  }

  /**
   * A few boxes that hold all that the open holes, and the balls, nets and props that are awake, may reach in the next
   * step. A large world's colliders need to be guests only once they enter one.
   */
  activeRegions(): Box[] {
    const { library } = this.#handle;
    const { byteOffset, length } = this.#handle.list("hh_active_regions", boxBytes);
    const addresses = Array.from({ length: length / boxBytes }, (_, index) => byteOffset + index * boxBytes);
    return addresses.map((at) => ({ min: library.vector(at), max: library.vector(at + 24) }));
  }

  /** Adds an object from its body, such as `describe` gives for an object of any world. */
  add(motion: Motion, body: Body): WorldObject {
    const { library } = this.#handle;
    return this.#roster.adopt(this.#handle.call("hh_add", library.putJson(body), library.putMotion(motion)));
  }

  /**
   * Adds one of your game's own colliders or bodies, which meets balls, nets and props. Call its `place` before each step in
   * which it has moved. Afterwards, follow it if it is `takenOver`, and otherwise apply its `impulse` to your body.
   */
  addGuest(motion: Motion, options: GuestOptions & { shapes: readonly GuestShape[] }): WorldObject {
    const { library } = this.#handle;
    const { shapes, points, pointCount } = putShapes(library, options.shapes);
    const guest = putGuest(library, options);
    return this.#roster.adopt(this.#handle.call("hh_add_guest", guest, shapes, options.shapes.length, points, pointCount, library.putMotion(motion)));
  }

  /** Adds a ball that is not a copy of one in the export. */
  addBall(motion: Motion, options: BallOptions = {}): WorldObject {
    const { library } = this.#handle;
    library.calls.hh_basketball(library.second);
    const values = ballFields.map((field, index) => options[field] ?? library.number(library.second + 8 * index));
    const ball = library.putNumbers(library.second, "the ball", values.length, values);
    return this.#roster.adopt(this.#handle.call("hh_add_ball", ball, library.putMotion(motion)));
  }

  /**
   * Adds a stand-in for a sphere or a capsule of your own physics, which meets only nets. Call its `place` before each
   * step, and apply its `impulse` to your body afterwards.
   */
  addPusher(motion: Motion, { radius, length = 0, mass = 0, friction = 0.75 }: PusherOptions): WorldObject {
    const { library } = this.#handle;
    const pusher = library.putNumbers(library.second, "the pusher", 4, [radius, length, mass, friction]);
    return this.#roster.adopt(this.#handle.call("hh_add_pusher", pusher, library.putMotion(motion)));
  }

  /** Releases its memory, which the garbage collector cannot do. */
  free(): void {
    this.#handle.free();
  }
}
