import { type Object3D, SkinnedMesh, Vector2, type WebGLRenderer } from "three";
import { type Primitive, exportedName } from "./nodes.js";
import type { Sample, View } from "./track.js";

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
  readonly #net: SkinnedMesh | undefined;

  constructor(node: Object3D, net: Object3D | undefined) {
    super(node);
    if (net instanceof SkinnedMesh) {
      this.#net = net as SkinnedMesh;
      net.frustumCulled = false; // Its bounds are those of its rest pose.
      keepCordsVisible(net as Primitive);
    }
  }

  override show(sample: Sample): void {
    super.show(sample);
    sample.knots.forEach((knot, index) => this.#net?.skeleton.bones[index]?.position.copy(knot));
  }

  override hide(): void {
    super.hide();
    this.#net?.removeFromParent();
  }
}

/** Far away they are thickened by up to half a pixel, since a line that is narrower than one breaks into dots. */
function keepCordsVisible(net: Primitive): void {
  const viewport = { value: new Vector2(1, 1) };
  net.onBeforeRender = (renderer: WebGLRenderer) => renderer.getDrawingBufferSize(viewport.value);
  net.material = net.material.clone();
  net.material.onBeforeCompile = (shader) => {
    shader.uniforms.viewport = viewport;
    shader.vertexShader = `uniform vec2 viewport;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      `float cordDepth = (projectionMatrix * modelViewMatrix * vec4(transformed, 1.0)).w;
      transformed += normalize(objectNormal) * max(0.0, cordDepth / (projectionMatrix[1][1] * viewport.y) - 0.002);
      #include <project_vertex>`,
    );
  };
}
