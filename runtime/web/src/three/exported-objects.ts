// Finds the node and the body of each of a world's objects in its glTF, and readies those nodes for play.
import { type Object3D, Vector3 } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { type Body, HoopholeError, type World, type WorldObject } from "../index.js";
import { definitionsByName } from "./exported-definitions.js";
import { expandInstances } from "./exported-instances.js";
import { type Primitive, detach, exportedName, isColliderMesh, isEmptyCollider, nodesByName, pivotOf, primitivesOf } from "./nodes.js";
import type { Resources } from "./resources.js";

export interface ExportedObject {
  object: WorldObject;
  node: Object3D;
  /** As it was exported. */
  body: Body;
}

const netSuffixes = ["", ...Array.from({ length: 10 }, (_, level) => `_LOD${level}`)];

/** Takes each object's node out of the scene, with its net under it. With `compact`, pivots and collider nodes go for good. */
export async function takeExportedObjects({ objects }: World, gltf: GLTF, compact: boolean, resources: Resources): Promise<ExportedObject[]> {
  expandInstances(gltf);
  const nodes = nodesByName(gltf.scene);
  const definitions = definitionsByName(gltf);
  const exported = objects.map((object) => {
    const [node, body] = [nodes.get(object.name), definitions.get(object.name)?.body];
    if (!node || !body) {
      throw new HoopholeError("unknown-id", `the glTF has no node named "${object.name}": bind a fresh load of the world's own export`);
    }
    return { object, node, body };
  });
  const bare = exported.find(({ object, node }) => ["ball", "prop", "ground"].includes(object.kind) && primitivesOf(node).length === 0);
  if (bare) {
    throw new HoopholeError("damaged-file", `the node "${bare.object.name}" has no mesh under it: an optimiser must not flatten, join or instance an export's nodes`);
  }
  resources.addAllOf(gltf.scene);
  detach(new Set([...nodes.values()].filter((node) => isColliderMesh(node) || (compact && isEmptyCollider(node)))));
  await Promise.all([...nodes.values()].flatMap((node) => Object.entries(uncutMeshesOf(node)).map(([part, index]) => restoreUncutPart(gltf, node, part, index, resources))));
  for (const mesh of primitivesOf(gltf.scene)) {
    mesh.receiveShadow = true;
    mesh.castShadow = !mesh.material.transparent;
  }
  // Poses are in the world's axes, and not in those of a group, a city or a pivot.
  detach(new Set(exported.flatMap(({ node }) => [node, (compact ? pivotOf(node) : undefined) ?? node])));
  for (const { object, node } of exported.filter(({ object }) => object.kind === "hoop")) {
    netSuffixes.flatMap((suffix) => nodes.get(`${object.name}_Net${suffix}`) ?? []).forEach((net) => node.add(net));
  }
  return exported;
}

/** For each part that holes were cut out of, the index of its whole mesh. */
function uncutMeshesOf(node: Object3D): Record<string, number> {
  return (node.userData.hoophole as { uncut?: Record<string, number> } | undefined)?.uncut ?? {};
}

async function restoreUncutPart(gltf: GLTF, node: Object3D, part: string, index: number, resources: Resources): Promise<void> {
  const name = `${exportedName(node)}_${part}`;
  const cut = node.children.find((child) => exportedName(child) === name);
  const isKept = (gltf.parser.json as { meshes: { name?: string }[] }).meshes[index]?.name?.endsWith(`${part}Uncut`);
  const whole = isKept ? ((await gltf.parser.getDependency("mesh", index)) as Object3D).clone() : undefined;
  if (!whole || !primitivesOf(whole).every((mesh) => sharesUnits(mesh, cut))) {
    throw new HoopholeError("damaged-file", `another program has dropped or rescaled the whole mesh of "${name}", which holes need in order to move: export with the ground uncut (--uncut) before you compress it`);
  }
  resources.addAllOf(whole);
  whole.userData.name = name;
  if (cut) {
    whole.applyMatrix4(cut.matrix);
    cut.removeFromParent();
  }
  node.add(whole);
}

/**
 * Quantisation fits each mesh's bounds into a cube, and puts the way back on its node. A whole mesh has no node, so it
 * borrows that of the cut one, which is right only if their bounds were the same.
 */
function sharesUnits({ geometry }: Primitive, cut: Object3D | undefined): boolean {
  if (geometry.getAttribute("position").array instanceof Float32Array) {
    return cut?.scale.equals(new Vector3(1, 1, 1)) ?? true;
  }
  const [whole, other] = [geometry.boundingBox, cut && primitivesOf(cut)[0]?.geometry.boundingBox];
  return !!whole && !!other && whole.min.distanceTo(other.min) + whole.max.distanceTo(other.max) < 1e-3 * whole.min.distanceTo(whole.max);
}
