import { type Box3, MOUSE, MathUtils, PerspectiveCamera, type Plane, Raycaster, TOUCH, type Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** The editor's, in degrees from top to bottom. */
export const fieldOfView = 40;
/** Of the distance to the target. Streets lie 5 mm above their ground, so the depth range follows the zoom. */
const nearShare = 1 / 12;
const steepestLookUp = 0.58 * Math.PI;

export interface Viewpoint {
  eye: Vector3;
  target: Vector3;
}

/** A camera that orbits a target, and stays above the ground. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(fieldOfView);
  readonly orbit: OrbitControls;
  /** The bounds of the level's grounds. The top of each is its surface. */
  grounds: readonly Box3[] = [];

  readonly #canvas: HTMLCanvasElement;
  #lastHeight = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), { minDistance: 0.5, maxDistance: 20000 });
    this.look({ eye: new Vector3(0, 0, 10), target: new Vector3(0, 2, 0) });
  }

  get aspect(): number {
    return this.#canvas.clientWidth / this.#canvas.clientHeight || 1;
  }

  get viewpoint(): Viewpoint {
    return { eye: this.camera.position.clone(), target: this.orbit.target.clone() };
  }

  look({ eye, target }: Viewpoint): void {
    this.camera.position.copy(eye);
    this.orbit.target.copy(target);
    this.#lastHeight = eye.y;
    this.update();
  }

  /** A drag orbits, the right button or two fingers pan, and the wheel or a pinch zooms. */
  useUsualControls(): void {
    Object.assign(this.orbit, { mouseButtons: { LEFT: MOUSE.ROTATE, RIGHT: MOUSE.PAN }, touches: { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN } });
  }

  /** Orbits as a drag of this many pixels does. */
  turn({ x, y }: Vector2): void {
    const perPixel = (2 * Math.PI) / this.#canvas.clientHeight;
    this.orbit.rotateLeft(x * perPixel);
    this.orbit.rotateUp(y * perPixel);
    this.update();
  }

  /** Where a point of the canvas lies on a plane, if it does. */
  pick(point: Vector2, plane: Plane): Vector3 | null {
    const caster = new Raycaster();
    caster.setFromCamera(point, this.camera);
    return caster.ray.intersectPlane(plane, new Vector3());
  }

  /** Undoes whatever part of an orbit, a pan or a zoom would take the camera into the ground, and fits the lens. */
  update(): void {
    const { camera, orbit } = this;
    const floor = this.#floorHeight();
    const lift = Math.max(floor - orbit.target.y, 0);
    orbit.target.y += lift;
    camera.position.y += lift;
    const distance = orbit.getDistance();
    // The near plane stays clear of the floor too.
    const lowest = MathUtils.clamp((floor - orbit.target.y) / distance + nearShare, -1, 1);
    orbit.maxPolarAngle = Math.min(Math.acos(lowest), steepestLookUp);
    orbit.update();
    this.#lastHeight = camera.position.y;
    Object.assign(camera, { aspect: this.aspect, near: nearShare * distance, far: 60 * distance + 200 });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Of the lowest ground, or of a higher one that the camera was above and that lies under it or its target. */
  #floorHeight(): number {
    const covers = (ground: Box3, point: Vector3): boolean => ground.containsPoint(point.clone().setY(ground.max.y));
    const below = this.grounds.filter(
      (ground) => ground.max.y <= this.#lastHeight && (covers(ground, this.camera.position) || (covers(ground, this.orbit.target) && ground.max.y <= this.orbit.target.y + 0.01)),
    );
    const lowest = Math.min(...this.grounds.map(({ max }) => max.y));
    return Math.max(this.grounds.length > 0 ? lowest : -Infinity, ...below.map(({ max }) => max.y));
  }
}
