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

const systems = ["scenery", "ball", "prop"];
const bitsOf = (names) => names.reduce((bits, name) => bits | (1 << systems.indexOf(name)), 0);

/** Rapier has a collider's own groups in the upper 16 bits, and those that it collides with in the lower. */
function groupsOf({ collisionSystems = systems, collideWithSystems = systems, notCollideWithSystems = [] } = {}) {
  return (bitsOf(collisionSystems) << 16) | (bitsOf(collideWithSystems) & ~bitsOf(notCollideWithSystems));
}

function describe({ shape, friction, restitution, restitutionCombine, filter, isTrigger = false }) {
  return shapes[shape.type](shape)
    .setFriction(friction)
    .setRestitution(restitution)
    .setFrictionCombineRule(CoefficientCombineRule.Multiply)
    .setRestitutionCombineRule(restitutionCombine === "maximum" ? CoefficientCombineRule.Max : CoefficientCombineRule.Multiply)
    .setCollisionGroups(groupsOf(filter))
    .setSensor(isTrigger);
}

/** Plays every body of the file from its start, and returns each one's velocity after every step, by its name. */
export async function playBodies({ all }, stepRate, seconds) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  world.timestep = 1 / stepRate;
  const bodies = new Map();
  for (const collider of all) {
    const { parent, motion } = collider;
    if (motion?.mass && !bodies.has(parent.name)) {
      const velocity = new Vector3(...(motion.linearVelocity ?? [])).applyQuaternion(parent.turn);
      const body = RigidBodyDesc.dynamic().setTranslation(...parent.position).setRotation(parent.turn).setLinvel(...velocity);
      body.setAdditionalMassProperties(motion.mass, new Vector3(...motion.centerOfMass), new Vector3(...motion.inertiaDiagonal), new Quaternion(...(motion.inertiaOrientation ?? [])));
      bodies.set(parent.name, world.createRigidBody(body));
    }
    const shape = describe(collider).setDensity(0);
    world.createCollider(motion?.mass ? shape : shape.setTranslation(...collider.position).setRotation(collider.turn), bodies.get(parent.name));
  }
  return Array.from({ length: seconds * stepRate }, () => {
    world.step();
    return Object.fromEntries([...bodies].map(([name, body]) => [name, new Vector3().copy(body.linvel())]));
  });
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
