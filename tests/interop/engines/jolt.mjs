import initJolt from "jolt-physics";
import { Vector3 } from "three";

export const Jolt = await initJolt();
const layer = 0;

function pointsOf(vertices) {
  return Array.from({ length: vertices.length / 3 }, (_, at) => new Jolt.Vec3(...vertices.subarray(3 * at, 3 * at + 3)));
}

const shapes = {
  box: ({ size }) => new Jolt.BoxShapeSettings(new Jolt.Vec3(...size.map((side) => side / 2)), 0),
  sphere: ({ radius }) => new Jolt.SphereShapeSettings(radius),
  capsule: ({ height, radiusTop }) => new Jolt.CapsuleShapeSettings(height / 2, radiusTop),
  trimesh: ({ vertices, indices }) => {
    const points = pointsOf(vertices);
    const triangles = new Jolt.TriangleList();
    for (let first = 0; first < indices.length; first += 3) {
      triangles.push_back(new Jolt.Triangle(...Array.from(indices.subarray(first, first + 3), (at) => points[at])));
    }
    return new Jolt.MeshShapeSettings(triangles);
  },
};

function describe({ shape, turn, friction, restitution }, position, motionType) {
  const settings = new Jolt.BodyCreationSettings(
    shapes[shape.type](shape).Create().Get(),
    new Jolt.RVec3(...position),
    new Jolt.Quat(...turn).Normalized(),
    motionType,
    layer,
  );
  settings.mFriction = friction;
  settings.mRestitution = restitution;
  return settings;
}

export function makeWorld() {
  const settings = new Jolt.JoltSettings();
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(layer, layer);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  broadPhase.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(0));
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(broadPhase, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
}

/** Jolt has no combine modes; a game sets them in a listener. */
function multiplyMaterials() {
  const listener = new Jolt.ContactListenerJS();
  const combine = (first, second, _manifold, settings) => {
    const [a, b] = [first, second].map((body) => Jolt.wrapPointer(body, Jolt.Body));
    const contact = Jolt.wrapPointer(settings, Jolt.ContactSettings);
    contact.mCombinedFriction = a.GetFriction() * b.GetFriction();
    contact.mCombinedRestitution = a.GetRestitution() * b.GetRestitution();
  };
  listener.OnContactValidate = () => Jolt.ValidateResult_AcceptAllContactsForThisBodyPair;
  listener.OnContactAdded = combine;
  listener.OnContactPersisted = combine;
  listener.OnContactRemoved = () => {};
  return listener;
}

export function open({ fixed, ball }, stepRate) {
  const world = makeWorld();
  world.GetPhysicsSystem().SetContactListener(multiplyMaterials());
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  for (const collider of fixed.filter(({ isTrigger }) => !isTrigger)) {
    bodies.CreateAndAddBody(describe(collider, collider.position, Jolt.EMotionType_Static), Jolt.EActivation_DontActivate);
  }

  return (position, velocity, seconds) => {
    const settings = describe(ball, position, Jolt.EMotionType_Dynamic);
    settings.mLinearVelocity = new Jolt.Vec3(...velocity);
    settings.mLinearDamping = 0;
    settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
    settings.mMassPropertiesOverride.mMass = ball.motion.mass;
    const body = bodies.CreateBody(settings);
    bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
    const path = [];
    while (path.length < seconds * stepRate) {
      world.Step(1 / stepRate, 1);
      const at = body.GetPosition();
      path.push(new Vector3(at.GetX(), at.GetY(), at.GetZ()));
    }
    bodies.RemoveBody(body.GetID());
    return { path };
  };
}
