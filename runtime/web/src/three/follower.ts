import type { Object3D } from "three";
import type { Change, World, WorldEvent, WorldObject } from "../index.js";
import { Carver } from "./carver.js";
import type { Looks } from "./looks.js";
import type { Tether } from "./tether.js";
import { Track, type View } from "./track.js";

/** Steps a world, and keeps a view of each of its objects up with what enters, moves, is redefined and leaves. */
export class Follower {
  readonly #world: World;
  readonly #root: Object3D;
  readonly #looks: Looks;
  readonly #carver = new Carver();
  /** By id. A guest has one only while the simulation moves its node. */
  readonly #tracks = new Map<number, Track>();
  #moving = new Set<Track>();
  /** By id, of the guests that are in the world and of what is held. */
  readonly #tethers = new Map<number, Tether>();
  /** Those of them that have a track too: what is held, and the guests whose nodes the simulation moves. */
  readonly #linked = new Map<Track, Tether>();
  /** Of those that have left too, which a restored state may bring back. */
  readonly #guestTethers = new WeakMap<WorldObject, Tether>();
  readonly #objectsByNode = new WeakMap<Object3D, WorldObject>();

  constructor(world: World, root: Object3D, looks: Looks) {
    [this.#world, this.#root, this.#looks] = [world, root, looks];
    world.takeChanges();
    for (const object of [...world.objects, ...world.added]) {
      if (object.present && object.kind !== "guest" && object.kind !== "pusher") {
        this.#follow(object, looks.viewOf(object));
      }
    }
  }

  get holeCount(): number {
    return this.#carver.holeCount;
  }

  tether(tether: Tether): void {
    const { object, node } = tether;
    this.#takeChanges(true);
    this.#tethers.set(object.id, tether);
    if (object.kind === "guest") {
      this.#guestTethers.set(object, tether);
      this.#objectsByNode.set(node, object);
      this.#forget(this.#tracks.get(object.id));
      tether.enter();
      if (object.takenOver) {
        this.#follow(object, tether);
      }
    }
    this.#link(tether);
  }

  beginFrame(): void {
    this.#takeChanges(true);
    this.#root.updateWorldMatrix(true, false);
    for (const [id, tether] of this.#tethers) {
      if (tether.object.present) {
        tether.beginFrame();
      } else {
        this.#tethers.delete(id);
      }
    }
  }

  /** One step, which ends at this share of the frame. */
  step(share: number): WorldEvent[] {
    this.#takeChanges(true);
    this.#root.updateWorldMatrix(true, false);
    for (const tether of this.#tethers.values()) {
      tether.tell(Math.min(share, 1));
    }
    this.#takeChanges(true);
    const moved = this.#moving;
    this.#moving = new Set();
    const events = this.#world.step();
    this.#takeChanges(false);
    for (const track of moved) {
      if (!this.#moving.has(track) && this.#tracks.get(track.object.id) === track) {
        track.draw(1);
      }
    }
    return events;
  }

  /** `share` runs from 0 at the step before the last to 1 at the last. */
  draw(share: number): void {
    for (const track of this.#moving) {
      track.draw(share);
    }
    for (const [track, tether] of this.#linked) {
      if (tether.object.kind !== "guest") {
        track.view.show(tether.pose); // A step behind, it would trail the hand.
      } else if (!this.#moving.has(track)) {
        track.draw(1); // The game may have moved the node of a guest that lies still in a hole.
      }
    }
    this.#carver.draw();
  }

  nodeOf(object: WorldObject): Object3D | undefined {
    this.#takeChanges(true);
    if (object.kind === "guest") {
      return object.present ? this.#guestTethers.get(object)?.node : undefined;
    }
    const track = this.#tracks.get(object.id);
    if (track?.object !== object) {
      return undefined;
    }
    if (this.#looks.unbatch(object)) {
      this.#redress(track);
    }
    return track.view.node;
  }

  objectOf(part: Object3D): WorldObject | undefined {
    return this.#objectsByNode.get(part) ?? (part.parent ? this.objectOf(part.parent) : undefined);
  }

  dispose(): void {
    for (const { object } of this.#tracks.values()) {
      this.#looks.release(object);
    }
  }

  #follow(object: WorldObject, view: View): Track {
    const track = new Track(object, view);
    this.#tracks.set(object.id, track);
    this.#objectsByNode.set(view.node, object);
    this.#carver.add(track);
    view.enter();
    track.draw(1);
    return track;
  }

  #forget(track: Track | undefined): void {
    if (track) {
      this.#tracks.delete(track.object.id);
      this.#moving.delete(track);
      this.#linked.delete(track);
      this.#carver.remove(track);
      this.#looks.release(track.object);
    }
  }

  /** Gives a track the view that suits its object now. */
  #redress(track: Track): void {
    const view = this.#looks.viewOf(track.object);
    if (view !== track.view) {
      track.view.leave();
      track.view = view;
      this.#objectsByNode.set(view.node, track.object);
      view.enter();
    }
    this.#carver.add(track);
    view.show(track.shown);
  }

  /** `jumped` is for changes that the game made, and not a step. */
  #takeChanges(jumped: boolean): void {
    const changes = this.#world.takeChanges().map((change) => ({ change, object: change.present ? this.#world.object(change.id) : undefined }));
    // These go first, since a guest that has left may share its node with one that is back.
    for (const { change, object } of changes) {
      this.#dropFormerOwner(change, object);
    }
    for (const { change, object } of changes) {
      if (object?.kind === "guest") {
        this.#changeGuest(object, change, jumped);
      } else if (object && object.kind !== "pusher") {
        this.#change(object, change, jumped);
      }
    }
    for (const track of this.#linked.keys()) {
      this.#checkLink(track);
    }
  }

  /** Hides what has left. After a restore, its id may be that of another object. */
  #dropFormerOwner({ id, redefined }: Change, owner: WorldObject | undefined): void {
    const [track, tether] = [this.#tracks.get(id), this.#tethers.get(id)];
    if (track && track.object !== owner) {
      track.view.leave();
      this.#forget(track);
    }
    if (redefined && tether?.object.kind === "guest" && tether.object !== owner) {
      tether.leave();
    }
  }

  #change(object: WorldObject, change: Change, jumped: boolean): void {
    const track = this.#tracks.get(object.id);
    if (!track) {
      this.#follow(object, this.#looks.viewOf(object));
      return;
    }
    track.advance(change, jumped);
    if (change.redefined) {
      track.shown.copy(track.latest);
      this.#redress(track);
    }
    this.#moving.add(track);
  }

  /** A guest is listed while it is taken over, and after a teleport or a restore. */
  #changeGuest(guest: WorldObject, change: Change, jumped: boolean): void {
    const [tether, track] = [this.#guestTethers.get(guest), this.#tracks.get(guest.id)];
    if (track) {
      track.advance(change, jumped);
      this.#moving.add(track);
    } else if (tether) {
      this.#tethers.set(guest.id, tether);
      this.#follow(guest, tether);
      this.#link(tether);
    }
  }

  #link(tether: Tether): void {
    const track = this.#tracks.get(tether.object.id);
    if (track) {
      this.#linked.set(track, tether);
    }
  }

  /** Ends the hold on what has been let go of, and gives the game back the node of a guest that is its own again. */
  #checkLink(track: Track): void {
    const { object } = track;
    if (object.kind !== "guest" && !object.held) {
      this.#tethers.delete(object.id);
      this.#linked.delete(track);
      this.#moving.add(track);
    } else if (object.kind === "guest" && !object.takenOver) {
      if (object.present) {
        track.advance(object, true);
        track.draw(1);
      }
      this.#forget(track);
    }
  }
}
