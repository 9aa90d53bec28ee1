// A game's own three.js objects as guests, and the things that it holds.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BoxGeometry, CapsuleGeometry, ConeGeometry, CylinderGeometry, Group, InstancedMesh, Matrix4, Mesh, Object3D, PlaneGeometry, Quaternion, Scene, SphereGeometry, Vector3,
} from "three";
import { assertNear } from "./support/checks.mjs";
import { bindBytes, bytesOf, play, shapesOf } from "./support/live_scene.mjs";

const bytes = bytesOf({
  world: { airDensity: 0 },
  objects: [
    { name: "Ground", type: "ground", params: { size: 60, streetSpacing: 0 } },
    { name: "Hole", type: "hole", position: [-10, 0, 0], params: { radius: 2.5, growthPerKg: 0.01 } },
    { name: "Hoop", type: "hoop", position: [0, 3.05, -10] },
    { name: "Ball", type: "ball", position: [10, 0.12, 10], params: { velocity: [0, 0, 0], rollingResistance: 0 } },
    { name: "Crate", type: "prop", position: [10, 0.25, -5], params: { size: [0.5, 0.5, 0.5] } },
  ],
});

function meshAt(geometry, x, y, z) {
  const mesh = new Mesh(geometry);
  mesh.position.set(x, y, z);
  return mesh;
}

const typesOf = (events, object) => events.filter((event) => event.object === object && !["contact", "impact"].includes(event.type)).map(({ type }) => type);

test("a solid of three.js becomes that exact shape, and any other mesh its triangles", () => {
  const only = (geometry, scale = [1, 1, 1]) => {
    const mesh = new Mesh(geometry);
    mesh.scale.set(...scale);
    const [{ type, size, radius, height, position, points }] = shapesOf(mesh);
    return JSON.parse(JSON.stringify([type, points ? points.length / 9 : [...(size ?? [radius, height]), ...position]], (_, value) => (typeof value === "number" ? +value.toFixed(5) : value)));
  };
  assert.deepEqual(only(new BoxGeometry(1, 2, 3).translate(0, 1, 0), [2, 1, 1]), ["box", [2, 2, 3, 0, 1, 0]]);
  assert.deepEqual(only(new SphereGeometry(0.5), [2, 2, 2]), ["sphere", [1, null, 0, 0, 0]]);
  assert.deepEqual(only(new CapsuleGeometry(0.3, 1.2)), ["capsule", [0.3, 1.8, 0, 0, 0]]);
  assert.deepEqual(only(new CylinderGeometry(1, 1, 2), [1, 3, 1]), ["cylinder", [1, 6, 0, 0, 0]]);
  assert.deepEqual(only(new PlaneGeometry()), ["mesh", 2]);
  const others = [
    [new BoxGeometry(1, 2, 3).rotateZ(0.1)], [new BoxGeometry().scale(1, 1, 0.5)], [new CapsuleGeometry(0.3, 1.2).rotateX(Math.PI / 2)], [new SphereGeometry(), [1, 2, 1]],
    [new SphereGeometry(1, 16, 8, 0, Math.PI)], [new CylinderGeometry(1, 1, 1, 32, 1, true)], [new CylinderGeometry(1, 1, 1, 6)], [new ConeGeometry()],
  ];
  assert.deepEqual(others.map((other) => only(...other)[0]), others.map(() => "mesh"));
  assert.throws(() => shapesOf(new Group()), { code: "invalid-value", message: /no mesh/ });
});

test("a group gives a shape for each mesh and instance, or one round them all", () => {
  const posts = new InstancedMesh(new BoxGeometry(), undefined, 2);
  [-1, 1].forEach((x, at) => posts.setMatrixAt(at, new Matrix4().makeTranslation(x, 0.5, 0)));
  const group = new Group().add(posts, meshAt(new SphereGeometry(0.5), 0, 3.5, 0));
  group.position.set(7, 8, 9);
  group.rotation.y = 1;
  const shapes = shapesOf(group);
  [[-1, 0.5, 0], [1, 0.5, 0], [0, 3.5, 0]].forEach((place, at) => assertNear(shapes[at].position, new Vector3(...place), 1e-6));
  const [{ radius, height, position }] = shapesOf(group, "capsule");
  assertNear(new Vector3(radius, height, position.y), new Vector3(1.5, 4, 2), 1e-6);
});

test("a ball rolls down a ramp mesh as a thin shell should, wherever the level's root is", async () => {
  const slope = 0.3;
  for (const [shift, scale] of [[0, 1], [50, 2]]) {
    const live = await bindBytes(bytes);
    live.root.position.x = shift;
    live.root.scale.setScalar(scale);
    const ramp = meshAt(new PlaneGeometry(8, 2, 8, 2).rotateX(-Math.PI / 2), shift, 2 * scale, 0);
    ramp.rotation.z = -slope;
    ramp.scale.setScalar(scale);
    new Scene().add(live.root, ramp);
    assert.equal(live.nodeOf(live.addGuest(ramp)), ramp);
    const ball = live.world.object("Ball");
    ball.teleport({ position: new Vector3(-3, 0.12, 0.1).applyQuaternion(ramp.quaternion).add(new Vector3(0, 2, 0)) });
    play(live, 1.5);
    assert.ok(Math.abs(Math.hypot(...ball.velocity) / (0.6 * 9.81 * Math.sin(slope) * 1.5) - 1) < 0.02, `${ball.velocity}`);
  }
});

for (const frameRate of [24, 60, 144]) {
  test(`at ${frameRate} frames a second, a platform carries a crate at its own even speed, and stops`, async () => {
    const live = await bindBytes(bytes);
    const platform = meshAt(new BoxGeometry(3, 0.2, 3), 0, 1, 0);
    const guest = live.addGuest(platform);
    const crate = live.world.object("Crate");
    crate.teleport({ position: [0, 1.35, 0] });
    const speeds = [];
    live.onStep = () => speeds.push(guest.velocity[0]);
    play(live, 2, (time) => (platform.position.x = time), frameRate);
    assert.ok(speeds.slice(5).every((speed) => Math.abs(speed - 1) < 1e-6), `${speeds}`);
    assert.ok(Math.abs(crate.velocity[0] - 1) < 0.01 && Math.abs(crate.position[0] - 2) < 0.15, `${crate.position}`);
    play(live, 1, undefined, frameRate);
    assertNear(new Vector3(...guest.position), platform.position, 1e-9);
    assert.ok(Math.abs(crate.velocity[0]) < 0.01);
  });
}

test("a held ball stays in the hand, pushes the net and scores, and a throw lets go of it", async () => {
  const live = await bindBytes(bytes);
  const [ball, hoop] = [live.world.object("Ball"), live.world.object("Hoop")];
  const hand = new Object3D();
  const player = new Group().add(hand);
  player.position.set(0.07, 0, -10);
  hand.position.y = 3.6;
  live.hold(ball, hand);
  const rest = hoop.knots();
  let swing = 0;
  const events = play(live, 0.5, (time) => {
    assertNear(live.nodeOf(ball).position, time > 0.01 ? hand.getWorldPosition(new Vector3()) : live.nodeOf(ball).position, 1e-9);
    swing = Math.max(swing, ...hoop.knots().map((value, at) => Math.abs(value - rest[at])));
    hand.position.y = 3.6 - 3 * time;
  }, 144);
  assert.deepEqual([typesOf(events, ball), ball.held, swing > 0.03], [["score"], true, true]);
  ball.throw({ position: ball.position, velocity: [4, 0, 0] });
  play(live, 0.25);
  assert.ok(!ball.held && live.nodeOf(ball).position.x > 0.9);
});

test("a car that is driven over a hole is taken over, drawn as it falls, and consumed; a restore brings it back", async () => {
  const live = await bindBytes(bytes);
  const car = new Group().add(meshAt(new BoxGeometry(2, 0.8, 1), 0, 0.4, 0));
  const street = new Group().add(car);
  street.position.set(-3, 0, 0);
  car.scale.setScalar(1.2);
  const guest = live.addGuest(car, { mass: 900 });
  const drive = () => (car.position.x -= guest.takenOver || !guest.present ? 0 : 3 / 60);
  play(live, 0.5, drive);
  const onRoad = live.world.save();
  const events = [];
  while (!guest.present || guest.position[1] > -1) {
    assert.ok(live.world.time < 5);
    events.push(...play(live, 1 / 60, drive));
  }
  const [falling, before] = [live.world.save(), { position: new Vector3(...guest.position), rotation: new Quaternion(...guest.rotation) }];
  events.push(...live.update(1 / 60)); // It draws one step behind.
  assertNear(car.getWorldPosition(new Vector3()), before.position, 1e-9);
  assert.ok(car.quaternion.angleTo(before.rotation) < 1e-6 && car.scale.x === 1.2);
  events.push(...play(live, 3, drive));
  assert.deepEqual([typesOf(events, guest), car.visible, live.world.object("Hole").hole.consumedMass], [["takenOver", "falling", "consumed"], false, 900]);
  assert.ok(events.some(({ type, object }) => type === "grown" && object.name === "Hole"));

  live.world.restore(onRoad);
  live.update(0);
  assert.ok(guest.present && car.visible);
  assertNear(car.position, new Vector3(-1.5, 0, 0), 1e-6);

  const fresh = await bindBytes(bytes);
  fresh.world.restore(falling);
  const [twin, node] = [fresh.world.added[0], new Object3D()];
  fresh.attach(twin, node);
  assertNear(node.position, before.position, 1e-9);
  assert.deepEqual([typesOf(play(fresh, 3), twin), node.visible], [["consumed"], false]);
});

test("a guest that avoids holes walks over one, and a teleport hands back one that is falling", async () => {
  const live = await bindBytes(bytes);
  const [ghost, walker] = [0, 1].map((z) => meshAt(new CapsuleGeometry(0.3, 1.2), -10, 0.9, z));
  const guests = [live.addGuest(ghost, { mass: 70, upright: true, avoidsHoles: true }), live.addGuest(walker, { mass: 70, upright: true })];
  play(live, 0.5);
  assert.deepEqual([guests.map(({ takenOver }) => takenOver), ghost.position.y, walker.position.y < 0], [[false, true], 0.9, true]);
  guests[1].teleport({ position: [5, 0.9, 5] });
  play(live, 0.5);
  assertNear(walker.position, new Vector3(5, 0.9, 5), 1e-9);
  walker.position.x = 5.1;
  play(live, 0.1);
  assertNear(new Vector3(...guests[1].position), new Vector3(5.1, 0.9, 5), 1e-9);
});

test("a teleport takes along the object of a guest that is not falling", async () => {
  const live = await bindBytes(bytes);
  const wall = meshAt(new BoxGeometry(), 0, 0.5, 0);
  const guest = live.addGuest(wall);
  play(live, 0.1);
  guest.teleport({ position: [5, 0.5, 5] });
  play(live, 0.1);
  assertNear(wall.position, new Vector3(5, 0.5, 5), 1e-9);
  wall.position.x += 0.1;
  play(live, 0.1);
  assertNear(new Vector3(...guest.position), new Vector3(5.1, 0.5, 5), 1e-9);
});

test("a body of the game's own physics and a ball keep their momentum between them", async () => {
  const live = await bindBytes(bytes);
  live.world.modify({ gravity: 0 });
  const box = meshAt(new BoxGeometry(), 2, 5, 0);
  const velocity = new Vector3();
  const guest = live.addGuest(box, { mass: 3, motion: () => ({ position: box.position, velocity }) });
  live.onStep = () => {
    velocity.addScaledVector(new Vector3(...guest.impulse.linear), 1 / 3);
    box.position.addScaledVector(velocity, 1 / 60);
  };
  const ball = live.world.object("Ball");
  ball.throw({ position: [0, 5, 0], velocity: [5, 0, 0] });
  play(live, 1);
  assert.ok(velocity.x > 1 && Math.abs(3 * velocity.x + 0.6 * ball.velocity[0] - 0.6 * 5) < 1e-6, `${velocity.x}, ${ball.velocity}`);
});
