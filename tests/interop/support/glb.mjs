// A small reader of .glb files, written from the glTF specification and sharing nothing with the exporter.
import { readFileSync } from "node:fs";
import { Quaternion, Vector3 } from "three";

const arrayTypes = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
const widths = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

export function readGlb(path) {
  const bytes = readFileSync(path);
  const jsonLength = bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.toString("utf8", 20, 20 + jsonLength));
  const binary = new Uint8Array(bytes.subarray(28 + jsonLength)).buffer;

  const values = (index) => {
    const { bufferView, byteOffset = 0, componentType, count, type } = json.accessors[index];
    const start = (json.bufferViews[bufferView].byteOffset ?? 0) + byteOffset;
    return new arrayTypes[componentType](binary, start, count * widths[type]).slice();
  };
  const triangles = (mesh) => {
    const [primitive] = json.meshes[mesh].primitives;
    return { vertices: values(primitive.attributes.POSITION), indices: Uint32Array.from(values(primitive.indices)) };
  };

  /** Each node of the scene, with its parent and its pose in world axes. */
  const nodes = [];
  const visit = (index, parent) => {
    const node = json.nodes[index];
    const placed = {
      ...node,
      parent,
      position: new Vector3(...(node.translation ?? [])).applyQuaternion(parent.turn).add(parent.position),
      turn: parent.turn.clone().multiply(new Quaternion(...(node.rotation ?? []))),
    };
    nodes.push(placed);
    node.children?.forEach((child) => visit(child, placed));
  };
  json.scenes[0].nodes.forEach((root) => visit(root, { position: new Vector3(), turn: new Quaternion() }));
  return { json, nodes, values, triangles };
}
