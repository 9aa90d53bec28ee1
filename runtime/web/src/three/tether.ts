import { Matrix4, type Object3D, Quaternion, Vector3 } from "three";
import type { Motion, WorldObject } from "../index.js";
import { Sample, type View } from "./track.js";

const matrix = new Matrix4();
const between = new Sample();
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
  /** The matrices in the scene from which `#now` was worked out. Most guests never move, and cost only this comparison. */
  readonly #seen = { node: new Matrix4().multiplyScalar(NaN), root: new Matrix4() };
  /** Whether the world has heard of every move. */
  #isSettled = false;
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
    root.updateWorldMatrix(true, false);
    if (object.kind !== "guest") {
      this.#grip.copy(readPose(node, root).rotation).invert().multiply(this.#told.rotation);
    }
    this.#rest(this.pose);
  }

  /** Where the node puts its object now. Like every call here, it needs the root's `matrixWorld` to be up to date. */
  get pose(): Sample {
    this.node.updateWorldMatrix(true, false);
    if (!this.#seen.node.equals(this.node.matrixWorld) || !this.#seen.root.equals(this.#root.matrixWorld)) {
      this.#seen.node.copy(this.node.matrixWorld);
      this.#seen.root.copy(this.#root.matrixWorld);
      readPose(this.node, this.#root, this.#now, this.#scale).rotation.multiply(this.#grip);
      this.#isSettled = false;
    }
    return this.#now;
  }

  beginFrame(): void {
    const { pose } = this;
    if (!this.#isSettled) {
      this.#from.copy(this.#to);
      this.#to.copy(pose);
    }
  }

  /** Before a step, which ends at this share of the frame. */
  tell(share: number): void {
    const { object, pose: now } = this;
    const isGuest = object.kind === "guest";
    if ((this.#isSettled && isGuest && !this.#motion) || !(isGuest ? object.present : object.held)) {
      return;
    }
    if (!now.hasPoseOf(this.#to)) {
      this.#rest(now); // The game moves it at the world's own rate.
    }
    between.blend(this.#from, this.#to, share);
    if (!isGuest) {
      object.hold(this.#motion?.() ?? between);
    } else if (this.#motion || !between.hasPoseOf(this.#told)) {
      object.place(this.#motion?.() ?? between);
    }
    this.#told.copy(between);
    this.#isSettled = this.#from.hasPoseOf(this.#to);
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
    readPose(this.node, this.#root, between, this.#scale);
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
}

/** A node's pose and scale in the axes of `root`, wherever each is in the scene. */
export function readPose(node: Object3D, root: Object3D, pose = new Sample(), scale = ignored): Sample {
  root.updateWorldMatrix(true, false);
  node.updateWorldMatrix(true, false);
  matrix.copy(root.matrixWorld).invert().multiply(node.matrixWorld).decompose(pose.position, pose.rotation, scale);
  pose.rotation.normalize();
  return pose;
}
