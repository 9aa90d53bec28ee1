import { DoubleSide, type Material, MeshDepthMaterial, MeshDistanceMaterial, Vector3 } from "three";
import type { Primitive } from "./nodes.js";
import type { Sample } from "./track.js";

/** Graphics cards limit the size of an array of uniforms. */
export const mostHoles = 128;
/** A level surface casts its shadow from this much lower, so that it does not shade itself. */
const shadowDrop = 0.05;

/** Cuts holes out of the picture and the shadows of one object's meshes. */
export class Cutout {
  readonly #circles: { value: Vector3[] };
  readonly #count = { value: 0 };

  constructor(meshes: readonly Primitive[], holeCount: number) {
    this.#circles = { value: Array.from({ length: Math.min(holeCount, mostHoles) }, () => new Vector3()) };
    for (const mesh of meshes) {
      mesh.material = this.#cut(mesh.material.clone(), 0);
      mesh.material.shadowSide = DoubleSide;
      mesh.customDepthMaterial = this.#cut(new MeshDepthMaterial(), shadowDrop);
      mesh.customDistanceMaterial = this.#cut(new MeshDistanceMaterial(), shadowDrop);
    }
  }

  /** `owner` is the object whose meshes these are, and `widening` their scale across. */
  show(holes: readonly Sample[], owner: Sample, widening = 1): void {
    const back = owner.rotation.clone().invert();
    this.#count.value = Math.min(holes.length, mostHoles);
    holes.forEach(({ position, radius }, index) => {
      this.#circles.value[index]?.subVectors(position, owner.position).applyQuaternion(back).setY(radius).divideScalar(widening);
    });
  }

  #cut(material: Material, drop: number): Material {
    const size = this.#circles.value.length;
    material.customProgramCacheKey = () => `hoophole cut ${size} ${drop}`;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { holes: this.#circles, holeCount: this.#count });
      shader.vertexShader = `varying vec2 vPlan;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        `#include <begin_vertex>
        vPlan = position.xz;
        transformed.y -= ${drop.toFixed(3)};`,
      );
      shader.fragmentShader = `varying vec2 vPlan;\nuniform vec3 holes[${size}];\nuniform int holeCount;\n${shader.fragmentShader}`.replace(
        "#include <clipping_planes_fragment>",
        `for (int hole = 0; hole < holeCount; ++hole) {
          if (distance(vPlan, holes[hole].xz) < holes[hole].y) discard;
        }
        #include <clipping_planes_fragment>`,
      );
    };
    return material;
  }
}
