// Finds things in an export as three.js has loaded it.
import { type BufferGeometry, type Material, Mesh, type Object3D } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";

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

/** The `godot` and `unreal` profiles write their colliders as meshes, and the others as empty nodes. */
export function removeColliders(root: Object3D, objectNames: ReadonlySet<string>): void {
  const isCollider = ([name, node]: [string, Object3D]): boolean => {
    const extensions = node.userData.gltfExtensions as { KHR_physics_rigid_bodies?: { collider?: unknown } } | undefined;
    return node instanceof Mesh ? /^UCX_|-(conv)?colonly$/.test(name) && !objectNames.has(name) : Boolean(extensions?.KHR_physics_rigid_bodies?.collider);
  };
  detach(new Set([...nodesByName(root)].filter(isCollider).map(([, node]) => node)));
}

function uncutMeshesOf(node: Object3D): Record<string, number> | undefined {
  return (node.userData.hoophole as { uncut?: Record<string, number> } | undefined)?.uncut;
}

export function wasCut(node: Object3D): boolean {
  return uncutMeshesOf(node) !== undefined;
}

/** Puts back each part of the object that holes were cut out of. */
export async function restoreUncutParts(gltf: GLTF, node: Object3D): Promise<void> {
  for (const [part, index] of Object.entries(uncutMeshesOf(node) ?? {})) {
    const name = `${exportedName(node)}_${part}`;
    const whole = ((await gltf.parser.getDependency("mesh", index)) as Object3D).clone();
    whole.userData.name = name;
    node.children.find((child) => exportedName(child) === name)?.removeFromParent();
    node.add(whole);
  }
}
