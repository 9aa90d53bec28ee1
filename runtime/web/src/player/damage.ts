// three.js draws whatever a file's buffers hold, so one that a failed copy or download has zeroed would be an empty level.
import { type BufferGeometry, type Skeleton, Vector3 } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { primitivesOf } from "../three/nodes.js";

/** A model may have the odd degenerate triangle or normal, but not this many numbers in a row that are zero. */
const longestZeroRun = 24;

function hasZeroRun(numbers: Iterable<number> = []): boolean {
  let run = 0;
  for (const number of numbers) {
    run = number === 0 ? run + 1 : 0;
    if (run >= longestZeroRun) {
      return true;
    }
  }
  return false;
}

function isSound(geometry: BufferGeometry): boolean {
  const { index, attributes: { position, normal }, boundingBox: declared } = geometry;
  geometry.boundingBox = null;
  geometry.computeBoundingBox();
  const found = geometry.boundingBox as typeof declared;
  if (!position || !declared || !found) {
    return false;
  }
  const slack = 1e-3 * (1 + declared.getSize(new Vector3()).length());
  return (
    found.min.distanceTo(declared.min) < slack &&
    found.max.distanceTo(declared.max) < slack &&
    (index?.array.every((vertex) => vertex < position.count) ?? true) &&
    ![index, normal].some((attribute) => hasZeroRun(attribute?.array))
  );
}

/** Whether its meshes, skins or pictures are not what the file's own description of them says. */
export async function isDamaged({ scene, parser }: GLTF): Promise<boolean> {
  const skins = (await parser.getDependencies("skin")) as Skeleton[];
  return (
    ![...new Set(primitivesOf(scene).map(({ geometry }) => geometry))].every(isSound) ||
    skins.some(({ boneInverses }) => boneInverses.some((matrix) => !matrix.determinant())) ||
    (await parser.getDependencies("texture")).includes(null) // The loader leaves out a picture that it cannot decode.
  );
}
