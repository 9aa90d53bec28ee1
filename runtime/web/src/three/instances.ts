import { type Material, Matrix4, type Object3D } from "three";
import type { WorldObject } from "../index.js";
import { Batch, type InstanceView, type Member } from "./batch.js";
import { levelOf } from "./levels.js";
import { finishOf } from "./materials.js";
import { type Primitive, matrixUnder, primitivesOf } from "./nodes.js";
import type { Resources } from "./resources.js";

const identity = new Matrix4();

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

/** Empty for a mesh that lies at its object's origin, as in an export that no optimiser has touched. */
function placementOf(node: Object3D, mesh: Primitive): number[] {
  const matrix = matrixUnder(node, mesh);
  return matrix.equals(identity) ? [] : matrix.elements;
}

/**
 * Adds instanced meshes to `root` for the objects that look alike, and returns a view for each of those, by its node.
 * The nodes in `placed` must not be nested in one another.
 */
export function instantiate(
  placed: readonly { object: WorldObject; node: Object3D }[],
  root: Object3D,
  batching: Batching,
  resources: Resources,
): Map<Object3D, InstanceView> {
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
  const alike = new Map<string, { least: number; members: Member[] }>();
  for (const { object, node } of placed) {
    const least = batching.smallest[object.kind];
    if (least !== undefined) {
      const primitives = finestOf(node);
      const look = [object.kind, ...primitives.flatMap((mesh) => [mesh.geometry.id, numberOf(mesh.material), ...placementOf(node, mesh)])].join();
      const group = alike.get(look) ?? { least, members: [] };
      alike.set(look, group);
      group.members.push({ node, primitives });
    }
  }
  const views = new Map<Object3D, InstanceView>();
  for (const { least, members } of alike.values()) {
    const [first, ...others] = members;
    if (first && members.length >= least) {
      const batch = new Batch([first, ...others], resources);
      batch.meshes.forEach((mesh) => root.add(mesh));
      batch.members.forEach((view) => views.set(view.node, view));
    }
  }
  return views;
}
