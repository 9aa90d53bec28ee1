// Writes a guest as the structs of hoophole.h.
import { HoopholeError } from "./errors.js";
import type { Library } from "./library.js";
import type { GuestOptions, GuestShape } from "./types.js";

const shapeTypes = ["box", "sphere", "capsule", "cylinder", "hull", "mesh"] as const;
const shapeBytes = 96;

/** As an `hh_guest` at `second`. */
export function putGuest(library: Library, options: GuestOptions): number {
  const { mass = 0, restitution = 0.75, friction = 0.8, clearance = 0, centreOfMass = [0, 0, 0], inertia = [0, 0, 0] } = options;
  const flags = [options.upright, options.avoidsHoles, options.counts, options.stopsHoles];
  const at = library.second;
  library.putNumbers(at + 32, "centreOfMass", 3, centreOfMass);
  library.putNumbers(at + 56, "inertia", 3, inertia);
  library.putInteger(at + 80, flags.reduce((sum, isSet, bit) => sum + (isSet ? 1 << bit : 0), 0));
  library.putInteger(at + 84, 0);
  return library.putNumbers(at, "the guest", 4, [mass, restitution, friction, clearance]);
}

function checkedPoints(shape: GuestShape): ArrayLike<number> {
  if (!shapeTypes.includes(shape.type)) {
    throw new HoopholeError("invalid-value", `a shape's type is ${shape.type}, and must be one of ${shapeTypes.join(", ")}`);
  }
  const points = shape.type === "hull" || shape.type === "mesh" ? (shape.points as ArrayLike<number> | undefined) : [];
  if (!points || points.length % 3 !== 0 || (points.length > 0 && typeof points[0] !== "number")) {
    throw new HoopholeError("invalid-value", `a ${shape.type}'s points must be one flat list of numbers, with x, y, z for each`);
  }
  return points;
}

/** As a list of `hh_shape` and one of points, in the library's room. */
export function putShapes(library: Library, list: readonly GuestShape[]): { shapes: number; points: number; pointCount: number } {
  if (typeof (list as Partial<typeof list> | undefined)?.map !== "function") {
    throw new HoopholeError("invalid-value", "a guest needs a list of shapes");
  }
  const parts = list.map((shape) => ({ shape, numbers: checkedPoints(shape) }));
  const shapes = library.room(parts.reduce((sum, { numbers }) => sum + shapeBytes + 8 * numbers.length, 0));
  const points = shapes + shapeBytes * list.length;
  let pointCount = 0;
  parts.forEach(({ shape, numbers }, index) => {
    const at = library.putPose(shapes + shapeBytes * index, { position: shape.position ?? [0, 0, 0], rotation: shape.rotation });
    library.putNumbers(at + 56, "a shape's size", 3, sizeOf(shape));
    [shapeTypes.indexOf(shape.type), pointCount, numbers.length / 3, 0].forEach((value, word) => {
      library.putInteger(at + 80 + 4 * word, value);
    });
    new Float64Array(library.calls.memory.buffer, points + 24 * pointCount, numbers.length).set(numbers);
    pointCount += numbers.length / 3;
  });
  return { shapes, points, pointCount };
}

function sizeOf(shape: GuestShape): Iterable<number> {
  switch (shape.type) {
    case "box":
      return shape.size;
    case "sphere":
      return [shape.radius, 0, 0];
    case "capsule":
    case "cylinder":
      return [shape.radius, shape.height, 0];
    default:
      return [0, 0, 0];
  }
}
