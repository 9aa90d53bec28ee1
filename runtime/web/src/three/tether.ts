import { Matrix4, type Object3D, Quaternion, Vector3 } from "three";
import type { Motion, WorldObject } from "../index.js";
import { Sample, type View } from "./track.js";

const matrix = new Matrix4();
const ignored = new Vector3();
/** The nodes that were hidden because their guests had left, and not by the game. */
const hidden = new WeakSet<Object3D>();

/**
 * Ties a guest, or a held ball or prop, to one of the game's nodes. A game moves its nodes once in each frame, and the world
 * steps at another rate, so each step is given the pose that the node had at that step's own time.
 */
export class Tether implements View {
  readonly #root: Object3D;
  readonly #motion: (() => Motion) | undefined;
  /** The node's pose as the last frame ended, as this one began, as it is now, and as the world last heard of it. */
  readonly #from = new Sample();
  readonly #to = new Sample();
  readonly #now = new Sample();
  readonly #told = new Sample();
  readonly #scale = new Vector3();
  /** A held object's rotation, in the node's frame. */
  readonly #grip = new Quaternion();

  /** `motion` replaces the node's pose as what the world is told. */
  constructor(
    readonly object: WorldObject,
    readonly node: Object3D,
    root: Object3D,
    motion?: () => Motion,
  ) {
    [this.#root, this.#motion] = [root, motion];
    this.#told.position.fromArray(object.position);
    this.#told.rotation.fromArray(object.rotation);
    this.#rest(this.#read(this.#now));
    if (object.kind !== "guest") {
      this.#grip.copy(this.#now.rotation).invert().multiply(this.#told.rotation);
      this.#rest(this.#read(this.#now));
    }
  }

  /** Where the node puts its object now. */
  get pose(): Sample {
    return this.#read(this.#now);
  }

  beginFrame(): void {
    this.#from.copy(this.#to);
    this.#read(this.#to);
  }

  /** Before a step, which ends at this share of the frame. */
  tell(share: number): void {
    if (!this.#read(this.#now).hasPoseOf(this.#to)) {
      this.#rest(this.#now); // The game moves it at the world's own rate.
    }
    const pose = this.#now.blend(this.#from, this.#to, share);
    if (this.object.kind !== "guest") {
      this.object.hold(this.#motion?.() ?? pose);
    } else if (this.#motion || !pose.hasPoseOf(this.#told)) {
      this.object.place(this.#motion?.() ?? pose);
    }
    this.#told.copy(pose);
  }

  enter(): void {
    this.node.visible = hidden.delete(this.node) || this.node.visible;
  }

  leave(): void {
    if (this.node.visible) {
      hidden.add(this.node);
      this.node.visible = false;
    }
  }

  stretch(): void {
    // A guest's shapes never change.
  }

  /** Moves the node to a pose that the simulation has given its guest. */
  show(pose: Sample): void {
    this.#read(this.#now);
    matrix.compose(pose.position, pose.rotation, this.#scale).premultiply(this.#root.matrixWorld);
    if (this.node.parent) {
      matrix.premultiply(this.node.parent.matrixWorld.clone().invert());
    }
    matrix.decompose(this.node.position, this.node.quaternion, ignored);
    this.node.updateMatrix();
    this.#rest(this.#told.copy(pose));
  }

  #rest(pose: Sample): void {
    this.#from.copy(pose);
    this.#to.copy(pose);
  }

  #read(pose: Sample): Sample {
    readPose(this.node, this.#root, pose, this.#scale).rotation.multiply(this.#grip);
    return pose;
  }
}

/** A node's pose and scale in the axes of `root`, wherever each is in the scene. */
export function readPose(node: Object3D, root: Object3D, pose = new Sample(), scale = ignored): Sample {
  root.updateWorldMatrix(true, false);
  node.updateWorldMatrix(true, false);
  matrix.copy(root.matrixWorld).invert().multiply(node.matrixWorld).decompose(pose.position, pose.rotation, scale);
  pose.rotation.normalize();
  return pose;
}
