// Finds things in an export as three.js has loaded it.
import { type BufferGeometry, type Material, Matrix4, Mesh, type Object3D } from "three";

const local = new Matrix4();

/** The loader gives each primitive a mesh of its own, with one material. */
export type Primitive = Mesh<BufferGeometry, Material>;

/** The loader rewrites `name`, and keeps the file's own here. */
export function exportedName(node: Object3D): string {
  return (node.userData.name as string | undefined) ?? "";
}

/** The parameters of the object whose node this is. A city's prop has none. */
export function paramsOf(node: Object3D): Record<string, unknown> {
  return (node.userData.hoophole as { params?: Record<string, unknown> } | undefined)?.params ?? {};
}

export function nodesByName(root: Object3D): Map<string, Object3D> {
  const nodes = new Map<string, Object3D>();
  root.traverse((node) => nodes.set(exportedName(node), node));
  return nodes;
}

export function primitivesOf(root: Object3D): Primitive[] {
  const primitives: Primitive[] = [];
  root.traverse((node) => {
    if (node instanceof Mesh) {
      primitives.push(node as Primitive);
    }
  });
  return primitives;
}

/** Takes each node from its parent. Doing so one by one would search a long list of children each time. */
export function detach(nodes: ReadonlySet<Object3D>): void {
  for (const parent of new Set([...nodes].map((node) => node.parent))) {
    if (parent) {
      parent.children = parent.children.filter((child) => !nodes.has(child));
    }
  }
  for (const node of nodes) {
    node.parent = null;
  }
}

/** The `godot` and `unreal` profiles write their colliders as meshes, which must not be drawn. */
export function isColliderMesh(node: Object3D): boolean {
  return node instanceof Mesh && (node as Primitive).material.name === "Collider" && /^UCX_|-(conv)?colonly$/.test(exportedName(node));
}

/** The other profiles write each as an empty node. */
export function isEmptyCollider(node: Object3D): boolean {
  const extensions = node.userData.gltfExtensions as { KHR_physics_rigid_bodies?: { collider?: unknown } } | undefined;
  return extensions?.KHR_physics_rigid_bodies?.collider !== undefined;
}

/** The `_Pivot` that an object's node is under, if the export has those. */
export function pivotOf(node: Object3D): Object3D | undefined {
  return node.parent && exportedName(node.parent) === `${exportedName(node)}_Pivot` ? node.parent : undefined;
}

/** What takes the vertices of a part to the frame of `node`, which it is under or else is. */
export function matrixUnder(node: Object3D, part: Object3D): Matrix4 {
  const matrix = new Matrix4();
  for (let inner: Object3D | null = part; inner && inner !== node; inner = inner.parent) {
    matrix.premultiply(local.compose(inner.position, inner.quaternion, inner.scale));
  }
  return matrix;
}
