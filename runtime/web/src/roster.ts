import { HoopholeError } from "./errors.js";
import type { Handle } from "./handle.js";
import type { Change } from "./types.js";
import { type Registry, WorldObject } from "./world-object.js";

const changeBytes = 64;
const changesAtOnce = 256;

/** Keeps one `WorldObject` for each id of a world, so that a game can compare them, and lists what has changed. */
export class Roster implements Registry {
  readonly exported: WorldObject[] = [];

  readonly #handle: Handle;
  /** Those that were added, and are in the world. */
  readonly #present = new Map<number, WorldObject>();
  /** Those that have left too, for as long as the game holds them, because a restored state may bring them back. */
  readonly #known = new Map<number, WeakRef<WorldObject>>();
  readonly #collected = new FinalizationRegistry<number>((id) => this.#known.get(id)?.deref() ?? this.#known.delete(id));
  readonly #redefined = new Set<number>();
  /** What a restore has changed, which was taken to learn the state's objects, and has not been passed on yet. */
  readonly #restored = new Map<number, Change>();

  constructor(handle: Handle) {
    this.#handle = handle;
    for (let id = 1, count = handle.call("hh_object_count"); id <= count; ++id) {
      this.exported.push(new WorldObject(handle, this, id));
    }
  }

  added(): WorldObject[] {
    return [...this.#present.values()].sort((a, b) => a.id - b.id);
  }

  find(id: number): WorldObject {
    const object = this.exported[id - 1] ?? this.#present.get(id);
    if (!object) {
      throw new HoopholeError("unknown-id", `there is no object ${id}`);
    }
    return object;
  }

  isCurrent(object: WorldObject): boolean {
    return object === (this.exported[object.id - 1] ?? this.#present.get(object.id) ?? this.#known.get(object.id)?.deref());
  }

  adopt(id: number, object: WorldObject = new WorldObject(this.#handle, this, id)): WorldObject {
    if (!this.isCurrent(object)) {
      this.#known.set(id, new WeakRef(object));
      this.#collected.register(object, id);
    }
    this.#present.set(id, object);
    return object;
  }

  forget(id: number): void {
    this.#present.delete(id);
    this.#redefined.delete(id);
  }

  noteRedefined(id: number): void {
    this.#redefined.add(id);
  }

  noteRestored(): void {
    this.#present.clear();
    for (const change of this.#takeFromLibrary()) {
      this.#restored.set(change.id, change);
      if (change.present && change.id > this.exported.length) {
        const [fresh, held] = [new WorldObject(this.#handle, this, change.id), this.#known.get(change.id)?.deref()];
        this.adopt(change.id, held?.kind === fresh.kind && held.original === fresh.original ? held : fresh);
      }
    }
  }

  takeChanges(): Change[] {
    const changes = this.#takeFromLibrary();
    if (this.#restored.size === 0) {
      return changes;
    }
    changes.forEach((change) => this.#restored.set(change.id, change));
    const merged = [...this.#restored.values()].map((change) => ({ ...change, redefined: true }));
    this.#restored.clear();
    return merged;
  }

  #takeFromLibrary(): Change[] {
    const { library } = this.#handle;
    const list = library.room(changesAtOnce * changeBytes);
    const changes: Change[] = [];
    for (let count = changesAtOnce; count === changesAtOnce; ) {
      count = this.#handle.call("hh_take_changes", list, changesAtOnce);
      for (let at = list; at < list + count * changeBytes; at += changeBytes) {
        const [id, present] = [library.integer(at), library.integer(at + 4) !== 0];
        changes.push({ id, present, redefined: this.#redefined.delete(id), position: library.vector(at + 8), rotation: library.rotation(at + 32) });
      }
    }
    return changes;
  }
}
