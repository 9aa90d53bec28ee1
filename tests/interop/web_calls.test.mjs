// The calls of the web package that change a world, save it and restore it, in Node, with no three.js.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { exportScene, inRepository } from "./support/hoophole.mjs";
import { importInGame } from "./support/web.mjs";

const { World } = await importInGame("hoophole");
const scene = {
  world: { airDensity: 0 },
  objects: [
    { name: "Ground", type: "ground", params: { size: 60, streetSpacing: 0 } },
    { name: "Hole", type: "hole", position: [-10, 0, 0], params: { radius: 1, growthPerKg: 0.1 } },
    { name: "Hoop", type: "hoop", position: [0, 3.05, -10] },
    { name: "Ball", type: "ball", position: [10, 0.12, 10], params: { velocity: [0, 0, 0] } },
    { name: "Crate", type: "prop", position: [0, 0.5, 0], params: { size: [1, 1, 1], mass: 4 } },
  ],
};
const bytes = readFileSync(exportScene(scene, ["--no-clips"]));
const play = (world, seconds) => Array.from({ length: Math.round(seconds * world.stepRate) }, () => world.step()).flat();
const assertClose = (actual, expected, tolerance = 1e-9) => [actual].flat().forEach((value, at) => assert.ok(Math.abs(value - [expected].flat()[at]) < tolerance, `${actual} is not ${expected}`));

async function open() {
  const world = await World.load(bytes);
  return { world, ...Object.fromEntries(world.objects.map((object) => [object.name.toLowerCase(), object])) };
}

test("every call of hoophole.h is bound", () => {
  const folder = inRepository("runtime/web/src");
  const sources = readdirSync(folder).filter((name) => name.endsWith(".ts")).map((name) => readFileSync(`${folder}/${name}`, "utf8")).join();
  const calls = [...readFileSync(inRepository("runtime/c/include/hoophole.h"), "utf8").matchAll(/^HH_API .*?(hh_\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(calls.filter((name) => !new RegExp(`[".]${name}["(]`).test(sources)), ["hh_pose_of"]); // hh_motion_of holds the pose.
});

test("a world that is built from another's descriptions plays alike", async () => {
  const [{ world }, built] = [await open(), await World.create()];
  built.modify(world.describe());
  const copies = world.objects.map((object) => built.add(object, object.describe()));
  assert.deepEqual([built.objects, built.added, copies.map(({ kind }) => kind)], [[], copies, world.objects.map(({ kind }) => kind)]);
  for (const [each, ball] of [[world, world.object("Ball")], [built, copies[3]]]) {
    ball.throw(ball.aim({ position: [0, 2, -6] }, [0, 3.05, -10]));
    assert.ok(play(each, 2).some(({ type }) => type === "score"));
  }
  assert.deepEqual(copies[3].position, world.object("Ball").position);
});

test("settings, bodies and sizes change, and a copy has its original's", async () => {
  const { world, ball, crate } = await open();
  world.modify({ gravity: 2, timeLimit: 60 });
  ball.modify({ ball: { radius: 0.2 } });
  crate.scale(3);
  assert.deepEqual(world.takeChanges().filter(({ redefined }) => redefined).map(({ id }) => id).sort(), [ball.id, crate.id]);
  const copy = ball.spawn({ position: [0, 50, 9] }).spawn({ position: [5, 50, 9] });
  assert.deepEqual([copy.original, copy.radius, copy.modified, world.object("Hoop").modified], [ball, 0.2, true, false]);
  assert.deepEqual([crate.describe().prop.shape.size, crate.describe().prop.mass, world.level.timeLimit], [[3, 3, 3], 4, 60]);
  play(world, 1);
  assertClose(copy.velocity, [0, -2, 0]);
});

test("a ball has a gravity of its own until that is taken back, and is aimed at an angle", async () => {
  const { world, ball } = await open();
  ball.teleport({ position: [5, 20, 5] });
  ball.setEnvironment({ gravity: [1, 2, 3], airDensity: 0 });
  play(world, 1);
  ball.setEnvironment(null);
  play(world, 1);
  assertClose(ball.velocity, [1, 2 - 9.81, 3], 1e-6);
  const part = Math.sqrt((9.81 * 8) / 2); // At 45°, the range is the speed squared over gravity.
  assertClose(ball.aimAtAngle({ position: [0, 2, 0] }, [8, 2, 0], Math.PI / 4).velocity, [part, part, 0], 0.01);
});

test("impulses, delayed throws, holding and the flags that tell of them", async () => {
  const { world, ball, crate } = await open();
  play(world, 2);
  assert.deepEqual([crate.asleep, ball.waiting, ball.held], [true, false, false]);
  crate.applyImpulse([0, 8, 0], [0, 2, 0]);
  assertClose([...crate.velocity, ...crate.spin], [0, 8 / 4, 0, 0, 2 / (4 / 6), 0], 1e-6);
  ball.throw({ position: [5, 5, 5], velocity: [1, 0, 0] }, 0.5);
  play(world, 0.4);
  assert.deepEqual([ball.waiting, ball.position], [true, [5, 5, 5]]);
  ball.hold({ position: [5, 5, 5], velocity: [0, 0, 2] });
  play(world, 0.5);
  assert.ok(ball.held && !ball.waiting);
  assertClose(ball.position, [5, 5, 6]);
  ball.release();
  play(world, 0.5);
  assertClose(ball.velocity, [0, -9.81 / 2, 2], 1e-6);
});

test("layers and exceptions let a ball through a guest", async () => {
  const cases = [[() => {}, true], [(ball, shelf) => (shelf.setLayers(1 << 31), ball.setLayers(1, ~(1 << 31))), false], [(ball, shelf) => shelf.setLayers(2), true],
    [(ball, shelf) => ball.ignore(shelf), false], [(ball, shelf) => (ball.ignore(shelf), shelf.ignore(ball, false)), true]];
  for (const [arrange, isCaught] of cases) {
    const { world, ball } = await open();
    const shelf = world.addGuest({ position: [5, 2, 5] }, { restitution: 0, shapes: [{ type: "box", size: [2, 0.2, 2] }] });
    ball.teleport({ position: [5, 3, 5] });
    arrange(ball, shelf);
    play(world, 1);
    assert.equal(ball.position[1] > 2.2, isCaught, `${arrange}`);
  }
});

test("each kind of shape holds a ball at its own height, and setGuest changes the bounce", async () => {
  const corners = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].flatMap((z) => [x, 0.3 * y, z])));
  const tops = [
    [{ type: "box", size: [1, 0.4, 1] }, 0.2], [{ type: "sphere", radius: 0.5 }, 0.5], [{ type: "capsule", radius: 0.3, height: 1.4 }, 0.7],
    [{ type: "cylinder", radius: 0.3, height: 1.2 }, 0.6], [{ type: "hull", points: Float32Array.from(corners) }, 0.3],
    [{ type: "mesh", points: [-1, 0.1, -1, 0, 0.1, 1, 1, 0.1, -1] }, 0.1], [{ type: "box", size: [0.8, 2, 1], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] }, 0.4],
  ];
  const { world, ball } = await open();
  const guest = world.addGuest({ position: [0, 2, 20] }, { restitution: 0, shapes: tops.map(([shape], at) => ({ ...shape, position: [3 * at, 0, 0] })) });
  const balls = tops.map((_, at) => ball.spawn({ position: [3 * at, 3, 20] }));
  play(world, 0.6);
  assertClose(balls.map(({ position }) => position[1]), tops.map(([, top]) => 2 + top + 0.12), 0.005);
  guest.setGuest({ restitution: 0.5 });
  balls[0].throw({ position: [0, 2.33, 20], velocity: [0, -10, 0] });
  world.step();
  assertClose(balls[0].velocity[1], 10 * 0.5 * 0.88, 0.3);
});

test("a hole is fed, grows, is found, and says when a prop falls", async () => {
  const { world, hole, crate } = await open();
  world.step();
  hole.feed(30);
  assert.deepEqual(world.step().map(({ type, object }) => [type, object]), [["grown", hole]]);
  assertClose(hole.radius, Math.sqrt(1 + 3 / Math.PI));
  hole.setGrowth({ radius: 2 });
  assert.deepEqual([hole.hole.radius, hole.hole.consumedCount, hole.hole.consumedMass], [2, 1, 30]);
  assert.deepEqual([world.holeNear([-7, 0, 0], 1.01), world.holeNear([-7, 0, 0], 0.99), world.holeNear([-9, 0, 0])], [hole, undefined, hole]);
  const isActive = (point) => world.activeRegions().some(({ min, max }) => point.every((value, axis) => min[axis] <= value && value <= max[axis]));
  play(world, 2);
  assert.deepEqual([isActive([-8.1, 0, 0]), isActive([25, 0, 25])], [true, false]);

  const dropped = crate.spawn({ position: [5, 2.5, 5] });
  crate.teleport({ position: [-10, 0.5, 0] });
  const events = play(world, 0.7);
  assert.ok(crate.falling && events.some(({ type, object, other }) => type === "falling" && object === crate && other === hole));
  const { other, impulse } = events.find(({ type, object }) => type === "impact" && object === dropped);
  assert.ok(other.name === "Ground" && impulse[1] > 4 && impulse[1] < 4 * 7);
  world.setProgress({ shareEaten: 0.25, scores: 3 });
  assert.deepEqual([world.level.shareEaten, world.level.scores], [0.25, 3]);
});

test("a state goes on with the same bits, in its own world and in a fresh one, and the game's objects stay good", async () => {
  const { world, ball, crate } = await open();
  const copy = crate.spawn({ position: [-10, 2, 0] });
  const ramp = world.addGuest({ position: [0, 1, -10], rotation: [0.1, 0, 0, 0.995] }, { shapes: [{ type: "box", size: [3, 0.1, 3] }] });
  ball.throw({ position: [0.05, 3.6, -10], velocity: [0, -2, 0] });
  play(world, 0.25);
  const state = world.save();
  const future = (each) => [play(each, 3).map(({ type, time, object, impulse }) => [type, time, object.id, impulse]), each.object("Ball").position, each.object("Hoop").knotPoses(), each.level];
  const expected = future(world);
  const late = ball.spawn({ position: [0, 9, 0] });
  assert.ok(!copy.present && expected[0].some(([type]) => type === "score"));

  world.restore(state);
  assert.deepEqual([world.added, copy.present, late.present], [[copy, ramp], true, false]);
  assert.equal(world.object(copy.id), copy);
  assert.deepEqual(future(world), expected);
  const usurper = crate.spawn({ position: [0, 9, 0] });
  assert.throws(() => late.remove(), { code: "unknown-id" });
  assert.ok(usurper.present && !late.present);

  const fresh = await World.load(bytes);
  fresh.restore(state.buffer);
  assert.deepEqual(fresh.added.map(({ id, kind, original }) => [id, kind, original?.name]), [[copy.id, "prop", "Crate"], [ramp.id, "guest", undefined]]);
  assert.deepEqual(future(fresh), expected);
});

test("what was falling down a hole that the game removes is still consumed by it, also in a fresh world", async () => {
  const [{ world, hole, crate }, fresh] = [await open(), await World.load(bytes)];
  const trap = hole.spawn({ position: [0, 0, 0] });
  while (crate.position[1] > -0.5) {
    world.step();
  }
  trap.remove();
  fresh.restore(world.save());
  const [own, resumed] = [world, fresh].map((each) => play(each, 3).filter(({ type }) => type === "consumed"));
  assert.ok(own.length === 1 && own[0].object === crate && own[0].other === trap);
  assert.deepEqual(resumed.map(({ object, other }) => [object.name, other.id, other.kind, other.present]), [["Crate", trap.id, "hole", false]]);
});

test("a pusher that is removed just after a restore is listed as gone", async () => {
  const { world } = await open();
  const pusher = world.addPusher({ position: [0, 5, 0] }, { radius: 0.1 });
  world.restore(world.save());
  pusher.remove();
  assert.deepEqual(world.takeChanges().filter(({ id }) => id === pusher.id).map(({ present }) => present), [false]);
});

test("bad input is refused with its cause, and changes nothing", async () => {
  const { world, ball, hole, hoop } = await open();
  const other = await World.load(readFileSync(exportScene({ objects: scene.objects.slice(1) }, ["--no-clips"])));
  const state = world.save();
  const guestOf = (shape) => () => world.addGuest({ position: [0, 0, 0] }, { shapes: [shape] });
  for (const [call, code, message] of [
    [() => world.restore(state.subarray(0, 100)), "damaged-file", /./],
    [() => world.restore(other.save()), "other-level", /./],
    [() => world.restore("state"), "invalid-value", /bytes that save gave/],
    [() => world.modify({ gravity: NaN }), "invalid-value", /gravity is NaN/],
    [() => ball.modify({ ball: { radios: 1 } }), "invalid-value", /radios/],
    [() => ball.modify(undefined), "invalid-value", /./],
    [() => ball.scale(-1), "invalid-value", /./],
    [() => ball.setLayers(1.5), "invalid-value", /layers is 1.5/],
    [() => ball.ignore(other.object("Crate")), "invalid-value", /another world/],
    [() => hoop.hold({ position: [0, 0, 0] }), "wrong-kind", /./],
    [() => hole.steerTo(ball.position.x, ball.position.z), "invalid-value", /x or z/],
    [() => hole.feed(ball.mass), "invalid-value", /mass/],
    [() => hole.setGrowth({ consumedCount: -1 }), "invalid-value", /consumedCount/],
    [() => world.addGuest({ position: [0, 0, 0] }, {}), "invalid-value", /list of shapes/],
    [guestOf({ type: "cone" }), "invalid-value", /type is cone/],
    [guestOf({ type: "sphere" }), "invalid-value", /./],
    [guestOf({ type: "mesh", points: [[0, 0, 0], [1, 0, 0], [0, 0, 1]] }), "invalid-value", /flat list/],
  ]) {
    assert.throws(call, { name: "HoopholeError", code, message }, `${call}`);
  }
  assert.deepEqual(world.save(), state);
});
