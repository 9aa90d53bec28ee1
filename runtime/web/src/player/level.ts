import { Box3, type Material, Sphere, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { World } from "../index.js";
import { LiveScene } from "../three/index.js";
import { primitivesOf } from "../three/nodes.js";
import type { Input } from "./input.js";
import type { Mode } from "./mode.js";
import type { Stage } from "./stage.js";
import { Steering } from "./steering.js";
import { Throwing } from "./throwing.js";

export type ModeName = "throw" | "steer";

/** An export on the stage, with the ways in which it can be played. */
export class Level {
  readonly modes = new Map<ModeName, Mode>();
  readonly firstMode: ModeName;

  static async open(bytes: ArrayBuffer, stage: Stage, input: Input): Promise<Level> {
    const world = await World.load(bytes);
    try {
      return new Level(await LiveScene.bind(world, await new GLTFLoader().parseAsync(bytes, "")), stage, input);
    } catch (error) {
      world.free();
      throw error;
    }
  }

  private constructor(
    readonly live: LiveScene,
    stage: Stage,
    input: Input,
  ) {
    const hole = Steering.holeOf(live);
    if (Throwing.suits(live)) {
      this.modes.set("throw", new Throwing(live, stage, input));
    }
    if (hole) {
      this.modes.set("steer", new Steering(hole, live, stage, input));
    }
    const hasHoop = live.world.objects.some(({ kind }) => kind === "hoop");
    this.firstMode = hole && (hole.hole.control === "player" || !hasHoop) ? "steer" : "throw";
    for (const texture of primitivesOf(live.root).flatMap(({ material }) => texturesOf(material))) {
      texture.anisotropy = 8; // The ground is mostly seen at a glancing angle.
    }
    stage.scene.add(live.root);
    const { center, radius } = new Box3().setFromObject(live.root).getBoundingSphere(new Sphere());
    stage.look(new Vector3(0.4, 0.6, 1).setLength(2.2 * Math.max(radius, 1)).add(center), center);
  }

  close(): void {
    this.live.root.removeFromParent();
    this.live.world.free();
    for (const { geometry, material } of primitivesOf(this.live.root)) {
      geometry.dispose();
      material.dispose();
      for (const texture of texturesOf(material)) {
        texture.dispose();
      }
    }
  }
}

function texturesOf(material: Material): Texture[] {
  return Object.values(material).filter((value): value is Texture => value instanceof Texture);
}
