// Drops cubes in a WebAssembly engine, with its default solver, and prints the processor time of the fastest of three runs.
// The benchmarks run it on a world definition of one ground and equal cubes: node race.mjs hoophole|rapier|jolt WORLD.gltf STEPS
import console from "node:console";
import { readFileSync } from "node:fs";
import process from "node:process";

const bytes = readFileSync(process.argv[3]);
const { settings, bodies: [{ ground }, { prop }], objects } = JSON.parse(bytes).extras.hoophole.world;
const scene = {
  ...settings,
  steps: Number(process.argv[4]),
  mass: prop.mass,
  friction: prop.friction ** 2, // Hoophole multiplies two frictions, and the others take their mean.
  poses: objects.slice(1).map(({ position, rotation }) => [...position, ...rotation]),
};
const half = prop.shape.size[0] / 2;
const groundHalf = ground.size[0] / 2;

async function hoophole() {
  const { World } = await import("../../../build/web/package/dist/index.js");
  return async () => {
    const world = await World.load(bytes);
    return { step: () => world.step(), heights: () => world.objects.slice(1).map(({ position }) => position[1]), free: () => world.free() };
  };
}

async function rapier() {
  const { default: R } = await import("@dimforge/rapier3d-compat");
  await R.init();
  return () => {
    const world = new R.World({ x: 0, y: -scene.gravity, z: 0 });
    world.timestep = 1 / scene.stepRate;
    world.createCollider(R.ColliderDesc.cuboid(groundHalf, 0.5, groundHalf).setTranslation(0, -0.5, 0).setFriction(scene.friction));
    const bodies = scene.poses.map(([x, y, z, qx, qy, qz, qw]) => {
      const body = world.createRigidBody(R.RigidBodyDesc.dynamic().setTranslation(x, y, z).setRotation({ x: qx, y: qy, z: qz, w: qw }));
      world.createCollider(R.ColliderDesc.cuboid(half, half, half).setMass(scene.mass).setFriction(scene.friction), body);
      return body;
    });
    return { step: () => world.step(), heights: () => bodies.map((body) => body.translation().y), free: () => world.free() };
  };
}

async function jolt() {
  const J = await (await import("jolt-physics/wasm-compat")).default();
  return () => {
    const settings = new J.JoltSettings();
    settings.mMaxBodyPairs = 32768;
    settings.mMaxContactConstraints = 14000;
    const pairs = new J.ObjectLayerPairFilterTable(2);
    pairs.EnableCollision(0, 1);
    pairs.EnableCollision(1, 1);
    settings.mObjectLayerPairFilter = pairs;
    const layers = new J.BroadPhaseLayerInterfaceTable(2, 2);
    for (const layer of [0, 1]) layers.MapObjectToBroadPhaseLayer(layer, new J.BroadPhaseLayer(layer));
    settings.mBroadPhaseLayerInterface = layers;
    settings.mObjectVsBroadPhaseLayerFilter = new J.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
    const world = new J.JoltInterface(settings);
    const system = world.GetPhysicsSystem();
    system.SetGravity(new J.Vec3(0, -scene.gravity, 0));
    const add = (shape, [x, y, z, qx, qy, qz, qw], moves) => {
      const made = new J.BodyCreationSettings(shape, new J.RVec3(x, y, z), new J.Quat(qx, qy, qz, qw),
        moves ? J.EMotionType_Dynamic : J.EMotionType_Static, moves ? 1 : 0);
      made.mFriction = scene.friction;
      const body = system.GetBodyInterface().CreateBody(made);
      system.GetBodyInterface().AddBody(body.GetID(), J.EActivation_Activate);
      J.destroy(made);
      return body;
    };
    add(new J.BoxShape(new J.Vec3(groundHalf, 0.5, groundHalf)), [0, -0.5, 0, 0, 0, 0, 1], false);
    const cube = new J.BoxShape(new J.Vec3(half, half, half));
    const bodies = scene.poses.map((pose) => add(cube, pose, true));
    system.OptimizeBroadPhase();
    return { step: () => world.Step(1 / scene.stepRate, 1), heights: () => bodies.map((body) => body.GetPosition().GetY()), free: () => J.destroy(world) };
  };
}

const start = await { hoophole, rapier, jolt }[process.argv[2]]();
const result = { seconds: Infinity };
for (let run = 0; run < 3; ++run) {
  const world = await start();
  const before = process.cpuUsage();
  for (let step = 0; step < scene.steps; ++step) world.step();
  const { user, system } = process.cpuUsage(before);
  result.seconds = Math.min(result.seconds, (user + system) / 1e6);
  result.meanHeight = world.heights().reduce((sum, height) => sum + height) / scene.poses.length;
  world.free();
}
console.log(JSON.stringify(result));
