// A net of the world definition as Jolt's soft body, with a ball. It has the same knots, masses and cords, and nothing
// that would cost Jolt more: no ring springs, no hoop and no air.
import { Jolt, makeWorld } from "./jolt.mjs";

function sharedSettings({ knots, pinned, cords, mass, knotWeights }) {
  const shared = new Jolt.SoftBodySharedSettings();
  const total = knotWeights.reduce((sum, weight) => sum + weight);
  const vertex = new Jolt.SoftBodySharedSettingsVertex();
  knots.forEach((knot, at) => {
    vertex.mPosition = new Jolt.Float3(...knot);
    vertex.mInvMass = pinned[at] ? 0 : total / (mass * knotWeights[at]);
    shared.mVertices.push_back(vertex);
  });
  cords.forEach(([a, b]) => shared.mEdgeConstraints.push_back(new Jolt.SoftBodySharedSettingsEdge(a, b, 0)));
  shared.CalculateEdgeLengths();
  shared.Optimize();
  return shared;
}

/** `steps` is the collision steps in 1/60 s, and `iterations` the soft body's substeps in each. */
export function joltNet(net, ball, steps, iterations) {
  const world = makeWorld();
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const shared = sharedSettings(net);
  const soft = new Jolt.SoftBodyCreationSettings(shared, new Jolt.RVec3(0, 0, 0), Jolt.Quat.prototype.sIdentity(), 0);
  Object.assign(soft, { mNumIterations: iterations, mUpdatePosition: false, mFriction: net.friction, mVertexRadius: net.knotRadius });
  const sphere = new Jolt.BodyCreationSettings(new Jolt.SphereShape(ball.radius), new Jolt.RVec3(0, 0, 0), Jolt.Quat.prototype.sIdentity(), Jolt.EMotionType_Dynamic, 0);
  Object.assign(sphere, { mFriction: ball.friction, mOverrideMassProperties: Jolt.EOverrideMassProperties_CalculateInertia });
  sphere.mMassPropertiesOverride.mMass = ball.mass;
  let added = [];
  return {
    begin({ position, velocity, spin }) {
      for (const body of added) {
        bodies.RemoveBody(body.GetID());
        bodies.DestroyBody(body.GetID());
      }
      sphere.mPosition.Set(...position);
      sphere.mLinearVelocity.Set(...velocity);
      sphere.mAngularVelocity.Set(...spin);
      added = [bodies.CreateSoftBody(soft), bodies.CreateBody(sphere)];
      added.forEach((body) => bodies.AddBody(body.GetID(), Jolt.EActivation_Activate));
    },
    step: () => world.Step(1 / 60, steps),
    knots() {
      const motion = Jolt.castObject(added[0].GetMotionProperties(), Jolt.SoftBodyMotionProperties);
      return net.knots.flatMap((_, at) => {
        const { mPosition } = motion.GetVertex(at);
        return [mPosition.GetX(), mPosition.GetY(), mPosition.GetZ()];
      });
    },
    free: () => Jolt.destroy(world),
  };
}
