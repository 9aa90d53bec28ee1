// Seeded models of the kinds that are hard to give colliders, tangents and levels of detail.
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import { BoxGeometry, BufferGeometry, CylinderGeometry, Euler, Matrix4, PlaneGeometry, SphereGeometry, TorusGeometry, Vector3 } from "three";
import { scratchPath } from "./hoophole.mjs";

const picture = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR4nGNoaPg/reEDQ8O0D3kNXwE2TAfvgAcRywAAAABJRU5ErkJggg==";

/** A linear congruential generator. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  between(least, most) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * this.#state) / 2 ** 32;
  }

  chance(share = 0.5) {
    return this.between(0, 1) < share;
  }

  pick(items) {
    return items[Math.floor(this.between(0, items.length))];
  }

  vector(least, most) {
    return [0, 1, 2].map(() => this.between(least, most));
  }
}

const times = (count, make) => Array.from({ length: Math.round(count) }, make);

/** Half of them stay along the axes, where faces coincide. */
function sometimesTurned(geometry, random) {
  return random.chance() ? geometry : geometry.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...random.vector(0, 6))));
}

/** On a grid, as a kit's are, so that boxes touch and share planes. */
function gridBox(random) {
  const [size, corner] = [random.vector(1, 6), random.vector(-5, 5)].map((vector) => vector.map((value) => Math.round(value) * 0.07));
  return new BoxGeometry(...size).translate(...corner.map((value, axis) => value + size[axis] / 2));
}

function withoutSomeFaces(geometry, random) {
  const quads = times(geometry.index.count / 6, (_, quad) => [...geometry.index.array.subarray(6 * quad, 6 * quad + 6)]);
  return geometry.setIndex(quads.filter((_, quad) => quad === 0 || random.chance(0.7)).flat());
}

/** Each makes the meshes of one model. */
export const kinds = {
  flat: (random) => times(random.between(1, 3), () => sometimesTurned(new PlaneGeometry(random.pick([0.05, 1, 25]), random.between(0.01, 3), 4, 3), random)),
  thin: (random) =>
    times(random.between(1, 4), () => {
      const thickness = 10 ** random.between(-9, -2);
      const box = new BoxGeometry(random.pick([0.1, 2, 25]), random.chance() ? Math.max(thickness, 1e-5) : 1, thickness);
      return sometimesTurned(box, random).translate(...random.vector(-1, 1));
    }),
  open: (random) => [
    ...times(random.between(2, 8), () => withoutSomeFaces(gridBox(random), random)),
    ...(random.chance() ? [new CylinderGeometry(0.3, random.pick([0, 0.3]), 1, 12, 1, true, 0, random.between(1, 6))] : []),
  ],
  tiny: (random) => [new SphereGeometry(0.003, 12, 8), ...times(random.between(0, 3), () => gridBox(random).scale(0.01, 0.01, 0.01))],
  manyPieces: (random) => [
    ...times(random.between(8, 50), () => gridBox(random).translate(Math.round(random.between(-4, 4)) * 0.35, 0, 0)),
    new BufferGeometry().setFromPoints(times(3, () => new Vector3(...random.vector(-1, 1)))),
  ],
  mirrored: (random) => {
    const half = [new TorusGeometry(0.3, 0.1, 6, 12).translate(0.5, 0.2, 0), ...times(3, () => gridBox(random))];
    return [...half, ...half.map((geometry) => Object.assign(geometry.clone(), { userData: { scale: [-1, 1, 1] } }))];
  },
};

function materialOf(random) {
  const map = { index: 0 };
  return {
    pbrMetallicRoughness: { baseColorFactor: [...random.vector(0, 1), 0.6], baseColorTexture: random.chance() ? map : undefined },
    normalTexture: random.chance() ? map : undefined,
    alphaMode: random.pick(["OPAQUE", "OPAQUE", "MASK", "BLEND"]),
    doubleSided: random.chance(),
  };
}

/** Normals, colours and texture coordinates come and go, and the coordinates may all be one point. */
function gltfOf(geometries, random) {
  const gltf = { asset: { version: "2.0" }, buffers: [], bufferViews: [], accessors: [], images: [{ uri: picture }], textures: [{ source: 0 }] };
  const store = (array, type, width) => {
    const index = gltf.accessors.length;
    gltf.buffers.push({ byteLength: array.byteLength, uri: `data:application/octet-stream;base64,${Buffer.from(array.buffer).toString("base64")}` });
    gltf.bufferViews.push({ buffer: index, byteLength: array.byteLength });
    gltf.accessors.push({ bufferView: index, componentType: array instanceof Float32Array ? 5126 : 5123, count: array.length / width, type });
    return index;
  };
  gltf.materials = times(random.between(1, 3), () => materialOf(random));
  gltf.meshes = geometries.map(({ index, attributes: { position, normal, uv } }) => {
    const uvScale = random.pick([1, 1, -1, 0, 40]);
    const attributes = {
      POSITION: store(position.array, "VEC3", 3),
      NORMAL: normal && random.chance(0.7) ? store(normal.array, "VEC3", 3) : undefined,
      TEXCOORD_0: uv && random.chance(0.8) ? store(uv.array.map((value) => value * uvScale), "VEC2", 2) : undefined,
      COLOR_0: random.chance(0.2) ? store(position.array.map(() => random.between(-0.1, 1.2)), "VEC3", 3) : undefined,
    };
    const indices = index ? store(index.array, "SCALAR", 1) : undefined;
    return { primitives: [{ attributes, indices, material: Math.floor(random.between(0, gltf.materials.length)) }] };
  });
  gltf.nodes = geometries.map(({ userData }, mesh) => ({ mesh, scale: userData.scale }));
  return JSON.stringify({ ...gltf, scene: 0, scenes: [{ nodes: [...gltf.nodes.keys()] }] });
}

function objOf(geometries) {
  const lines = [];
  for (const geometry of geometries) {
    const { position } = (geometry.index ? geometry.toNonIndexed() : geometry).scale(...(geometry.userData.scale ?? [1, 1, 1])).attributes;
    for (let corner = 0; corner < position.count; ++corner) {
      lines.push(`v ${position.array.subarray(3 * corner, 3 * corner + 3).join(" ")}`, ...(corner % 3 === 2 ? ["f -3 -2 -1"] : []));
    }
  }
  return `${lines.join("\n")}\n`;
}

/** Returns the path of a glTF or an OBJ. */
export function writeModel(kind, random) {
  const geometries = kinds[kind](random);
  const isGltf = random.chance(0.7);
  const path = scratchPath(isGltf ? ".gltf" : ".obj");
  writeFileSync(path, isGltf ? gltfOf(geometries, random) : objOf(geometries));
  return path;
}
