// The editor's own sky, which sky/sky_module.cpp offers.
import skyModule from "sky.wasm";
import { CubeTexture, DataTexture, HalfFloatType, type IUniform, RGBAFormat, Vector3 } from "three";
import { type ModuleExports, startModule } from "../../wasm.js";

/** In the order of the editor's `Backdrop`. */
const backdrops = ["day", "dusk", "arena", "studio"];

/** A scene's World parameters. What is left out has its default. */
export interface Lighting {
  backdrop?: string;
  sunHeading?: number;
  sunHeight?: number;
  sunStrength?: number;
  exposure?: number;
}

interface Calls extends ModuleExports {
  bakeLighting(backdrop: number, sunHeading: number, sunHeight: number, sunStrength: number, exposure: number): number;
  levelSize(level: number): number;
  levelTexels(level: number): number;
  hazeDistanceAt(cameraDistance: number): number;
}

/** The uniforms that the editor's lighting.glsl and sky.frag read, for one lighting at a time. */
export class BakedLight {
  static readonly declarations = `
    uniform float hazeDistance;
    uniform vec3 towardSun;
    uniform vec2 sunHeading;
    uniform vec3 sunlight;
    uniform float exposure;
    uniform vec4 haze[2];
    uniform vec4 ambient[6];
  `;

  readonly uniforms: Record<string, IUniform>;
  readonly towardSun = new Vector3();

  readonly #calls: Calls;
  /** The module's `Uniforms`, of which each uniform is a view. */
  readonly #numbers = new Float32Array(42);
  readonly #backdrop: IUniform<CubeTexture | null> = { value: null };
  readonly #hazeDistance = { value: 1 };
  readonly #exposure = { value: 1 };
  readonly #isOutdoors = { value: false };
  #baked = "";

  static async load(): Promise<BakedLight> {
    return new BakedLight((await startModule(skyModule)) as Calls);
  }

  private constructor(calls: Calls) {
    this.#calls = calls;
    const part = (from: number, to: number): IUniform => ({ value: this.#numbers.subarray(from, to) });
    this.uniforms = {
      towardSun: part(0, 3),
      sunHeading: part(3, 5),
      sunlight: part(5, 8),
      exposure: this.#exposure,
      isOutdoors: this.#isOutdoors,
      haze: part(10, 18),
      ambient: part(18, 42),
      backdrop: this.#backdrop,
      hazeDistance: this.#hazeDistance,
    };
  }

  bake({ backdrop = "", sunHeading = NaN, sunHeight = NaN, sunStrength = NaN, exposure = NaN }: Lighting): void {
    const wanted = [backdrops.indexOf(backdrop), sunHeading, sunHeight, sunStrength, exposure] as const;
    if (this.#baked === wanted.join()) {
      return;
    }
    this.#baked = wanted.join();
    const address = this.#calls.bakeLighting(...wanted);
    this.#numbers.set(new Float32Array(this.#calls.memory.buffer, address, this.#numbers.length));
    this.towardSun.fromArray(this.#numbers);
    this.#exposure.value = this.#numbers[8] ?? 1;
    this.#isOutdoors.value = this.#numbers[9] === 1;
    const cube = this.#cubeOf(0);
    for (let level = 1; this.#calls.levelSize(level) > 0; ++level) {
      cube.mipmaps[level - 1] = this.#cubeOf(level);
    }
    this.#backdrop.value?.dispose();
    this.#backdrop.value = Object.assign(cube, { type: HalfFloatType, generateMipmaps: false, needsUpdate: true });
  }

  /** Sets the haze for a camera that is this far from its target. */
  seeFrom(distance: number): void {
    this.#hazeDistance.value = this.#calls.hazeDistanceAt(distance);
  }

  #cubeOf(level: number): CubeTexture<DataTexture> {
    const size = this.#calls.levelSize(level);
    const sideLength = 4 * size * size;
    const texels = new Uint16Array(this.#calls.memory.buffer, this.#calls.levelTexels(level), 6 * sideLength);
    const sideOf = (side: number): Uint16Array => texels.slice(side * sideLength, (side + 1) * sideLength);
    return new CubeTexture(Array.from({ length: 6 }, (_, side) => new DataTexture(sideOf(side), size, size, RGBAFormat, HalfFloatType)));
  }
}
