import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import "@babylonjs/core/Physics/joinedPhysicsEngineComponent.js";
import * as Physics from "@babylonjs/core/Physics/v2/index.js";
import { Scene } from "@babylonjs/core/scene.js";
import HavokPhysics from "@babylonjs/havok";
import * as three from "three";

Logger.LogLevels = Logger.ErrorLogLevel;

const shapes = {
  box: ({ size }, scene) => new Physics.PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), new Vector3(...size), scene),
  sphere: ({ radius }, scene) => new Physics.PhysicsShapeSphere(Vector3.Zero(), radius, scene),
  capsule: ({ height, radiusTop }, scene) =>
    new Physics.PhysicsShapeCapsule(new Vector3(0, -height / 2, 0), new Vector3(0, height / 2, 0), radiusTop, scene),
  trimesh: ({ vertices, indices }, scene) => {
    const mesh = new Mesh("collider", scene);
    mesh.setVerticesData("position", vertices);
    mesh.setIndices(indices);
    return new Physics.PhysicsShapeMesh(mesh, scene);
  },
};

function addBody({ shape, turn, friction, restitution }, position, motionType, scene) {
  const node = new TransformNode("body", scene);
  node.position = new Vector3(...position);
  node.rotationQuaternion = new Quaternion(...turn);
  const body = new Physics.PhysicsBody(node, motionType, false, scene);
  body.shape = shapes[shape.type](shape, scene);
  const { MULTIPLY } = Physics.PhysicsMaterialCombineMode;
  body.shape.material = { friction, restitution, frictionCombine: MULTIPLY, restitutionCombine: MULTIPLY };
  return body;
}

export function makeScene() {
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  return scene;
}

export async function open({ fixed, ball }, stepRate) {
  const wasm = createRequire(import.meta.url).resolve("@babylonjs/havok/lib/esm/HavokPhysics.wasm");
  const havok = new Physics.HavokPlugin(true, await HavokPhysics({ wasmBinary: readFileSync(wasm) }));
  const scene = makeScene();
  scene.enablePhysics(new Vector3(0, -9.81, 0), havok);
  for (const collider of fixed.filter(({ isTrigger }) => !isTrigger)) {
    addBody(collider, collider.position, Physics.PhysicsMotionType.STATIC, scene);
  }

  return (position, velocity, seconds) => {
    const body = addBody(ball, position, Physics.PhysicsMotionType.DYNAMIC, scene);
    body.setMassProperties({ mass: ball.motion.mass });
    body.setLinearDamping(0);
    body.setLinearVelocity(new Vector3(...velocity));
    const path = [];
    while (path.length < seconds * stepRate) {
      havok.executeStep(1 / stepRate, [body]);
      path.push(new three.Vector3(...body.transformNode.position.asArray()));
    }
    body.dispose();
    return { path };
  };
}
