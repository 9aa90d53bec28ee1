import { type Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Matrix4, type Object3D, Sphere, Vector3 } from "three";
import { colorOf, whiteCopyOf } from "./materials.js";
import type { Primitive } from "./nodes.js";
import type { Sample, View } from "./track.js";

const unscaled = new Vector3(1, 1, 1);
const matrix = new Matrix4();
const sphere = new Sphere();

/** Uploads one item of the attribute with the next frame. */
function upload(attribute: InstancedBufferAttribute, index: number): void {
  // Ranges would pile up while nothing is rendered.
  if (attribute.updateRanges.length < attribute.count) {
    attribute.addUpdateRange(attribute.itemSize * index, attribute.itemSize);
  } else {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, attribute.array.length);
  }
  attribute.needsUpdate = true;
}

/** One object in a batch. `node` is its own, which is not in the scene meanwhile. */
export class InstanceView implements View {
  constructor(
    readonly node: Object3D,
    readonly batch: Batch,
    public index: number,
  ) {}

  show(sample: Sample): void {
    this.batch.place(this.index, sample);
  }

  hide(): void {
    this.batch.remove(this.index);
  }
}

/** Objects whose looks differ only in their colours, drawn with one call for each primitive. */
export class Batch {
  readonly meshes: InstancedMesh[];
  readonly views: InstanceView[];

  readonly #matrices: InstancedBufferAttribute;
  /** Holds every place that an instance has had, since finding the least one would visit them all. */
  readonly #bounds = new Sphere();
  /** Of one instance, from its origin. */
  readonly #reach: number;

  constructor(members: readonly { node: Object3D; primitives: readonly Primitive[] }[]) {
    const first = members[0]?.primitives ?? [];
    this.views = members.map(({ node }, index) => new InstanceView(node, this, index));
    this.#matrices = new InstancedBufferAttribute(new Float32Array(16 * members.length), 16).setUsage(DynamicDrawUsage);
    this.#reach = Math.max(0, ...first.map(reachOf));
    this.meshes = first.map(({ geometry, material, castShadow, receiveShadow }, part) => {
      const colors = members.map(({ primitives }) => colorOf(primitives[part]?.material));
      const isTinted = colors.some((color) => color && !colors[0]?.equals(color));
      const mesh = new InstancedMesh(geometry, isTinted ? whiteCopyOf(material) : material, 0);
      return Object.assign(mesh, {
        count: members.length,
        instanceMatrix: this.#matrices,
        instanceColor: isTinted ? attributeOf(colors) : null,
        boundingSphere: this.#bounds,
        castShadow,
        receiveShadow,
      });
    });
  }

  place(index: number, { position, rotation }: Sample): void {
    matrix.compose(position, rotation, unscaled).toArray(this.#matrices.array, 16 * index);
    upload(this.#matrices, index);
    this.#bounds.union(sphere.set(position, this.#reach));
  }

  /** The last instance takes its place, so that what has left costs nothing to draw. */
  remove(index: number): void {
    const last = this.views.pop();
    if (last && last.index !== index) {
      for (const attribute of [this.#matrices, ...this.meshes.flatMap(({ instanceColor }) => instanceColor ?? [])]) {
        upload(attribute.copyAt(index, attribute, last.index), index);
      }
      last.index = index;
      this.views[index] = last;
    }
    for (const mesh of this.meshes) {
      mesh.count = this.views.length;
    }
  }
}

function reachOf({ geometry }: Primitive): number {
  if (!geometry.boundingSphere) {
    geometry.computeBoundingSphere();
  }
  const { center, radius } = geometry.boundingSphere ?? sphere;
  return center.length() + radius;
}

function attributeOf(colors: readonly (Color | undefined)[]): InstancedBufferAttribute {
  const attribute = new InstancedBufferAttribute(new Float32Array(3 * colors.length), 3);
  colors.forEach((color, index) => color?.toArray(attribute.array, 3 * index));
  return attribute;
}
