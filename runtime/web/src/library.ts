// The C library as a WebAssembly instance, which all worlds share. hoophole.h gives the calls and the structs.
import binary from "./binary.js";
import { HoopholeError, errorCodes } from "./errors.js";
import type { Components, Motion, Pose, Rotation, Vector } from "./types.js";
import { type ModuleExports, startModule } from "./wasm.js";

/** A call that returns a struct takes the address for it first. */
export type CallName =
  | `world_${"load" | "load_only" | "new" | "free" | "error" | "step" | "time" | "step_rate" | "set_step_rate"}`
  | `world_${"save" | "restore" | "level" | "set_progress"}`
  | `${"name" | "kind" | "owner" | "original" | "flags" | "motion" | "radius" | "hole"}_of`
  | "object_count" | "find" | "is_present" | "knots" | "knot_poses" | "take_changes" | "teleport" | "move_to" | "events"
  | "spawn" | "add" | "remove" | "describe" | "modify" | "scale" | "set_environment" | "set_layers" | "set_exception"
  | "basketball" | "add_ball" | "throw" | "throw_after" | "aim" | "aim_at_angle" | "set_velocity" | "apply_impulse" | "hold"
  | "steer" | "steer_to" | "release" | "defeat" | "feed" | "set_growth" | "hole_near"
  | "add_guest" | "set_guest" | "place_guest" | "impulse_on" | "active_regions" | "add_pusher" | "place_pusher";

export type Calls = Record<`hh_${CallName}`, (...values: (number | undefined)[]) => number>;

interface Exports extends Calls, ModuleExports {
  malloc(size: number): number;
  free(address: number): void;
}

export class Library {
  static #loading: Promise<Library> | undefined;

  readonly calls: Exports;
  /** Room for the small arguments and results of one call: two of 256 bytes. */
  readonly first: number;
  readonly second: number;
  #view: DataView;
  #words: Uint32Array;
  #room = { address: 0, size: 0 };

  static load(): Promise<Library> {
    return (Library.#loading ??= Library.#instantiate());
  }

  static async #instantiate(): Promise<Library> {
    const packed = new Blob([Uint8Array.from(atob(binary), (letter) => letter.charCodeAt(0))]);
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return new Library((await startModule(bytes)) as Exports);
  }

  private constructor(calls: Exports) {
    this.calls = calls;
    this.first = this.#allocate(512);
    this.second = this.first + 256;
    this.#view = new DataView(calls.memory.buffer);
    this.#words = new Uint32Array(calls.memory.buffer);
  }

  /** Room for a list or a text, which lasts until the next call of this. */
  room(size: number): number {
    if (size > this.#room.size) {
      const address = this.#allocate(size);
      this.calls.free(this.#room.address);
      this.#room = { address, size };
    }
    return this.#room.address;
  }

  get roomSize(): number {
    return this.#room.size;
  }

  withBytes<Result>(bytes: Uint8Array, use: (address: number) => Result): Result {
    const address = this.#allocate(bytes.length + 1);
    try {
      new Uint8Array(this.calls.memory.buffer).set(bytes, address);
      return use(address);
    } finally {
      this.calls.free(address);
    }
  }

  /** Throws what the `hh_error` at this address holds, if anything. */
  check(error: number): void {
    const code = errorCodes[this.integer(error) - 1];
    if (code) {
      throw new HoopholeError(code, this.text(error + 4));
    }
  }

  integer(address: number): number {
    return this.#memory().getUint32(address >>> 0, true);
  }

  number(address: number): number {
    return this.#memory().getFloat64(address >>> 0, true);
  }

  vector(address: number): Vector {
    return [this.number(address), this.number(address + 8), this.number(address + 16)];
  }

  rotation(address: number): Rotation {
    return [this.number(address), this.number(address + 8), this.number(address + 16), this.number(address + 24)];
  }

  text(address: number): string {
    const bytes = new Uint8Array(this.calls.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  putText(text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.room(bytes.length);
    new Uint8Array(this.calls.memory.buffer).set(bytes, address);
    return address;
  }

  /** A vector may be any `Components`. A NaN is refused, because JSON would make it a null, which removes a key. */
  putJson(value: object): number {
    const plain = (key: string, item: unknown): unknown => {
      if (typeof item === "number" && !Number.isFinite(item)) {
        throw new HoopholeError("invalid-value", `${/^\d/.test(key) ? "a component" : key} is ${item}, and must be finite`);
      }
      return typeof item === "object" && item !== null && Symbol.iterator in item ? [...(item as Iterable<unknown>)] : item;
    };
    return this.putText(JSON.stringify(value, plain));
  }

  putInteger(address: number, value: number): void {
    this.#memory().setUint32(address >>> 0, value, true);
  }

  putNumber(address: number, value: number): void {
    this.#memory().setFloat64(address >>> 0, value, true);
  }

  putNumbers(address: number, name: string, count: number, values: Components | undefined): number {
    const list = typeof values?.[Symbol.iterator] === "function" ? [...values] : [];
    if (list.length !== count) {
      throw new HoopholeError("invalid-value", `${name} must be ${count} numbers`);
    }
    list.forEach((value, index) => {
      this.putNumber(address + 8 * index, value);
    });
    return address;
  }

  putPose(address: number, { position, rotation = [0, 0, 0, 1] }: Pose): number {
    this.putNumbers(address + 24, "rotation", 4, rotation);
    return this.putNumbers(address, "position", 3, position);
  }

  /** As an `hh_motion` at `first`, which starts with an `hh_pose`. */
  putMotion(motion: Motion): number {
    const { velocity = [0, 0, 0], spin = [0, 0, 0] } = motion;
    this.putNumbers(this.first + 56, "velocity", 3, velocity);
    this.putNumbers(this.first + 80, "spin", 3, spin);
    return this.putPose(this.first, motion);
  }

  #allocate(size: number): number {
    const address = this.calls.malloc(size) >>> 0;
    if (address === 0) {
      throw new HoopholeError("out-of-memory", "there is not enough memory");
    }
    return address;
  }

  #memory(): DataView {
    if (this.#words.length === 0) {
      // Growing the memory empties every view of it.
      this.#view = new DataView(this.calls.memory.buffer);
      this.#words = new Uint32Array(this.calls.memory.buffer);
    }
    return this.#view;
  }
}
