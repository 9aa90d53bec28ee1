import { DoubleSide, type Intersection, type Material, MathUtils, Matrix4, Mesh, MeshDepthMaterial, MeshDistanceMaterial, type Object3D, Vector3 } from "three";
import { type Primitive, matrixUnder } from "./nodes.js";
import type { Resources } from "./resources.js";
import type { Sample } from "./track.js";

/** Graphics cards limit the size of an array of uniforms. */
export const mostHoles = 128;
/** A level surface casts its shadow from this much lower, so that it does not shade itself. */
const shadowDrop = 0.05;

/** The material that each cut one was made from. A copy of a ground starts with cut materials, and must not be cut twice. */
const uncutMaterials = new WeakMap<Material, Material>();

/** Cuts holes out of the picture, the shadows and the ray hits of one object's meshes. */
export class Cutout {
  readonly #node: Object3D;
  /** Each `toPlan` takes a mesh's vertices to the world's axes, about the object's origin. */
  readonly #parts: { mesh: Primitive; toPlan: { value: Matrix4 } }[];
  readonly #materials: Material[] = [];
  /** As x, radius, z about the object's origin. */
  readonly #circles = { value: [] as Vector3[] };
  readonly #count = { value: 0 };

  /** `meshes` are under `node`, which is the object's own. */
  constructor(node: Object3D, meshes: readonly Primitive[], resources: Resources) {
    this.#node = node;
    this.#parts = meshes.map((mesh) => ({ mesh, toPlan: { value: new Matrix4() } }));
    for (const { mesh, toPlan } of this.#parts) {
      const uncut = uncutMaterials.get(mesh.material) ?? mesh.material;
      mesh.material = Object.assign(resources.add(mesh.material.clone()), { shadowSide: DoubleSide });
      mesh.customDepthMaterial = resources.add(new MeshDepthMaterial());
      mesh.customDistanceMaterial = resources.add(new MeshDistanceMaterial());
      uncutMaterials.set(mesh.material, uncut);
      this.#cut(mesh.material, toPlan, 0, uncut);
      this.#cut(mesh.customDepthMaterial, toPlan, shadowDrop);
      this.#cut(mesh.customDistanceMaterial, toPlan, shadowDrop);
      mesh.raycast = (raycaster, hits) => {
        const own: Intersection[] = [];
        Mesh.prototype.raycast.call(mesh, raycaster, own);
        hits.push(...own.filter(({ point }) => !this.#isOpen(mesh.worldToLocal(point.clone()).applyMatrix4(toPlan.value))));
      };
    }
  }

  /** `holeCount` is that of the whole world, any of which may come to cut it. */
  show(holes: readonly Sample[], holeCount: number): void {
    this.#reserve(Math.min(holeCount, mostHoles));
    this.#count.value = Math.min(holes.length, mostHoles);
    holes.forEach(({ position, radius }, index) => this.#circles.value[index]?.subVectors(position, this.#node.position).setY(radius));
    const turn = new Matrix4().compose(new Vector3(), this.#node.quaternion, this.#node.scale);
    for (const { mesh, toPlan } of this.#parts) {
      toPlan.value.multiplyMatrices(turn, matrixUnder(this.#node, mesh));
    }
  }

  #isOpen({ x, z }: Vector3): boolean {
    return this.#circles.value.slice(0, this.#count.value).some((circle) => Math.hypot(x - circle.x, z - circle.z) < circle.y);
  }

  /** Each growth compiles the shaders again, so the room doubles. */
  #reserve(count: number): void {
    if (count > this.#circles.value.length) {
      this.#circles.value = Array.from({ length: MathUtils.ceilPowerOfTwo(count) }, () => new Vector3());
      for (const material of this.#materials) {
        material.defines = { ...material.defines, MOST_HOLES: this.#circles.value.length };
        material.needsUpdate = true;
      }
    }
  }

  /** It keeps any change that the game has made to the shaders of `uncut`. */
  #cut(material: Material, toPlan: { value: Matrix4 }, drop: number, uncut?: Material): void {
    this.#materials.push(material);
    material.customProgramCacheKey = () => `hoophole cut ${drop} ${uncut?.customProgramCacheKey() ?? ""}`;
    material.onBeforeCompile = (shader, renderer) => {
      uncut?.onBeforeCompile(shader, renderer);
      Object.assign(shader.uniforms, { holes: this.#circles, holeCount: this.#count, toPlan });
      shader.vertexShader = `varying vec2 vPlan;\nuniform mat4 toPlan;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        `#include <begin_vertex>
        vPlan = (toPlan * vec4(position, 1.0)).xz;
        transformed.y -= ${drop.toFixed(3)} / length(toPlan[1].xyz);`,
      );
      shader.fragmentShader = `varying vec2 vPlan;\nuniform vec3 holes[MOST_HOLES];\nuniform int holeCount;\n${shader.fragmentShader}`.replace(
        "#include <clipping_planes_fragment>",
        `for (int hole = 0; hole < holeCount; ++hole) {
          if (distance(vPlan, holes[hole].xz) < holes[hole].y) discard;
        }
        #include <clipping_planes_fragment>`,
      );
    };
  }
}
