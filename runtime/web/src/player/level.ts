import { InstancedMesh, MeshStandardMaterial, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { World, type WorldObject } from "../index.js";
import { expandInstances } from "../three/exported-instances.js";
import { LiveScene } from "../three/index.js";
import { nodesByName, paramsOf, primitivesOf } from "../three/nodes.js";
import { isDamaged } from "./damage.js";
import { UnplayableError, damaged, instanced } from "./faults.js";
import type { Input } from "./input.js";
import type { Lighting } from "./look/baked-light.js";
import { liftDecals } from "./look/decals.js";
import type { Well } from "./look/surfaces.js";
import type { Mode } from "./mode.js";
import { Overview } from "./overview.js";
import type { Stage } from "./stage.js";
import { Steering } from "./steering.js";
import { Throwing } from "./throwing.js";

export type ModeName = "throw" | "steer";

/** The scene that an export was made from. */
function savedSceneOf(root: Object3D): { world?: Lighting } {
  return (root.userData.hoophole ?? {}) as { world?: Lighting };
}

/** An export, with the ways in which it can be played. */
export class Level {
  readonly modes = new Map<ModeName, Mode>();
  readonly firstMode: ModeName;

  readonly #stage: Stage;
  readonly #holes: WorldObject[];
  readonly #start: Uint8Array;

  /** It leaves the stage as it is, whether or not it succeeds. */
  static async open(bytes: ArrayBuffer, stage: Stage, input: Input): Promise<Level> {
    const world = await World.load(bytes);
    try {
      const gltf = await new GLTFLoader().parseAsync(bytes, "");
      expandInstances(gltf);
      if (primitivesOf(gltf.scene).some((mesh) => mesh instanceof InstancedMesh)) {
        throw new UnplayableError(instanced);
      }
      const nodes = nodesByName(gltf.scene);
      const overview = new Overview(world, gltf.scene, nodes);
      const live = await LiveScene.bind(world, gltf, { compact: true }); // The scene then has just what is drawn.
      if (await isDamaged(gltf)) {
        throw new UnplayableError(damaged);
      }
      return new Level(live, overview, stage, input, nodes);
    } catch (error) {
      world.free();
      throw error;
    }
  }

  private constructor(
    readonly live: LiveScene,
    readonly overview: Overview,
    stage: Stage,
    input: Input,
    nodes: ReadonlyMap<string, Object3D>,
  ) {
    this.#stage = stage;
    const { objects } = live.world;
    this.#holes = objects.filter(({ kind }) => kind === "hole");
    for (const object of objects.filter(({ kind }) => kind === "ground" || kind === "hole")) {
      const node = live.nodeOf(object);
      if (node) {
        stage.surfaces.adopt(node, object.kind === "hole" ? "lining" : "ground");
      }
    }
    stage.surfaces.adopt(live.root);
    liftDecals(live.root);
    for (const { material } of primitivesOf(live.root)) {
      if (material instanceof MeshStandardMaterial && material.map) {
        material.map.anisotropy = 8; // The ground is mostly seen at a glancing angle.
      }
    }
    const hole = Steering.holeOf(live);
    if (Throwing.suits(live)) {
      this.modes.set("throw", new Throwing(live, stage, input, nodes));
    }
    if (hole) {
      this.modes.set("steer", new Steering(hole, live, stage.rig, input));
    }
    const hasHoop = objects.some(({ kind }) => kind === "hoop");
    this.firstMode = hole && (hole.hole.control === "player" || !hasHoop) ? "steer" : "throw";
    this.#start = live.world.save();
  }

  /** Puts it on the stage, in its own light, and looks at the whole of it. */
  enter(): void {
    const { scene, light, rig } = this.#stage;
    scene.add(this.live.root);
    light.bake(savedSceneOf(this.live.root).world ?? {});
    rig.grounds = this.overview.grounds;
    rig.look(this.overview.viewpoint(rig.aspect));
  }

  /** The holes that are open, as they are drawn. */
  wells(): Well[] {
    return this.#holes.flatMap((hole) => {
      const node = this.live.nodeOf(hole);
      return node && hole.hole.open ? { position: node.position, radius: hole.radius, depth: Math.max(Number(paramsOf(node).consumeDepth) || 0, 1) } : [];
    });
  }

  /** Puts everything back as it was at the start. */
  restart(): void {
    this.live.world.restore(this.#start);
    for (const mode of this.modes.values()) {
      mode.restart?.();
    }
  }

  close(): void {
    this.live.dispose();
    this.live.world.free();
  }
}
