import { type Object3D, SkinnedMesh, Vector2, type WebGLRenderer } from "three";
import { NetRig } from "./net-rig.js";
import { type Primitive, exportedName } from "./nodes.js";
import type { Sample, View } from "./track.js";

const thinnestCordPixels = 1.1;
/** For an export that does not give it. */
const usualCordRadius = 0.002;

export class NodeView implements View {
  constructor(readonly node: Object3D) {}

  show({ position, rotation }: Sample): void {
    this.node.position.copy(position);
    this.node.quaternion.copy(rotation);
  }

  hide(): void {
    this.node.removeFromParent();
  }
}

export class HoleView extends NodeView {
  readonly #exportedRadius: number;

  constructor(node: Object3D, exportedRadius: number) {
    super(node);
    this.#exportedRadius = exportedRadius;
  }

  override show(sample: Sample): void {
    super.show(sample);
    const widening = sample.radius / this.#exportedRadius || 1;
    for (const part of this.node.children.filter((child) => /_(Well|VoidFloor)$/.test(exportedName(child)))) {
      part.visible = sample.radius > 0;
      part.scale.set(widening, 1, widening);
    }
  }
}

export class HoopView extends NodeView {
  readonly #rig: NetRig | undefined;

  /** `nets` are the levels of detail of its net, which are under `node`. */
  constructor(node: Object3D, nets: readonly Object3D[]) {
    super(node);
    const skinned = nets.filter((net): net is SkinnedMesh => net instanceof SkinnedMesh);
    for (const net of skinned) {
      const { strandRadius = usualCordRadius } = net.userData.hoophole as { strandRadius?: number };
      if (strandRadius !== 0) {
        keepCordsVisible(net as Primitive, strandRadius);
      }
    }
    const [first, ...others] = skinned;
    this.#rig = first && new NetRig([first, ...others]);
  }

  override show(sample: Sample): void {
    super.show(sample);
    this.#rig?.pose(sample.knots);
  }
}

/** A cord that is narrower than a pixel would break into dots, so it is drawn wider and fainter. `radius` is its own. */
function keepCordsVisible(net: Primitive, radius: number): void {
  const uniforms = { viewport: { value: new Vector2(1, 1) }, cordRadius: { value: radius } };
  net.onBeforeRender = (renderer: WebGLRenderer) => renderer.getDrawingBufferSize(uniforms.viewport.value);
  net.material = net.material.clone();
  net.material.transparent = true;
  net.material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = `uniform vec2 viewport;\nuniform float cordRadius;\nvarying float vFullness;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      `float cordDepth = (projectionMatrix * modelViewMatrix * vec4(transformed, 1.0)).w;
      float drawnRadius = max(cordRadius, ${thinnestCordPixels} * cordDepth / (projectionMatrix[1][1] * viewport.y));
      transformed += normalize(objectNormal) * (drawnRadius - cordRadius);
      vFullness = sqrt(cordRadius / drawnRadius);
      #include <project_vertex>`,
    );
    shader.fragmentShader = `varying float vFullness;\n${shader.fragmentShader}`.replace("#include <opaque_fragment>", "$&\ngl_FragColor.a *= vFullness;");
  };
}
