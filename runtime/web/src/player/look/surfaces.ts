// Replaces three.js's lighting of a glTF material with the editor's, and keeps its maps, skins, instances and shadow maps.
import lighting from "shaders/lighting.glsl";
import { type Material, MeshStandardMaterial, type Object3D, type Vector3, Vector4 } from "three";
import { primitivesOf } from "../../three/nodes.js";
import { BakedLight } from "./baked-light.js";

/** An open hole, in which a body is nearly black at `depth`. */
export interface Well {
  position: Vector3;
  radius: number;
  depth: number;
}

/** A `body` darkens as it sinks down a hole, and a hole's `lining` has no haze. */
export type SurfaceKind = "body" | "ground" | "lining";

const mostWells = 16;
/** From this roughness, the editor takes what a plain non-metal mirrors from the ambient light. */
const mattRoughness = 0.44;

const vertexDeclarations = `
  uniform vec4 wells[${mostWells}]; // The centre, and the radius.
  uniform float wellDepths[${mostWells}];
  uniform int wellCount;
  varying float vSunk;
`;

const findSunk = `
  vSunk = 0.0;
  #ifdef BODY
    mat4 placement = modelMatrix;
    #ifdef USE_INSTANCING
      placement *= instanceMatrix;
    #endif
    for (int well = 0; well < wellCount; ++well) {
      if (distance(placement[3].xz, wells[well].xz) < wells[well].w) {
        vSunk = (wells[well].y - (placement * vec4(transformed, 1.0)).y) / wellDepths[well];
      }
    }
  #endif
`;

const shadeSurface = `
  // A vector times the view matrix is turned back into the world's axes.
  Surface surface = Surface(diffuseColor.rgb, normal * mat3(viewMatrix), roughnessFactor, metalnessFactor, 1.0);
  #ifdef USE_AOMAP
    surface.openness = mix(1.0, texture2D(aoMap, vAoMapUv).r, aoMapIntensity);
  #endif
  vec3 toEye = normalize(vViewPosition) * mat3(viewMatrix);
  vec4 coat;
  vec3 outgoingLight = shade(surface, toEye, getShadowMask(), coat) + exposure * totalEmissiveRadiance;
  #ifndef LINING
    outgoingLight = gloomAt(vSunk) * throughHaze(outgoingLight, toEye, length(vViewPosition));
  #endif
  #ifdef GLASS
    diffuseColor = asGlass(outgoingLight, coat, diffuseColor.a);
    outgoingLight = diffuseColor.rgb;
  #endif
`;

export class Surfaces {
  readonly #light: BakedLight;
  readonly #adopted = new WeakSet<Material>();
  readonly #wells = {
    wells: { value: Array.from({ length: mostWells }, () => new Vector4()) },
    wellDepths: { value: new Float32Array(mostWells) },
    wellCount: { value: 0 },
  };

  constructor(light: BakedLight) {
    this.#light = light;
  }

  /** Lights each material under `root`, unless an earlier call has. Call it before they are first drawn. */
  adopt(root: Object3D, kind: SurfaceKind = "body"): void {
    for (const { material } of primitivesOf(root)) {
      if (material instanceof MeshStandardMaterial && !this.#adopted.has(material)) {
        this.#adopted.add(material);
        this.#relight(material, kind);
      }
    }
  }

  /** Of many wells, those nearest to `centre` are used. */
  showWells(wells: Well[], centre: Vector3): void {
    const nearest = wells.sort((a, b) => a.position.distanceTo(centre) - b.position.distanceTo(centre)).slice(0, mostWells);
    this.#wells.wellCount.value = nearest.length;
    nearest.forEach(({ position, radius, depth }, index) => {
      this.#wells.wells.value[index]?.set(position.x, position.y, position.z, radius);
      this.#wells.wellDepths.value[index] = depth;
    });
  }

  #relight(material: MeshStandardMaterial, kind: SurfaceKind): void {
    const isMatt = material.roughness >= mattRoughness && material.metalness === 0 && !material.roughnessMap;
    const isGlass = material.transparent && !material.depthWrite; // A far net is blended too, but hides what is behind it.
    const features = [kind.toUpperCase(), ...(isMatt ? ["MATT"] : []), ...(isGlass ? ["GLASS"] : [])];
    material.defines = { ...material.defines, ...Object.fromEntries(features.map((name) => [name, ""])) };
    // The binding has changed the shaders of grounds and nets already.
    const [earlier, earlierKey] = [material.onBeforeCompile.bind(material), material.customProgramCacheKey()];
    material.customProgramCacheKey = () => `relit ${earlierKey}`;
    material.onBeforeCompile = (shader, renderer) => {
      earlier(shader, renderer);
      Object.assign(shader.uniforms, this.#light.uniforms, this.#wells);
      shader.vertexShader = vertexDeclarations + shader.vertexShader.replace("#include <worldpos_vertex>", `$&${findSunk}`);
      shader.fragmentShader = shader.fragmentShader
        .replace("void main() {", ["#include <shadowmask_pars_fragment>", "varying float vSunk;", BakedLight.declarations, lighting, "$&"].join("\n"))
        .replace(/#include <lights_physical_fragment>.*(?=#include <opaque_fragment>)/s, shadeSurface);
    };
  }
}
