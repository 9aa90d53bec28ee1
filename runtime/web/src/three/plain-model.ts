// A model made from a body's own shapes, for an object that the export has no model of.
import {
  BackSide, BoxGeometry, BufferGeometry, CircleGeometry, CylinderGeometry, Group, LineBasicMaterial, LineSegments, type Material, Mesh,
  MeshBasicMaterial, MeshStandardMaterial, type Object3D, PlaneGeometry, TorusGeometry, Vector3,
} from "three";
import type { Body, HoleBody, Hull, Role, Shape } from "../index.js";
import type { Resources } from "./resources.js";

const colors: Partial<Record<Role, number>> = { rim: 0xff5900, backboard: 0xf2f2f2, body: 0xc9a26b, surface: 0x6b994d, well: 0x3d2b1f };
const grey = 0x9a9a9a;
const wellSides = 64;

function hullGeometry({ vertices, faces }: Hull): BufferGeometry {
  const corners = faces.flatMap((face) => face.slice(2).flatMap((corner, at) => [face[0], face[at + 1], corner]));
  const geometry = new BufferGeometry().setFromPoints(corners.map((corner) => new Vector3(...(vertices[corner ?? 0] ?? []))));
  geometry.computeVertexNormals();
  return geometry;
}

function geometriesOf(shape: Shape): BufferGeometry[] {
  switch (shape.type) {
    case "box":
      return [new BoxGeometry(...shape.size)];
    case "torus":
      return [new TorusGeometry(shape.radius, shape.tubeRadius).rotateX(Math.PI / 2)];
    default:
      return (shape.type === "hull" ? [shape] : shape.pieces).map(hullGeometry);
  }
}

function paintFor(role: Role): MeshStandardMaterial {
  return new MeshStandardMaterial({ color: colors[role] ?? grey, roughness: 0.8 });
}

function meshOf(geometry: BufferGeometry, material: Material, part = ""): Mesh {
  return Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true, userData: { name: `_${part}` } });
}

function liningOf({ radius, wallTopDepth, wallDepth }: HoleBody): Mesh[] {
  const depth = wallTopDepth + wallDepth;
  const corner = radius / Math.cos(Math.PI / wellSides); // Its sides must not stand inside the opening.
  const well = new CylinderGeometry(corner, corner, depth, wellSides, 1, true).translate(0, -depth / 2, 0);
  const floor = new CircleGeometry(corner, wellSides).rotateX(-Math.PI / 2).translate(0, -depth, 0);
  return [meshOf(well, Object.assign(paintFor("well"), { side: BackSide }), "Well"), meshOf(floor, new MeshBasicMaterial({ color: 0 }), "VoidFloor")];
}

/** For any body but a ball. A net is one `LineSegments`, with a vertex for each knot. */
export function plainModelOf({ colliders, prop, ground, hole, net }: Body, resources: Resources): Object3D {
  const parts: Object3D[] = hole ? liningOf(hole) : [];
  for (const { shape, role, position, rotation } of colliders) {
    for (const mesh of geometriesOf(shape).map((geometry) => meshOf(geometry, paintFor(role)))) {
      mesh.position.fromArray(position);
      mesh.quaternion.fromArray(rotation);
      parts.push(mesh);
    }
  }
  if (prop) {
    parts.push(...geometriesOf(prop.shape).map((geometry) => meshOf(geometry, paintFor("body"))));
  }
  if (ground) {
    parts.push(meshOf(new PlaneGeometry(...ground.size).rotateX(-Math.PI / 2).translate(ground.centre[0], 0, ground.centre[1]), paintFor("surface")));
  }
  if (net) {
    const cords = new BufferGeometry().setFromPoints(net.knots.map((knot) => new Vector3(...knot))).setIndex(net.cords.flat());
    parts.push(new LineSegments(resources.add(cords), resources.add(new LineBasicMaterial())));
  }
  const model = new Group();
  parts.forEach((part) => model.add(part));
  resources.addAllOf(model);
  return model;
}
