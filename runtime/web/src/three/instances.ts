import type { Material, Object3D } from "three";
import type { WorldObject } from "../index.js";
import { Batch, type InstanceView } from "./batch.js";
import { levelOf } from "./levels.js";
import { finishOf } from "./materials.js";
import { type Primitive, primitivesOf } from "./nodes.js";

/** Which objects are drawn together. */
export interface Batching {
  /** How many objects of a kind must look alike. A kind that is not listed is never batched. */
  smallest: Partial<Record<WorldObject["kind"], number>>;
  /** Equal for materials that can be drawn as one. */
  keyOf: (material: Material) => string;
}

export const equalProps: Batching = { smallest: { prop: 2 }, keyOf: ({ uuid }) => uuid };
/** Whatever their tints. Groups and arrays draw nothing, so a batch of them only takes their nodes out of the scene. */
export const equalShapes: Batching = { smallest: { prop: 2, ball: 16, wall: 16, other: 16 }, keyOf: finishOf };

/** A batch draws one mesh, so its objects keep their finest level of detail only. */
function finestOf(node: Object3D): Primitive[] {
  return node.children.filter((child) => !levelOf(child)).flatMap(primitivesOf);
}

/**
 * Adds instanced meshes to `root` for the objects that look alike, and returns a view for each of those, by its node.
 * The nodes in `placed` must not be nested in one another.
 */
export function instantiate(placed: readonly { object: WorldObject; node: Object3D }[], root: Object3D, batching: Batching): Map<Object3D, InstanceView> {
  // A material's key is long and slow to make, so each is made once and then stands as a number.
  const numbersByKey = new Map<string, number>();
  const numbers = new Map<Material, number>();
  const numberOf = (material: Material): number => {
    let number = numbers.get(material);
    if (number === undefined) {
      const key = batching.keyOf(material);
      number = numbersByKey.get(key) ?? numbersByKey.size;
      numbersByKey.set(key, number);
      numbers.set(material, number);
    }
    return number;
  };
  const alike = new Map<string, { least: number; members: { node: Object3D; primitives: Primitive[] }[] }>();
  for (const { object, node } of placed) {
    const least = batching.smallest[object.kind];
    if (least !== undefined) {
      const primitives = finestOf(node);
      const look = [object.kind, ...primitives.flatMap(({ geometry, material }) => [geometry.id, numberOf(material)])].join();
      const group = alike.get(look) ?? { least, members: [] };
      alike.set(look, group);
      group.members.push({ node, primitives });
    }
  }
  const views = new Map<Object3D, InstanceView>();
  for (const { least, members } of alike.values()) {
    if (members.length >= least) {
      const batch = new Batch(members);
      batch.meshes.forEach((mesh) => root.add(mesh));
      batch.views.forEach((view) => views.set(view.node, view));
    }
  }
  return views;
}
