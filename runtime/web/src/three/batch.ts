import {
  type Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, type Intersection, Matrix4, type Object3D, Sphere, Vector3,
} from "three";
import { type Fit, asItIs } from "./fit.js";
import { colorOf, whiteCopyOf } from "./materials.js";
import { type Primitive, matrixUnder } from "./nodes.js";
import type { Resources } from "./resources.js";
import type { Sample, View } from "./track.js";

const matrix = new Matrix4();
const product = new Matrix4();
const origin = new Vector3();
const sphere = new Sphere();
const batchesByMesh = new WeakMap<Object3D, Batch>();

/** An object's own node, and the meshes under it that its batch draws. */
export interface Member {
  node: Object3D;
  primitives: readonly Primitive[];
}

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

/** The node of the object whose instance a ray has hit, if it has hit a batch. */
export function instancedNodeOf({ object, instanceId = -1 }: Pick<Intersection, "object" | "instanceId">): Object3D | undefined {
  return batchesByMesh.get(object)?.views[instanceId]?.node;
}

/** One object of a batch. `node` is its own, which is not in the scene meanwhile. */
export class InstanceView implements View {
  /** Its place in the batch, while it is in the world. */
  index = -1;
  fit = asItIs;

  /** `colors` has one for each primitive. */
  constructor(
    readonly node: Object3D,
    readonly batch: Batch,
    readonly colors: readonly (Color | undefined)[],
  ) {}

  enter(): void {
    this.batch.add(this);
  }

  leave(): void {
    this.batch.remove(this.index);
  }

  stretch(fit: Fit): void {
    this.fit = fit;
  }

  show({ position, rotation }: Sample): void {
    const { scale, offset } = this.fit;
    this.batch.place(this.index, matrix.compose(origin.copy(offset).applyQuaternion(rotation).add(position), rotation, scale), Math.max(scale.x, scale.y, scale.z));
  }
}

/** Objects whose looks differ only in their colours, drawn with one call for each primitive. */
export class Batch {
  readonly meshes: InstancedMesh[];
  /** One for each member, whether or not it is drawn now. */
  readonly members: InstanceView[];
  /** Those that are drawn, in the order of the instances. */
  readonly views: InstanceView[] = [];

  /** Primitives that lie alike under their object share their matrices. In a quantised file, each has a transform of its own. */
  readonly #placements: { local: Matrix4; matrices: InstancedBufferAttribute }[] = [];
  /** Holds every place that an instance has had, since finding the least one would visit them all. */
  readonly #bounds = new Sphere();
  /** Of one instance, from its origin. */
  readonly #reach: number;

  constructor(members: readonly [Member, ...Member[]], resources: Resources) {
    const [{ node, primitives }] = members;
    this.members = members.map((member) => new InstanceView(member.node, this, member.primitives.map(({ material }) => colorOf(material))));
    this.#reach = Math.max(0, ...primitives.map((primitive) => reachOf(node, primitive)));
    this.meshes = primitives.map((primitive, part) => {
      const { geometry, material, castShadow, receiveShadow } = primitive;
      const isTinted = this.members.some(({ colors }) => colors[part] && !colorOf(material)?.equals(colors[part]));
      const mesh = resources.add(new InstancedMesh(geometry, isTinted ? resources.add(whiteCopyOf(material)) : material, 0));
      batchesByMesh.set(mesh, this);
      return Object.assign(mesh, {
        instanceMatrix: this.#matricesFor(matrixUnder(node, primitive)),
        instanceColor: isTinted ? new InstancedBufferAttribute(new Float32Array(3 * members.length), 3) : null,
        boundingSphere: this.#bounds,
        castShadow,
        receiveShadow,
      });
    });
  }

  add(view: InstanceView): void {
    view.index = this.views.push(view) - 1;
    this.meshes.forEach(({ instanceColor }, part) => {
      if (instanceColor) {
        view.colors[part]?.toArray(instanceColor.array, 3 * view.index);
        upload(instanceColor, view.index);
      }
    });
    this.#noteChange();
  }

  /** `scale` is the greatest along any axis of the matrix. */
  place(index: number, placement: Matrix4, scale: number): void {
    for (const { local, matrices } of this.#placements) {
      product.multiplyMatrices(placement, local).toArray(matrices.array, 16 * index);
      upload(matrices, index);
    }
    this.#bounds.union(sphere.set(origin.setFromMatrixPosition(placement), this.#reach * scale));
    this.#noteChange();
  }

  /** The last instance takes its place, so that what has left costs nothing to draw. */
  remove(index: number): void {
    const last = this.views.pop();
    if (last && last.index !== index) {
      for (const attribute of [...this.#placements.map(({ matrices }) => matrices), ...this.meshes.flatMap(({ instanceColor }) => instanceColor ?? [])]) {
        upload(attribute.copyAt(index, attribute, last.index), index);
      }
      last.index = index;
      this.views[index] = last;
    }
    this.#noteChange();
  }

  #noteChange(): void {
    for (const mesh of this.meshes) {
      mesh.count = this.views.length;
      mesh.boundingBox = null; // three.js works it out again for whoever asks.
    }
  }

  #matricesFor(local: Matrix4): InstancedBufferAttribute {
    let placement = this.#placements.find((other) => other.local.equals(local));
    if (!placement) {
      placement = { local, matrices: new InstancedBufferAttribute(new Float32Array(16 * this.members.length), 16).setUsage(DynamicDrawUsage) };
      this.#placements.push(placement);
    }
    return placement.matrices;
  }
}

function reachOf(node: Object3D, primitive: Primitive): number {
  const { geometry } = primitive;
  if (!geometry.boundingSphere) {
    geometry.computeBoundingSphere();
  }
  const { center, radius } = sphere.copy(geometry.boundingSphere ?? sphere).applyMatrix4(matrixUnder(node, primitive));
  return center.length() + radius;
}
