import { type AnimationClip, Mesh, MeshStandardMaterial, type Object3D, SphereGeometry } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { HoopholeError, type World, type WorldEvent, type WorldObject } from "../index.js";
import { InstanceView } from "./batch.js";
import { Carver } from "./carver.js";
import { mostHoles } from "./cutout.js";
import { equalProps, equalShapes, instantiate } from "./instances.js";
import { groupLevels } from "./levels.js";
import { detach, isColliderMesh, isEmptyCollider, nodesByName, paramsOf, pivotOf, primitivesOf, restoreUncutParts, wasCut } from "./nodes.js";
import { Track, type View } from "./track.js";
import { HoleView, HoopView, NodeView } from "./views.js";

/** A longer frame, such as the first after a hidden tab, plays in slow motion instead of stalling the page. */
const longestFrame = 0.25;
const fewestObjectsToCompact = 100;

export interface BindOptions {
  /**
   * Whether frames get cheaper at the cost of nodes. Props of one shape are then instanced whatever their tints, as are
   * 16 or more equal balls or walls. Pivots and collider nodes are removed, and so are groups and arrays from 16 on.
   * The default is true for a level of 100 or more objects, not counting the props of cities.
   */
  compact?: boolean;
}

/** A loaded glTF that follows a world. Nets are skinned, equal shapes are instanced, and holes cut the ground. */
export class LiveScene {
  /** Add this to your scene, and move or scale it as you like. The world's coordinates are its own. */
  readonly root: Object3D;
  /** What this export cannot show, and how to export it so that it can. */
  readonly warnings: string[] = [];
  /** Called before each step, for a game that places pushers or moves things at the world's rate. */
  onStep: (() => void) | undefined;

  readonly #nodes: Map<string, Object3D>;
  readonly #tracks = new Map<number, Track>();
  readonly #carver: Carver;
  readonly #plainBall = new Mesh(new SphereGeometry(), new MeshStandardMaterial({ color: 0xd9621e, roughness: 0.8 }));
  #moving = new Set<Track>();
  #unplayed = 0; // In steps.

  /** `gltf` is the same export, fresh from a `GLTFLoader`. This changes it, so load it again for another world. */
  static async bind(world: World, gltf: GLTF, options: BindOptions = {}): Promise<LiveScene> {
    const { objects } = world;
    const compact = options.compact ?? objects.filter(({ ownerId }) => ownerId === 0).length >= fewestObjectsToCompact;
    const nodes = [...nodesByName(gltf.scene).values()];
    detach(new Set(nodes.filter((node) => isColliderMesh(node) || (compact && isEmptyCollider(node)))));
    await Promise.all(nodes.filter(wasCut).map((node) => restoreUncutParts(gltf, node)));
    return new LiveScene(world, gltf.scene, gltf.animations, compact);
  }

  private constructor(
    readonly world: World,
    root: Object3D,
    clips: AnimationClip[],
    compact: boolean,
  ) {
    this.root = root;
    this.#nodes = nodesByName(root);
    for (const mesh of [...primitivesOf(root), this.#plainBall]) {
      mesh.receiveShadow = true;
      mesh.castShadow = !mesh.material.transparent;
    }
    const placed = world.objects.map((object) => ({ object, node: this.#exportedNode(object) }));
    // Poses are in the world's axes, and not in those of a group, a city or a pivot.
    const nodes = placed.map(({ node }) => node);
    detach(new Set(compact ? [...nodes, ...nodes.flatMap((node) => pivotOf(node) ?? [])] : nodes));
    const instances = instantiate(placed, root, compact ? equalShapes : equalProps);
    const cut: [Track, Object3D][] = [];
    for (const { object, node } of placed) {
      const view = instances.get(node) ?? this.#viewOf(object, node);
      if (!object.present) {
        view.hide();
      } else if (object.kind === "ground" || object.kind === "hole") {
        cut.push([this.#follow(object, view), node]);
      } else {
        this.#follow(object, view);
      }
    }
    const holes = cut.map(([track]) => track).filter(({ object }) => object.kind === "hole");
    this.#carver = new Carver(holes);
    for (const [track, node] of cut) {
      this.#carver.add(track, node);
    }
    this.#warnOf(holes.map(({ object }) => this.#exportedNode(object)), clips);
    this.update(0);
  }

  /** Steps the world by this much real time, and draws it between its last two steps. Returns what happened. */
  update(seconds: number): WorldEvent[] {
    if (!(seconds >= 0)) {
      throw new HoopholeError("invalid-value", `update takes the seconds since the last frame, and got ${seconds}`);
    }
    const events: WorldEvent[] = [];
    this.#unplayed += Math.min(seconds, longestFrame) * this.world.stepRate;
    for (; this.#unplayed >= 1 - 1e-9; --this.#unplayed) {
      this.onStep?.();
      this.#takeChanges(true);
      const moved = this.#moving;
      this.#moving = new Set();
      events.push(...this.world.step());
      this.#takeChanges(false);
      for (const track of moved) {
        if (!this.#moving.has(track) && this.#tracks.has(track.object.id)) {
          track.draw(1);
        }
      }
    }
    this.#takeChanges(true);
    for (const track of this.#moving) {
      track.draw(this.#unplayed);
    }
    this.#carver.draw();
    return events;
  }

  /**
   * The node that follows an object, to attach things to. An object that is drawn as an instance gets its own node
   * back, and from then on costs draw calls of its own. One that has left the world has none.
   */
  nodeOf(object: WorldObject): Object3D | undefined {
    this.#takeChanges(true);
    const track = this.#tracks.get(object.id);
    if (track?.view instanceof InstanceView) {
      track.view.hide();
      track.view = this.#viewOf(object, track.view.node);
      track.view.show(track.shown);
    }
    const view = track?.view;
    return view instanceof NodeView ? view.node : undefined;
  }

  #exportedNode({ name }: WorldObject): Object3D {
    const node = this.#nodes.get(name);
    if (!node) {
      throw new HoopholeError("unknown-id", `the glTF has no node named "${name}": bind a fresh load of the world's own export, made without instancing`);
    }
    return node;
  }

  /** Puts the node into the scene. */
  #viewOf(object: WorldObject, node: Object3D): View {
    this.root.add(node);
    if (object.kind === "hole") {
      return new HoleView(node, Number(paramsOf(node).radius));
    }
    const suffixes = object.kind === "hoop" ? ["", ...Array.from({ length: 10 }, (_, level) => `_LOD${level}`)] : [];
    const nets = suffixes.flatMap((suffix) => this.#nodes.get(`${object.name}_Net${suffix}`) ?? []);
    nets.forEach((net) => node.add(net));
    groupLevels(node);
    return object.kind === "hoop" ? new HoopView(node, nets) : new NodeView(node);
  }

  #follow(object: WorldObject, view: View): Track {
    const track = new Track(object, view);
    this.#tracks.set(object.id, track);
    track.advance(object, true);
    track.draw(1);
    return track;
  }

  #followAdded(object: WorldObject): Track {
    const original = object.original?.name ? this.#nodes.get(object.original.name) : undefined;
    const node = original?.clone() ?? this.#plainBall.clone();
    node.scale.setScalar(original ? 1 : object.radius);
    this.root.add(node);
    return this.#follow(object, new NodeView(node));
  }

  #takeChanges(jumped: boolean): void {
    for (const change of this.world.takeChanges()) {
      const known = this.#tracks.get(change.id);
      if (change.present) {
        const track = known ?? this.#followAdded(this.world.object(change.id));
        track.advance(change, jumped);
        this.#moving.add(track);
      } else if (known) {
        known.view.hide();
        known.shown.radius = 0;
        this.#tracks.delete(change.id);
        this.#moving.delete(known);
      }
    }
  }

  #warnOf(holes: Object3D[], clips: AnimationClip[]): void {
    const settings = (this.root.userData.hoophole as { export?: { profile?: string; cutGround?: boolean } } | undefined)?.export;
    // A recording moves a hole only where the exporter has left the ground uncut, whatever the settings ask for.
    const recorded = new Set(clips.flatMap(({ tracks }) => tracks.map(({ name }) => name)));
    const isCut = settings?.cutGround !== false && !holes.some(({ name }) => recorded.has(`${name}.position`));
    if (holes.length > 0 && isCut && (settings?.profile === "unity" || settings?.profile === "unreal")) {
      this.warnings.push("Each hole leaves a pit where it started. Export with the generic profile, or with the ground uncut.");
    }
    if (holes.length > mostHoles) {
      this.warnings.push(`Only ${mostHoles} of the ${holes.length} holes are drawn in each ground.`);
    }
  }
}
