import { HoopholeError } from "./errors.js";
import type { Calls, Library } from "./library.js";

/** One `hh_world`. Its calls throw their errors. */
export class Handle {
  #address: number;
  readonly #error: number;

  constructor(
    readonly library: Library,
    address: number,
  ) {
    this.#address = address;
    this.#error = library.calls.hh_world_error(address);
  }

  /** An argument that is undefined arrives as 0 if it is whole, and otherwise as a NaN, which the library refuses. */
  call(name: keyof Calls, first?: number, second?: number, third?: number, fourth?: number, fifth?: number, sixth?: number): number {
    const result = this.library.calls[name](this.#open(), first, second, third, fourth, fifth, sixth);
    this.library.check(this.#error);
    return result;
  }

  /** For a call that returns a struct. Returns the address of that. */
  read(name: keyof Calls, id = 0): number {
    this.library.calls[name](this.library.second, this.#open(), id);
    this.library.check(this.#error);
    return this.library.second;
  }

  /**
   * For a call that fills a list and returns its length, after any `id`. Returns a view of the list's bytes, which lasts
   * until the next call.
   */
  list(name: keyof Calls, itemBytes: number, ...id: [number] | []): Uint8Array<ArrayBuffer> {
    const { library } = this;
    for (let count = 0; ; ) {
      const address = library.room((count + 1) * itemBytes); // A text needs room for its final zero.
      const capacity = Math.floor(library.roomSize / itemBytes);
      count = this.call(name, ...([...id, address, capacity] as const)) >>> 0;
      if (count < capacity) {
        return new Uint8Array(library.calls.memory.buffer, address, count * itemBytes);
      }
    }
  }

  /** An object's body, or for the id 0 the world's settings. */
  describe(id: number): unknown {
    return JSON.parse(new TextDecoder().decode(this.list("hh_describe", 1, id)));
  }

  free(): void {
    this.library.calls.hh_world_free(this.#address);
    this.#address = 0;
  }

  #open(): number {
    if (this.#address === 0) {
      throw new HoopholeError("invalid-value", "the world has been freed");
    }
    return this.#address;
  }
}

/** The name of an enumerator of hoophole.h. */
export function nameOf<Name>(names: readonly Name[], index: number): Name {
  const name = names[index];
  if (name === undefined) {
    throw new RangeError(`no name has the number ${index}`);
  }
  return name;
}

/** For a count or a set of bits. WebAssembly would round any other number, or wrap it, in silence. */
export function checkedWhole(name: string, value: number, least = 0): number {
  if (!Number.isInteger(value) || value < least || value > 0xffffffff) {
    throw new HoopholeError("invalid-value", `${name} is ${value}, and must be a whole number that fits 32 bits${least < 0 ? "" : ", and not negative"}`);
  }
  return value;
}
