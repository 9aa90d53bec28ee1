import { Matrix4, type Object3D, type Quaternion, type SkinnedMesh, Sphere, type Vector3 } from "three";

/** A net's cords, knots and ribbons reach at most this far beyond its joints, as a share of their spread. */
const cordAllowance = 0.25;

/** Poses the joints of a hoop's net. One that is at rest costs no matrices, and one that is out of sight is not drawn. */
export class NetRig {
  readonly #joints: Object3D[];
  readonly #nets: readonly SkinnedMesh[];
  readonly #bounds = new Sphere();
  #hasMoved = true;

  /** `nets` are the levels of detail of the net, which share their joints. They are in the hoop's axes. */
  constructor([first, ...others]: readonly [SkinnedMesh, ...SkinnedMesh[]]) {
    this.#joints = first.skeleton.bones;
    this.#nets = [first, ...others];
    for (const net of this.#nets) {
      net.boundingSphere = this.#bounds;
    }
    const holder = this.#joints[0]?.parent;
    if (holder) {
      this.#skipWhileAtRest(holder);
    }
  }

  /** Both are in the hoop's axes. */
  pose(knots: Vector3[], turns: readonly Quaternion[]): void {
    knots.forEach((knot, index) => this.#joints[index]?.position.copy(knot));
    turns.forEach((turn, index) => this.#joints[index]?.quaternion.copy(turn));
    this.#bounds.setFromPoints(knots).radius *= 1 + cordAllowance;
    this.#nets.forEach((net) => Object.assign(net, { boundingBox: null })); // three.js works it out again for whoever asks.
    this.#hasMoved = true;
  }

  /**
   * three.js visits every node twice in every frame, for its matrix and to draw it, and most of a hoop's nodes are its
   * joints. They are skipped until the game attaches something to one.
   */
  #skipWhileAtRest(holder: Object3D): void {
    const show = (): void => {
      holder.visible = true;
    };
    holder.visible = this.#joints.some(({ children }) => children.length > 0);
    for (const node of [holder, ...this.#joints]) {
      node.addEventListener("childadded", show);
    }
    const update = holder.updateMatrixWorld.bind(holder);
    const last = new Matrix4();
    holder.updateMatrixWorld = () => {
      holder.updateWorldMatrix(false, false);
      if (this.#hasMoved || holder.visible || !last.equals(holder.matrixWorld)) {
        update(true);
        last.copy(holder.matrixWorld);
        this.#hasMoved = false;
      }
    };
  }
}
