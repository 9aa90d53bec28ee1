// An export that was made with `--instancing` has one node for each set of equal props, and none for a prop.
import { Group, InstancedMesh, Matrix4, Mesh, type Object3D } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { definitionsByName } from "./exported-definitions.js";
import { exportedName, nodesByName, primitivesOf } from "./nodes.js";

interface InstancesExtras {
  props?: string[];
  parents?: string[];
  lodDistances?: number[];
}

/** Gives each of those props the nodes that it has in any other export, so that it can be batched, copied or singled out. */
export function expandInstances(gltf: GLTF): void {
  const nodes = nodesByName(gltf.scene);
  const sets = gltf.scene.children.filter(({ userData }) => (userData.hoophole as InstancesExtras | undefined)?.props);
  const definitions = sets.length > 0 ? definitionsByName(gltf) : undefined;
  for (const set of sets) {
    const { props = [], parents = [], lodDistances } = set.userData.hoophole as InstancesExtras;
    const suffixes = lodDistances ? [0, ...lodDistances].map((_, level) => `_LOD${level}`) : [""];
    const levels = suffixes.map((suffix) => nodes.get(exportedName(set).replace(/_LOD0$/, suffix)) ?? set);
    const firstPose = definitions?.get(props[0] ?? "")?.pose() ?? new Matrix4();
    const bodies = levels.map((level) => bodyOf(level.removeFromParent(), firstPose));
    props.forEach((name, index) => {
      const node = named(new Group(), name);
      node.userData.hoophole = { lodDistances };
      bodies.forEach((body, level) => node.add(named(body.clone(), `${name}_Body${suffixes[level] ?? ""}`)));
      node.applyMatrix4(definitions?.get(name)?.pose() ?? firstPose);
      (parents[index] ? (nodes.get(parents[index]) ?? gltf.scene) : gltf.scene).attach(node);
    });
  }
}

function named(node: Object3D, name: string): Object3D {
  return Object.assign(node, { name, userData: { name } });
}

/** The meshes of one prop. Quantisation puts the way back from its units into each instance's matrix. */
function bodyOf(level: Object3D, firstPose: Matrix4): Object3D {
  const body = new Group();
  for (const instances of primitivesOf(level)) {
    const mesh = new Mesh(instances.geometry, instances.material);
    if (instances instanceof InstancedMesh && !(mesh.geometry.getAttribute("position").array instanceof Float32Array)) {
      mesh.applyMatrix4(firstPose.clone().invert().multiply(new Matrix4().fromArray(instances.instanceMatrix.array)));
    }
    body.add(mesh);
  }
  return body;
}
