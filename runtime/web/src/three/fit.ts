// How a model that was made for one body is stretched to draw another.
import { Box3, Quaternion, Vector3 } from "three";
import type { Body, Collider, Shape } from "../index.js";

/** A point of the model is multiplied by `scale`, and then moved by `offset`. */
export interface Fit {
  readonly scale: Vector3;
  readonly offset: Vector3;
}

export const asItIs: Fit = { scale: new Vector3(1, 1, 1), offset: new Vector3() };
/** In metres. */
const tolerance = 1e-6;

function cornersOf(x: number, y: number, z: number): Vector3[] {
  return [-x, x].flatMap((across) => [-y, y].flatMap((up) => [-z, z].map((along) => new Vector3(across, up, along))));
}

function pointsOfShape(shape: Shape): Vector3[] {
  switch (shape.type) {
    case "box":
      return cornersOf(...shape.size).map((corner) => corner.divideScalar(2));
    case "torus":
      return cornersOf(shape.radius + shape.tubeRadius, shape.tubeRadius, shape.radius + shape.tubeRadius);
    default:
      return (shape.type === "hull" ? [shape] : shape.pieces).flatMap(({ vertices }) => vertices.map((vertex) => new Vector3(...vertex)));
  }
}

function pointsOfCollider({ shape, position, rotation }: Collider): Vector3[] {
  return pointsOfShape(shape).map((point) => point.applyQuaternion(new Quaternion(...rotation)).add(new Vector3(...position)));
}

/** Points that pin down how a body looks. A hole's width is left out, because that changes as it plays. */
function landmarksOf({ ball, prop, hole, ground, colliders }: Body): Vector3[] {
  if (ball) {
    return cornersOf(ball.radius, ball.radius, ball.radius);
  }
  if (hole) {
    return [new Vector3(), new Vector3(0, -hole.wallTopDepth - hole.wallDepth, 0)];
  }
  if (ground) {
    return cornersOf(ground.size[0] / 2, 0, ground.size[1] / 2).map((corner) => corner.add(new Vector3(ground.centre[0], 0, ground.centre[1])));
  }
  return prop ? pointsOfShape(prop.shape) : colliders.flatMap(pointsOfCollider);
}

/** Undefined if no stretch along its axes makes the one look like the other. */
export function fitOf(modelled: Body, body: Body): Fit | undefined {
  const [from, to] = [landmarksOf(modelled), landmarksOf(body)];
  if (from.length !== to.length || modelled.net?.cords.join() !== body.net?.cords.join()) {
    return undefined;
  }
  // A net's joints are posed in metres, so its hoop cannot be stretched.
  const fit = body.net || to.length === 0 ? asItIs : fitBetween(new Box3().setFromPoints(from), new Box3().setFromPoints(to));
  return from.every((point, index) => (to[index]?.distanceTo(point.multiply(fit.scale).add(fit.offset)) ?? Infinity) < tolerance) ? fit : undefined;
}

function fitBetween(from: Box3, to: Box3): Fit {
  const [before, after] = [from.getSize(new Vector3()), to.getSize(new Vector3())];
  const scale = new Vector3().fromArray(after.toArray().map((length, axis) => (before.getComponent(axis) > 0 ? length / before.getComponent(axis) : 1)));
  return { scale, offset: to.min.clone().sub(from.min.clone().multiply(scale)) };
}
