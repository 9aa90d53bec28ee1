import RAPIER from "@dimforge/rapier3d-compat";
import { Quaternion, Vector3 } from "three";

const { ColliderDesc, CoefficientCombineRule, RigidBodyDesc } = RAPIER;

const shapes = {
  box: ({ size }) => ColliderDesc.cuboid(...size.map((side) => side / 2)),
  sphere: ({ radius }) => ColliderDesc.ball(radius),
  capsule: ({ height, radiusTop }) => ColliderDesc.capsule(height / 2, radiusTop),
  convex: ({ vertices }) => ColliderDesc.convexHull(vertices),
  trimesh: ({ vertices, indices }) => ColliderDesc.trimesh(vertices, indices, RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES),
};

function describe({ shape, friction, restitution, isTrigger = false }) {
  return shapes[shape.type](shape)
    .setFriction(friction)
    .setRestitution(restitution)
    .setFrictionCombineRule(CoefficientCombineRule.Multiply)
    .setRestitutionCombineRule(CoefficientCombineRule.Multiply)
    .setSensor(isTrigger);
}

/**
 * Each engine's `open` returns a function that throws the file's ball, and gives its position after every step.
 * This one also lists the triggers that the ball entered, in order, and counts its scores by the manual's rule.
 */
export async function open({ fixed, ball }, stepRate) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  world.timestep = 1 / stepRate;
  const names = new Map();
  for (const collider of fixed) {
    const made = world.createCollider(describe(collider).setTranslation(...collider.position).setRotation(collider.turn));
    names.set(made.handle, collider.isTrigger && collider.name);
  }
  const events = new RAPIER.EventQueue(true);

  return (position, velocity, seconds) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...position).setLinvel(...velocity));
    const { mass, inertiaDiagonal } = ball.motion;
    const skin = describe(ball).setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    world.createCollider(
      inertiaDiagonal
        ? skin.setMassProperties(mass, new Vector3(), new Vector3(...inertiaDiagonal), new Quaternion())
        : skin.setMass(mass),
      body,
    );
    const flight = { path: [], triggers: [], scores: 0 };
    let [entered, roseBelow, cameUp] = [false, false, false];
    while (flight.path.length < seconds * stepRate) {
      world.step(events);
      flight.path.push(new Vector3().copy(body.translation()));
      events.drainCollisionEvents((first, second, started) => {
        const trigger = names.get(first) || names.get(second);
        if (started && trigger) {
          flight.triggers.push(trigger);
          const rising = body.linvel().y > 0;
          if (trigger.endsWith("_EntryTrigger")) {
            cameUp ||= roseBelow && rising;
            [entered, roseBelow] = [true, false];
          } else if (trigger.endsWith("_ScoreTrigger")) {
            flight.scores += entered && !cameUp && !rising ? 1 : 0;
            [entered, roseBelow, cameUp] = [false, rising, false];
          }
        }
      });
    }
    world.removeRigidBody(body);
    return flight;
  };
}
