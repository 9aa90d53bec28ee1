import display from "shaders/display.glsl";
import lighting from "shaders/lighting.glsl";
import screen from "shaders/screen.vert";
import sky from "shaders/sky.frag";
import { BufferGeometry, Float32BufferAttribute, GLSL3, Matrix4, Mesh, RawShaderMaterial } from "three";
import { BakedLight } from "./baked-light.js";

/** The sky and the sun, drawn by the editor's own shaders. */
export function makeBackdrop(light: BakedLight): Mesh {
  const rayFromScreen = new Matrix4();
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: screen,
    fragmentShader: ["precision highp float;", "precision highp samplerCube;", BakedLight.declarations, display, lighting, sky].join("\n"),
    uniforms: { ...light.uniforms, rayFromScreen: { value: rayFromScreen } },
    depthWrite: false,
  });
  // The shader places the triangle's corners itself.
  const backdrop = new Mesh(new BufferGeometry().setAttribute("position", new Float32BufferAttribute(9, 3)), material);
  backdrop.frustumCulled = false;
  backdrop.renderOrder = 1; // After the solids, so that it is shaded only where it shows.
  backdrop.onBeforeRender = (_renderer, _scene, camera) => {
    rayFromScreen.extractRotation(camera.matrixWorld).multiply(camera.projectionMatrixInverse);
  };
  return backdrop;
}
