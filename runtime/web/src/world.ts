import { HoopholeError } from "./errors.js";
import { Handle, nameOf } from "./handle.js";
import { Library } from "./library.js";
import type { BallOptions, Change, LevelState, Motion, PusherOptions } from "./types.js";
import type { WorldEvent } from "./world-event.js";
import { WorldObject } from "./world-object.js";

const eventTypes = ["contact", "score", "consumed", "defeated", "respawned", "lost"] as const;
const roles = ["none", "rim", "bracket", "backboard", "support", "net", "body", "surface", "well", "wall"] as const;
const outcomes = ["playing", "won", "lost"] as const;
const ballFields = ["radius", "mass", "restitution", "friction", "dragCoefficient", "liftCoefficient", "rollingResistance"] as const;
const eventBytes = 96;
const changeBytes = 64;
const changesAtOnce = 256;

/** An export in play. A call that fails throws a {@link HoopholeError}. */
export class World {
  /** The export's objects, with the props of its cities, whether or not they are still in the world. */
  readonly objects: readonly WorldObject[];

  readonly #handle: Handle;
  readonly #added = new Map<number, WorldObject>();
  readonly #registry = { adopt: this.#adopt.bind(this), forget: (id: number) => this.#added.delete(id) };

  /**
   * @param bytes A `.glb` or `.gltf` export, of any profile.
   * @param options `only` names the one object to load, such as a hoop for a game that has its own physics.
   */
  static async load(bytes: ArrayBuffer | ArrayBufferView, options: { only?: string } = {}): Promise<World> {
    if (!ArrayBuffer.isView(bytes) && typeof (bytes as ArrayBuffer | undefined)?.byteLength !== "number") {
      throw new HoopholeError("invalid-value", "World.load takes the bytes of an export, as an ArrayBuffer or a Uint8Array");
    }
    const library = await Library.load();
    const view = ArrayBuffer.isView(bytes) ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes);
    const address = library.withBytes(view, (glb) =>
      options.only === undefined
        ? library.calls.hh_world_load(glb, view.length, library.first)
        : library.calls.hh_world_load_only(glb, view.length, library.putText(options.only), library.first),
    );
    library.check(library.first);
    return new World(new Handle(library, address));
  }

  private constructor(handle: Handle) {
    this.#handle = handle;
    this.objects = Array.from({ length: handle.call("hh_object_count") }, (_, index) => this.#wrap(index + 1));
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
      events.push({
        type: nameOf(eventTypes, library.integer(at + 8)),
        time: library.number(at),
        object: this.object(library.integer(at + 16)),
        other: this.object(library.integer(at + 20)),
        point: library.vector(at + 24),
        role: nameOf(roles, library.integer(at + 12)),
        normal: library.vector(at + 48),
        impulse: library.vector(at + 72),
      });
    }
    for (const { type, object } of events) {
      if (type === "consumed" || type === "lost") {
        this.#added.delete(object.id);
      }
    }
    return events;
  }

  /** By its name or its id. A city's props are `City_1`, `City_2` and so on. */
  object(key: string | number): WorldObject {
    const id = typeof key === "string" ? this.#handle.call("hh_find", this.#handle.library.putText(key)) : key;
    const object = this.objects[id - 1] ?? this.#added.get(id);
    if (!object) {
      throw new HoopholeError("unknown-id", `there is no object ${id}`);
    }
    return object;
  }

  /**
   * The objects that have entered, moved or left since the last call. A hoop is listed while its net moves, and a hole
   * when it grows, opens or closes. It costs nothing for what sleeps. A `LiveScene` takes these itself.
   */
  takeChanges(): Change[] {
    const { library } = this.#handle;
    const list = library.room(changesAtOnce * changeBytes);
    const changes: Change[] = [];
    for (let count = changesAtOnce; count === changesAtOnce; ) {
      count = this.#handle.call("hh_take_changes", list, changesAtOnce);
      for (let at = list; at < list + count * changeBytes; at += changeBytes) {
        const present = library.integer(at + 4) !== 0;
        changes.push({ id: library.integer(at), present, position: library.vector(at + 8), rotation: library.rotation(at + 32) });
      }
    }
    return changes;
  }

  /** Adds a ball that is not a copy of one in the export. */
  addBall(motion: Motion, options: BallOptions = {}): WorldObject {
    const { library } = this.#handle;
    library.calls.hh_basketball(library.second);
    const values = ballFields.map((field, index) => options[field] ?? library.number(library.second + 8 * index));
    const ball = library.putNumbers(library.second, "the ball", values.length, values);
    return this.#adopt(this.#handle.call("hh_add_ball", ball, library.putMotion(motion)));
  }

  /**
   * Adds a stand-in for a sphere or a capsule of your own physics, which meets only nets. Call its `place` before each
   * step, and apply its `impulse` to your body afterwards.
   */
  addPusher(motion: Motion, { radius, length = 0, mass = 0, friction = 0.75 }: PusherOptions): WorldObject {
    const { library } = this.#handle;
    const pusher = library.putNumbers(library.second, "the pusher", 4, [radius, length, mass, friction]);
    return this.#adopt(this.#handle.call("hh_add_pusher", pusher, library.putMotion(motion)));
  }

  /** Releases its memory, which the garbage collector cannot do. */
  free(): void {
    this.#handle.free();
  }

  #wrap(id: number, original?: WorldObject): WorldObject {
    return new WorldObject(this.#handle, this.#registry, id, original);
  }

  #adopt(id: number, original?: WorldObject): WorldObject {
    const object = this.#wrap(id, original);
    this.#added.set(id, object);
    return object;
  }
}
