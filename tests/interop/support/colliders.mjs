// The colliders of an export, as each kind of importer finds them.
// Each is {name, position, turn, shape, friction, restitution, restitutionCombine, filter, isTrigger, motion}.
import assert from "node:assert/strict";
import { readGlb } from "./glb.mjs";

function fromExtension(file, extension, shapeOf) {
  const { physicsMaterials: materials, collisionFilters: filters } = file.json.extensions[extension];
  return file.nodes.flatMap((node) => {
    const { collider, trigger } = node.extensions?.[extension] ?? {};
    if (!collider && !trigger) {
      return [];
    }
    assert.ok(node.mesh === undefined && !node.scale, `${node.name} has a mesh or a scale`);
    const material = materials[collider?.physicsMaterial];
    assert.ok(trigger || material.frictionCombine === "multiply");
    assert.ok(trigger || material.restitutionCombine === (node.name.endsWith("_PropCollider") ? "maximum" : "multiply"));
    return {
      ...node,
      shape: shapeOf(collider ?? trigger),
      friction: material?.dynamicFriction ?? 0,
      restitution: material?.restitution ?? 0,
      restitutionCombine: material?.restitutionCombine,
      filter: filters?.[collider?.collisionFilter],
      isTrigger: !collider,
      motion: node.parent.extensions?.[extension]?.motion,
    };
  });
}

const readers = {
  khr: (file) =>
    fromExtension(file, "KHR_physics_rigid_bodies", ({ geometry }) => {
      if (geometry.mesh !== undefined) {
        return { type: geometry.convexHull ? "convex" : "trimesh", ...file.triangles(geometry.mesh) };
      }
      const shape = file.json.extensions.KHR_implicit_shapes.shapes[geometry.shape];
      return { type: shape.type, ...shape[shape.type] };
    }),
  omi: (file) =>
    fromExtension(file, "OMI_physics_body", (collider) => {
      const shape = file.json.extensions.OMI_physics_shape.shapes[collider.shape];
      assert.ok(["box", "sphere", "convex", "trimesh"].includes(shape.type), `Godot misreads a ${shape.type}`);
      const { mesh, ...sizes } = shape[shape.type];
      return { type: shape.type, ...sizes, ...(mesh === undefined ? {} : file.triangles(mesh)) };
    }),
  unreal: (file) =>
    file.nodes
      .filter((node) => node.name.startsWith("UCX_"))
      .map((node) => ({
        ...node,
        ...node.extras.hoophole,
        shape: { type: "convex", ...file.triangles(node.mesh) },
        motion: node.parent.extras.hoophole,
      })),
};

/** `fixed` holds all that has no mass, triggers included, and `ball` the first collider of the object Ball. */
export function readColliders(path, family) {
  const all = readers[family](readGlb(path));
  return { all, fixed: all.filter(({ motion }) => !motion?.mass), ball: all.find(({ parent }) => parent.name === "Ball") };
}
