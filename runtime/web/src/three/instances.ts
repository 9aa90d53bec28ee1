import type { Material, Object3D } from "three";
import type { WorldObject } from "../index.js";
import { Batch, type InstanceView } from "./batch.js";
import { levelOf } from "./levels.js";
import { finishOf } from "./materials.js";
import { type Primitive, primitivesOf } from "./nodes.js";

/** How many objects of a kind must look alike to be drawn together. Groups and arrays draw nothing, and so look alike. */
const smallestBatch: Partial<Record<WorldObject["kind"], number>> = { prop: 2, ball: 16, wall: 16, other: 16 };

/** A batch draws one mesh, so its objects keep their finest level of detail only. */
function finestOf(node: Object3D): Primitive[] {
  return node.children.filter((child) => !levelOf(child)).flatMap(primitivesOf);
}

/**
 * Adds instanced meshes to `root` for objects that look alike but for their colours, and returns a view for each of
 * those. No node holds that of another object.
 */
export function instantiate(placed: readonly { object: WorldObject; node: Object3D }[], root: Object3D): Map<Object3D, InstanceView> {
  const finishes = new Map<string, number>();
  const numbers = new Map<Material, number>();
  const numberOf = (material: Material): number => {
    let number = numbers.get(material);
    if (number === undefined) {
      const finish = finishOf(material);
      number = finishes.get(finish) ?? finishes.size;
      finishes.set(finish, number);
      numbers.set(material, number);
    }
    return number;
  };
  const alike = new Map<string, { least: number; members: { node: Object3D; primitives: Primitive[] }[] }>();
  for (const { object, node } of placed) {
    const least = smallestBatch[object.kind];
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
