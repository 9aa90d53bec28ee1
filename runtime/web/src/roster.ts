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
  /** What the library will not list: a restore's changes, which were taken to learn its objects, and guests' teleports. */
  readonly #pending = new Map<number, Change>();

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

  /** What was falling down a hole is still consumed by it after the game has removed that, here or before a save. */
  findConsumer(id: number): WorldObject {
    const hole = this.exported[id - 1] ?? this.#known.get(id)?.deref();
    return hole?.kind === "hole" ? hole : new WorldObject(this.#handle, this, id, "hole");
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
    const pending = this.#pending.get(id);
    if (pending) {
      pending.present = false; // The library does not list a pusher that leaves.
    }
  }

  noteRedefined(id: number): void {
    this.#redefined.add(id);
  }

  noteTeleported({ id, position, rotation }: WorldObject): void {
    this.#addPending({ id, present: true, redefined: false, position, rotation });
  }

  noteRestored(): void {
    this.#present.clear();
    for (const change of this.#takeFromLibrary()) {
      this.#addPending({ ...change, redefined: true });
      if (change.present && change.id > this.exported.length) {
        const [fresh, held] = [new WorldObject(this.#handle, this, change.id), this.#known.get(change.id)?.deref()];
        this.adopt(change.id, held?.kind === fresh.kind && held.original === fresh.original ? held : fresh);
      }
    }
  }

  takeChanges(): Change[] {
    const changes = this.#takeFromLibrary();
    if (this.#pending.size === 0) {
      return changes;
    }
    for (const change of changes) {
      this.#addPending(change);
    }
    const merged = [...this.#pending.values()];
    this.#pending.clear();
    return merged;
  }

  #addPending(change: Change): void {
    change.redefined ||= this.#pending.get(change.id)?.redefined ?? false;
    this.#pending.set(change.id, change);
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
