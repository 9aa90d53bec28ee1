import { type BufferGeometry, Group, LineSegments, type Object3D, SkinnedMesh, Vector2, type WebGLRenderer } from "three";
import type { Kind } from "../index.js";
import { type Fit, asItIs } from "./fit.js";
import { groupLevels } from "./levels.js";
import { NetRig } from "./net-rig.js";
import { type Primitive, exportedName, primitivesOf } from "./nodes.js";
import type { Resources } from "./resources.js";
import type { Sample, View } from "./track.js";

const thinnestCordPixels = 1.1;
/** For an export that does not give it. */
const usualCordRadius = 0.002;

/** An object that is drawn by a node of its own, which is a child of `root` while the object is in the world. */
export class NodeView implements View {
  #fit = asItIs;

  /** `resources` takes what is made for this view alone. */
  constructor(
    readonly root: Object3D,
    readonly node: Object3D,
    readonly resources: Resources,
  ) {}

  enter(): void {
    this.root.add(this.node);
  }

  leave(): void {
    this.node.removeFromParent();
  }

  stretch(fit: Fit): void {
    if (fit !== this.#fit) {
      this.node.scale.copy(fit.scale);
      this.#fit = fit;
    }
  }

  show({ position, rotation }: Sample): void {
    this.node.position.copy(this.#fit.offset).applyQuaternion(rotation).add(position);
    this.node.quaternion.copy(rotation);
  }
}

class HoleView extends NodeView {
  readonly #modelledRadius: number;
  readonly #lining: Object3D;

  constructor(root: Object3D, node: Object3D, resources: Resources, modelledRadius: number) {
    super(root, node, resources);
    this.#modelledRadius = modelledRadius;
    // A copy of a hole has its group already.
    const lining = node.children.find(({ userData }) => userData.isLining) ?? Object.assign(new Group(), { userData: { isLining: true } });
    node.children.filter((child) => /_(Well|VoidFloor)$/.test(exportedName(child))).forEach((part) => lining.add(part));
    lining.raycast = () => lining.visible; // Rays would hit even a hidden child.
    this.#lining = lining;
    node.add(lining);
  }

  override show(sample: Sample): void {
    super.show(sample);
    const widening = sample.radius / this.#modelledRadius || 1;
    this.#lining.visible = sample.radius > 0;
    this.#lining.scale.set(widening, 1, widening);
  }
}

class HoopView extends NodeView {
  readonly #rig: NetRig | undefined;
  /** The net of a plain model. */
  readonly #lines: BufferGeometry | undefined;

  constructor(root: Object3D, node: Object3D, resources: Resources) {
    super(root, node, resources);
    const nets = primitivesOf(node).filter((mesh): mesh is SkinnedMesh & Primitive => mesh instanceof SkinnedMesh && rigOf(mesh) !== undefined);
    for (const net of nets) {
      resources.add(net.skeleton);
      const { strandRadius = usualCordRadius } = rigOf(net) ?? {};
      if (strandRadius !== 0) {
        keepCordsVisible(net, strandRadius, resources);
      }
    }
    const [first, ...others] = nets;
    this.#rig = first && new NetRig([first, ...others]);
    this.#lines = first ? undefined : node.children.find((child): child is LineSegments => child instanceof LineSegments)?.geometry;
  }

  override show(sample: Sample): void {
    super.show(sample);
    this.#rig?.pose(sample.knots, sample.knotTurns);
    this.#lines?.setFromPoints(sample.knots).computeBoundingSphere();
  }
}

/** `holeRadius` is that of a hole's model. */
export function nodeViewOf(kind: Kind, root: Object3D, node: Object3D, resources: Resources, holeRadius = 1): NodeView {
  if (kind === "hole") {
    return new HoleView(root, node, resources, holeRadius);
  }
  groupLevels(node);
  return kind === "hoop" ? new HoopView(root, node, resources) : new NodeView(root, node, resources);
}

/** The extras of a net. Any other skinned mesh, such as one that the game has attached, has none. */
function rigOf(mesh: Object3D): { strandRadius?: number } | undefined {
  return mesh.userData.hoophole as { strandRadius?: number } | undefined;
}

/** A cord that is narrower than a pixel would break into dots, so it is drawn wider and fainter. `radius` is its own. */
function keepCordsVisible(net: Primitive, radius: number, resources: Resources): void {
  const uniforms = { viewport: { value: new Vector2(1, 1) }, cordRadius: { value: radius } };
  net.onBeforeRender = (renderer: WebGLRenderer) => renderer.getDrawingBufferSize(uniforms.viewport.value);
  net.material = resources.add(net.material.clone());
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
