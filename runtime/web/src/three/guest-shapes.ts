// Makes a guest's shapes from the meshes of a three.js object.
import { Box3, type BufferGeometry, InstancedMesh, LOD, Matrix4, Mesh, type Object3D, Quaternion, Vector3 } from "three";
import { type GuestShape, HoopholeError } from "../index.js";

/**
 * - `meshes`: one shape for each mesh. A box, a sphere, a capsule or a cylinder of three.js becomes that exact shape, and
 *   any other mesh its triangles, of which a body uses the convex hull.
 * - `hull`: one convex hull round all of them.
 * - `box`, `sphere`, `capsule` or `cylinder`: one that fills the box round them. The last two stand upright.
 */
export type ShapeChoice = "meshes" | "hull" | "box" | "sphere" | "capsule" | "cylinder";

/** One mesh or instance, and what takes its vertices to the guest's frame. */
interface Piece {
  mesh: Mesh;
  matrix: Matrix4;
}

type Dimensions = Partial<Record<"width" | "height" | "depth" | "radius" | "radiusTop" | "radiusBottom" | "thetaLength" | "phiLength" | "radialSegments", number>> & { openEnded?: boolean };

/** A cylinder with fewer sides is meant as a prism. */
const fewestRoundSides = 12;
/** A round geometry's flat sides put the middle of its bounds off its centre, by up to this share of its size. */
const facetShortfall = 0.03;

/** With their scale, in a frame that has the object's position and rotation and whose units are those of `space`. */
export function shapesOf(object: Object3D, choice: ShapeChoice = "meshes", space?: Object3D): GuestShape[] {
  const pieces = piecesOf(object, space);
  if (choice === "meshes") {
    return pieces.map((piece) => exactShapeOf(piece) ?? { type: "mesh", points: cornersOf(piece).flatMap((corner) => corner.toArray()) });
  }
  const corners = pieces.flatMap(cornersOf);
  if (choice === "hull") {
    return [{ type: "hull", points: corners.flatMap((corner) => corner.toArray()) }];
  }
  const box = new Box3().setFromPoints(corners);
  return [shapeFilling(choice, box.getSize(new Vector3()), box.getCenter(new Vector3()))];
}

/** Of the box round the same meshes, in the same frame. */
export function centreOf(object: Object3D, space?: Object3D): Vector3 {
  return new Box3().setFromPoints(piecesOf(object, space).flatMap(cornersOf)).getCenter(new Vector3());
}

function piecesOf(object: Object3D, space: Object3D | undefined): Piece[] {
  space?.updateWorldMatrix(true, false);
  object.updateWorldMatrix(true, false);
  object.updateMatrixWorld(true); // Only this one readies skins.
  const scale = new Vector3();
  (space?.matrixWorld.clone() ?? new Matrix4()).invert().multiply(object.matrixWorld).decompose(new Vector3(), new Quaternion(), scale);
  const toFrame = new Matrix4().makeScale(scale.x, scale.y, scale.z).multiply(object.matrixWorld.clone().invert());
  const pieces = meshesOf(object).flatMap((mesh) => {
    const matrix = toFrame.clone().multiply(mesh.matrixWorld);
    const instances = mesh instanceof InstancedMesh ? Array.from({ length: mesh.count }, (_, index) => instanceMatrixOf(mesh, index)) : [new Matrix4()];
    return instances.map((instance) => ({ mesh, matrix: instance.premultiply(matrix) }));
  });
  if (pieces.length === 0) {
    throw new HoopholeError("invalid-value", `the object "${object.name}" has no mesh to take a shape from`);
  }
  return pieces;
}

function instanceMatrixOf({ instanceMatrix }: Pick<InstancedMesh, "instanceMatrix">, index: number): Matrix4 {
  return new Matrix4().fromArray(instanceMatrix.array, 16 * index);
}

/** Hidden ones too, since games hide their collision meshes. Of levels of detail, only the finest. */
function meshesOf(node: Object3D): Mesh[] {
  const children = node instanceof LOD ? node.levels.slice(0, 1).map(({ object }) => object) : node.children;
  return [...(node instanceof Mesh && (node as Mesh).geometry.hasAttribute("position") ? [node as Mesh] : []), ...children.flatMap(meshesOf)];
}

/** Three for each triangle, as a skin and its morphs are posed now. */
function cornersOf({ mesh, matrix }: Piece): Vector3[] {
  const { index, drawRange } = mesh.geometry;
  const count = Math.min((index ?? mesh.geometry.getAttribute("position")).count - drawRange.start, drawRange.count);
  return Array.from({ length: count - (count % 3) }, (_, at) => {
    const corner = drawRange.start + at;
    return mesh.getVertexPosition(index ? index.getX(corner) : corner, new Vector3()).applyMatrix4(matrix);
  });
}

function shapeFilling(type: Exclude<ShapeChoice, "meshes" | "hull">, size: Vector3, position: Vector3, rotation?: Quaternion): GuestShape {
  const radius = Math.max(size.x, size.z) / 2;
  switch (type) {
    case "box":
      return { type, size, position, rotation };
    case "sphere":
      return { type, radius: Math.max(radius, size.y / 2), position };
    default:
      return { type, radius: type === "capsule" ? Math.min(radius, size.y / 2) : radius, height: size.y, position, rotation };
  }
}

/** What a geometry of three.js was made as, if that is a whole solid that a guest can have. */
function solidOf(geometry: BufferGeometry): { type: "box" | "sphere" | "capsule" | "cylinder"; size: Vector3 } | undefined {
  const made = (geometry as { parameters?: Dimensions }).parameters ?? {};
  const { width = 0, height = 0, depth = 0, radius = 0, radiusTop = 0, thetaLength = 0, phiLength = 0, radialSegments = 0 } = made;
  switch (geometry.type) {
    case "BoxGeometry":
      return { type: "box", size: new Vector3(width, height, depth) };
    case "CapsuleGeometry":
      return { type: "capsule", size: new Vector3(2 * radius, height + 2 * radius, 2 * radius) };
    case "SphereGeometry":
      return phiLength >= 2 * Math.PI && thetaLength >= Math.PI ? { type: "sphere", size: new Vector3().setScalar(2 * radius) } : undefined;
    case "CylinderGeometry":
      return radiusTop === made.radiusBottom && !made.openEnded && radialSegments >= fewestRoundSides && thetaLength >= 2 * Math.PI
        ? { type: "cylinder", size: new Vector3(2 * radiusTop, height, 2 * radiusTop) }
        : undefined;
    default:
      return undefined;
  }
}

/** Undefined if the vertices have been turned or reshaped since they were made, or if the piece is skewed or squashed. */
function exactShapeOf(piece: Piece): GuestShape | undefined {
  const solid = solidOf(piece.mesh.geometry);
  if (!solid) {
    return undefined;
  }
  const { type, size } = solid;
  const corners = cornersOf({ ...piece, matrix: new Matrix4() });
  const bounds = new Box3().setFromPoints(corners);
  const centre = bounds.getCenter(new Vector3());
  const slack = (type === "box" ? 0 : facetShortfall * size.x) + 1e-6 * Math.max(...size);
  const isAsMade = bounds.getSize(new Vector3()).distanceTo(size) <= 3 * slack && corners.every((corner) => Math.abs(depthIn(type, size, corner.sub(centre))) <= slack);

  const [rotation, scale] = [new Quaternion(), new Vector3()];
  piece.matrix.decompose(new Vector3(), rotation, scale);
  const [x, y, z] = scale.toArray().map(Math.abs) as [number, number, number];
  const isEven = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-6 * a;
  const keepsForm = type === "box" || (isEven(x, z) && (type === "cylinder" || isEven(x, y)));
  const rebuilt = new Matrix4().compose(new Vector3().setFromMatrixPosition(piece.matrix), rotation, scale);
  const isSkewed = rebuilt.elements.some((value, at) => Math.abs(value - (piece.matrix.elements[at] ?? NaN)) > 1e-6 * Math.max(x, y, z));
  return isAsMade && keepsForm && !isSkewed ? shapeFilling(type, size.multiply(new Vector3(x, y, z)), centre.applyMatrix4(piece.matrix), rotation) : undefined;
}

/** How far a point lies inside a solid that is centred on the origin. It is negative outside. */
function depthIn(type: "box" | "sphere" | "capsule" | "cylinder", size: Vector3, { x, y, z }: Vector3): number {
  const underEnd = size.y / 2 - Math.abs(y);
  switch (type) {
    case "box":
      return Math.min(size.x / 2 - Math.abs(x), underEnd, size.z / 2 - Math.abs(z));
    case "cylinder":
      return Math.min(size.x / 2 - Math.hypot(x, z), underEnd);
    default:
      return size.x / 2 - Math.hypot(x, Math.max(0, size.x / 2 - underEnd), z);
  }
}
