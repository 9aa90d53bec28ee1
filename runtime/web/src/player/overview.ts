// A level as a whole, from where `hoophole-cli render` shows it. A test compares the two pictures.
import { Box3, Euler, MathUtils, type Object3D, Quaternion, Vector3 } from "three";
import type { World, WorldObject } from "../index.js";
import { exportedName } from "../three/nodes.js";
import { type Viewpoint, fieldOfView } from "./camera-rig.js";

const [usualYaw, usualPitch, levelPitch] = [0.45, 0.27, 0.62];
/** The share of the picture that the framed things fill. */
const framedShare = 0.9;
/** Framing a floor this wide would leave what is on it specks. */
const widestFramedGround = 40;

export class Overview {
  /** The bounds of each ground, up to its surface. */
  readonly grounds: Box3[] = [];

  readonly #framed: Box3;
  readonly #orientation: Quaternion;

  /** `root` is the export as it was loaded, before it is bound to its world, and `nodes` are its own by name. */
  constructor({ objects }: World, root: Object3D, nodes: ReadonlyMap<string, Object3D>) {
    const placed = objects.filter(({ ownerId }) => ownerId === 0);
    const names = new Set(placed.map(({ name }) => name));
    const owners = new Set(objects.map(({ ownerId }) => ownerId));
    const [actors, props, floors] = [new Box3(), new Box3(), new Box3()];
    root.updateMatrixWorld();
    for (const object of placed) {
      const bounds = boundsOf(object, nodes, names);
      const [x, y, z] = object.position;
      if (object.kind === "ground") {
        const size = bounds.getSize(new Vector3());
        floors.union(Math.max(size.x, size.z) < widestFramedGround ? bounds : new Box3());
        this.grounds.push(new Box3(bounds.min.clone().setY(y), bounds.max.clone().setY(y)));
      } else {
        (object.kind === "prop" || object.kind === "wall" ? props : actors).union(bounds);
      }
      if (object.kind === "hoop") {
        actors.expandByPoint(new Vector3(x, 0, z)); // It shows how high the hoop hangs.
      }
    }
    const hoop = placed.find(({ kind }) => kind === "hoop");
    const hasCity = placed.some(({ id }) => owners.has(id));
    const hasPlacedProps = !hoop && !hasCity && !props.isEmpty() && placed.some(({ kind }) => kind === "hole");
    if (hasPlacedProps) {
      actors.union(props);
    }
    this.#framed = ([actors, props, floors].find((box) => !box.isEmpty()) ?? new Box3(new Vector3(-2, -1, -2), new Vector3(2, 3, 2))).expandByScalar(0.1);
    const front = new Vector3(0, 0, 1).applyQuaternion(new Quaternion(...(hoop?.rotation ?? [0, 0, 0, 1])));
    const pitch = hasCity || hasPlacedProps ? levelPitch : usualPitch;
    this.#orientation = new Quaternion().setFromEuler(new Euler(-pitch, usualYaw + Math.atan2(front.x, front.z), 0, "YXZ"));
  }

  viewpoint(aspect: number): Viewpoint {
    const slope = framedShare * Math.tan(MathUtils.degToRad(fieldOfView / 2));
    const target = this.#framed.getCenter(new Vector3());
    const { min, max } = this.#framed;
    const corners = [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
    const distances = corners.map((corner) => {
      const { x, y, z } = corner.sub(target).applyQuaternion(this.#orientation.clone().invert());
      return z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope;
    });
    return { eye: new Vector3(0, 0, Math.max(...distances)).applyQuaternion(this.#orientation).add(target), target };
  }
}

/** Of an object's own parts and its city's props, but not of the objects, `names`, that are nested in it. */
function boundsOf(object: WorldObject, nodes: ReadonlyMap<string, Object3D>, names: Set<string>): Box3 {
  const bounds = new Box3();
  if (object.kind === "hole") {
    return bounds.setFromCenterAndSize(new Vector3(...object.position), new Vector3(2, 0, 2).multiplyScalar(object.radius));
  }
  const holdsObject = (node: Object3D): boolean => names.has(exportedName(node)) || node.children.some(holdsObject);
  const parts = nodes.get(object.name)?.children.filter((child) => !holdsObject(child)) ?? [];
  parts.forEach((part) => bounds.expandByObject(part));
  return bounds;
}
