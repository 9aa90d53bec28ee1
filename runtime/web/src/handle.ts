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

  call(name: keyof Calls, first = 0, second = 0, third = 0, fourth = 0): number {
    const result = this.library.calls[name](this.#open(), first, second, third, fourth);
    this.library.check(this.#error);
    return result;
  }

  /** For a call that returns a struct. Returns the address of that. */
  read(name: keyof Calls, id = 0): number {
    this.library.calls[name](this.library.second, this.#open(), id);
    this.library.check(this.#error);
    return this.library.second;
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
