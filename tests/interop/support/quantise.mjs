// What an optimiser such as `gltf-transform meshopt` leaves of a loaded glTF, by the rules of KHR_mesh_quantization.
import { BufferAttribute, Matrix4, Vector3 } from "three";

/** Fits each mesh's positions into the cube of 16-bit integers, and puts the way back on its nodes or into its skin. */
export async function quantise({ scene, parser }) {
  const ways = new Map();
  for (const mesh of await parser.getDependencies("mesh")) {
    const geometries = [mesh, ...mesh.children].flatMap(({ geometry }) => geometry ?? []);
    for (const geometry of geometries.filter((each) => !ways.has(each))) {
      const centre = geometry.boundingBox.getCenter(new Vector3());
      const reach = Math.max(...geometry.boundingBox.getSize(new Vector3())) / 2;
      const numbers = Int16Array.from(geometry.attributes.position.array, (value, at) => Math.round((32767 * (value - centre.getComponent(at % 3))) / reach));
      geometry.setAttribute("position", new BufferAttribute(numbers, 3, true));
      geometry.computeBoundingBox();
      geometry.computeBoundingSphere();
      ways.set(geometry, new Matrix4().makeScale(reach, reach, reach).setPosition(centre));
    }
  }
  scene.traverse((node) => {
    const way = ways.get(node.geometry);
    if (node.isSkinnedMesh) {
      node.skeleton.boneInverses = node.skeleton.boneInverses.map((inverse) => inverse.clone().multiply(way));
    } else if (way) {
      node.updateMatrix();
      node.matrix.multiply(way).decompose(node.position, node.quaternion, node.scale);
    }
  });
}
