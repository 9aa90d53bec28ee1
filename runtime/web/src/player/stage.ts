import { NeutralToneMapping, Scene, WebGLRenderer } from "three";
import { SunLight } from "three/addons/lights/SunLight.js";
import { CameraRig } from "./camera-rig.js";
import { makeBackdrop } from "./look/backdrop.js";
import type { BakedLight } from "./look/baked-light.js";
import { Surfaces } from "./look/surfaces.js";

const shadowMapSize = 2048;

/** The renderer, the light and the camera. */
export class Stage {
  readonly scene = new Scene();
  readonly rig: CameraRig;
  readonly surfaces: Surfaces;

  readonly #renderer: WebGLRenderer;
  /** It only casts the shadows: its light is one of `light`'s uniforms. */
  readonly #sun = new SunLight();
  #size = "";

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    readonly light: BakedLight,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.toneMapping = NeutralToneMapping; // As in the editor, where the light is already exposed too.
    this.#renderer.shadowMap.enabled = true;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(shadowMapSize);
    this.scene.add(this.#sun, makeBackdrop(light));
    this.rig = new CameraRig(canvas);
    this.surfaces = new Surfaces(light);
  }

  render(): void {
    const { camera, orbit } = this.rig;
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    const ratio = Math.min(devicePixelRatio, 2);
    if (this.#size !== [width, height, ratio].join()) {
      this.#size = [width, height, ratio].join();
      this.#renderer.setDrawingBufferSize(width, height, ratio);
    }
    this.rig.update();
    const distance = orbit.getDistance();
    this.light.seeFrom(distance);
    // The shadows' range goes up in steps, so that their edges do not crawl with the zoom.
    const range = 2 ** (Math.ceil(2 * Math.log2(Math.max(3 * distance, 32))) / 2);
    this.#sun.position.copy(this.light.towardSun);
    this.#sun.shadow.camera.far = range;
    this.#sun.shadow.normalBias = (1.5 * range) / shadowMapSize;
    this.#renderer.render(this.scene, camera);
  }
}
