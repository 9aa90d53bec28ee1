// The main entry of the installed web package, in Node, with no three.js and no browser.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { example, exportScene, inRepository, previewDropSpeed, run, scratchPath, simulate } from "./support/hoophole.mjs";
import { game, importInGame } from "./support/web.mjs";

const { World, HoopholeError } = await importInGame("hoophole");
const scene = example("default");
const bytes = readFileSync(exportScene(scene, ["--no-clips"]));

function play(world, seconds) {
  return Array.from({ length: Math.round(seconds * world.stepRate) }, () => world.step()).flat();
}

const refusal = (code, message) => (error) => {
  assert.ok(error instanceof HoopholeError, error.stack);
  assert.equal(error.code, code);
  assert.match(error.message, message);
  return true;
};

test("it brings no other package, and its module is under 350 kB gzipped", (t) => {
  assert.deepEqual(readdirSync(join(game, "node_modules")).filter((name) => !name.startsWith(".")), ["hoophole"]);
  const size = gzipSync(readFileSync(join(game, "node_modules/hoophole/dist/binary.js"))).length;
  t.diagnostic(`${Math.round(size / 1000)} kB`);
  assert.ok(size < 350e3);
});

test("the default scene plays as it does in the preview", async () => {
  const world = await World.load(bytes);
  const preview = simulate(scene, 3, ["--all-events"]);
  const events = play(world, 3).sort((a, b) => a.time - b.time);
  assert.deepEqual(
    events.map(({ type, object, other }) => [type, object.name, other.name]),
    preview.events.map(({ type, object, other }) => [type, object, other]),
  );
  assert.ok(events.some(({ type }) => type === "score") && events.some(({ type }) => type === "consumed"));
  world.object("Ball").position.forEach((value, axis) => assert.ok(Math.abs(value - preview.objects.Ball.position[axis]) < 1e-6));
  const knots = preview.objects.Hoop.knots.flat();
  assert.equal(world.object("Hoop").knots().filter((value, at) => Math.abs(value - knots[at]) < 1e-6).length, 3 * 84);
  assert.equal(world.object("Crate").present, "Crate" in preview.objects);
});

test("a spawned ball that is aimed at the ring scores, and a contact has the impulse of its bounce", async () => {
  const world = await World.load(bytes);
  play(world, 3);
  const start = { position: [3, 2, 5], spin: [8, 0, 0] };
  const ball = world.object("Ball").spawn(start);
  ball.throw(ball.aim(start, world.object("Hoop").position, 1.5));
  assert.equal(play(world, 3).filter(({ type, object }) => type === "score" && object === ball).length, 1);

  const dropped = world.addBall({ position: [-20, 1.1, 20] }, { radius: 0.1, mass: 2, restitution: 0, dragCoefficient: 0 });
  const { role, normal, impulse, point } = play(world, 1).find(({ object }) => object === dropped);
  assert.deepEqual([role, normal.map(Math.abs)], ["surface", [0, 1, 0]]);
  const excess = impulse[1] - 2 * Math.sqrt(2 * 9.81); // The ground also bears it for the rest of that step.
  assert.ok(excess > -1e-3 && excess < (2 * 9.81) / 60 && Math.hypot(point[0] + 20, point[1], point[2] - 20) < 1e-3);
});

test("a steered hole swallows a cone, and a world at rest lists no changes", async () => {
  const world = await World.load(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
  const [hole, cone] = [world.object("Hole"), world.object("Cone2")];
  world.object("Ball").remove();
  play(world, 6);
  assert.ok(world.takeChanges().some(({ id, present }) => id === world.object("Ball").id && !present));
  world.step();
  assert.deepEqual(world.takeChanges(), []);
  const before = hole.hole.consumedCount;
  hole.steerTo(4.1, 0.9);
  assert.ok(play(world, 4).some(({ type, object, other }) => type === "consumed" && object === cone && other === hole));
  assert.ok(!cone.present && hole.hole.consumedCount > before);
});

test("a net alone slows a game's own ball as it slows the preview's, and it scores", async () => {
  const world = await World.load(bytes, { only: "Hoop" });
  world.stepRate = 50;
  const body = { position: [0, 3.5, 0], velocity: [0, -5, 0] };
  const pusher = world.addPusher(body, { radius: 0.12, mass: 0.6 });
  const types = [];
  while (body.position[1] > 2) {
    body.velocity[1] -= 9.81 / 50;
    pusher.place(body);
    types.push(...world.step().map(({ type }) => type));
    body.velocity = body.velocity.map((speed, axis) => speed + pusher.impulse.linear[axis] / 0.6);
    body.position = body.position.map((place, axis) => place + body.velocity[axis] / 50);
  }
  assert.equal(types.filter((type) => type === "score").length, 1);
  assert.ok(Math.abs(-body.velocity[1] / previewDropSpeed(3.5, 5, 2) - 1) < 0.04);
});

test("bad input throws an error with a code and a cause, and the world plays on", async () => {
  await assert.rejects(World.load(bytes.subarray(0, 2000)), refusal("damaged-file", /cut off/));
  await assert.rejects(World.load(new Uint8Array()), refusal("damaged-file", /./));
  await assert.rejects(World.load("level.glb"), refusal("invalid-value", /bytes of an export/));
  await assert.rejects(World.load(undefined), refusal("invalid-value", /bytes of an export/));
  const newer = Buffer.from(bytes.toString("latin1").replace(/("world":\{"version":)\d/, "$19"), "latin1");
  await assert.rejects(World.load(newer), refusal("newer-file", /9/));

  const world = await World.load(bytes);
  const ball = world.object("Ball");
  assert.throws(() => world.object("Bal"), refusal("unknown-id", /Bal/));
  assert.throws(() => ball.throw({ position: [0, NaN, 0] }), refusal("invalid-value", /position/));
  assert.throws(() => ball.throw({ position: [0, 1] }), refusal("invalid-value", /position must be 3 numbers/));
  assert.throws(() => ball.steer(1, 0), refusal("wrong-kind", /hole/));
  assert.throws(() => (world.stepRate = 59.94), refusal("invalid-value", /whole number/));
  assert.ok(play(world, 3).some(({ type }) => type === "score"));
  world.free();
  world.free();
  assert.throws(() => ball.position, refusal("invalid-value", /freed/));
});

test("a world goes on while a large one makes the memory grow", async () => {
  const [alone, beside] = [await World.load(bytes), await World.load(bytes)];
  play(alone, 2);
  play(beside, 1);
  const city = await World.load(readFileSync(exportScene(example("hole-city", ["--set", "City.count=5000", "--set", "City.size=130"]))));
  assert.equal(city.object("City_5000").ownerId, city.object("City").id);
  play(city, 0.1);
  play(beside, 1);
  assert.deepEqual(beside.object("Hoop").knots(), alone.object("Hoop").knots());
});

test("strict TypeScript accepts a game, and refuses a wrong call", () => {
  const tsc = inRepository("runtime/web/node_modules/typescript/bin/tsc");
  writeFileSync(join(game, "game.ts"), `import { World } from "hoophole";
    const world = await World.load(new Uint8Array());
    export const height: number = world.object("Ball").position[1];
    // @ts-expect-error
    world.object("Ball").throw({ velocity: [0, 1, 0] });`);
  assert.equal(run("node", [tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "game.ts"], { cwd: game }), "");
});

test("every way in which TypeScript resolves modules finds the types of both entries", () => {
  const ts = createRequire(inRepository("runtime/web/package.json"))("typescript");
  for (const moduleResolution of ["Node10", "Node16", "NodeNext", "Bundler"]) {
    const options = { moduleResolution: ts.ModuleResolutionKind[moduleResolution] };
    const found = ["hoophole", "hoophole/three"].map((entry) => ts.resolveModuleName(entry, join(game, "game.ts"), options, ts.sys).resolvedModule?.resolvedFileName.split("/dist/")[1]);
    assert.deepEqual(found, ["index.d.ts", "three/index.d.ts"], moduleResolution);
  }
});

test("no source files import each other in a circle, even for a type", () => {
  const cleared = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" imports "));
    if (!cleared.has(file) && existsSync(file)) {
      for (const [, name] of readFileSync(file, "utf8").matchAll(/(?:from|import) ?\(?"(\.[^"]*)\.js"/g)) {
        visit(join(dirname(file), `${name}.ts`), [...path, file]);
      }
      cleared.add(file);
    }
  };
  ["player/main.ts", "pack-page.ts"].forEach((entry) => visit(inRepository(`runtime/web/src/${entry}`), []));
  assert.ok(cleared.size > 40);
});

test("hoophole-page refuses what is not an export, and writes nothing", () => {
  const [input, output] = [scratchPath(".glb"), scratchPath(".html")];
  writeFileSync(input, bytes.subarray(0, 2000));
  const { status, stderr } = spawnSync(join(game, "node_modules/.bin/hoophole-page"), [input, output], { encoding: "utf8" });
  assert.deepEqual([status, existsSync(output)], [1, false]);
  assert.match(stderr, /cut off/);
});
