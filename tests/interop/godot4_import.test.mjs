// What the add-on makes of an export as Godot 4 imports it, and of one that is damaged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Project } from "./support/godot4.mjs";
import { exportScene, scratchPath } from "./support/hoophole.mjs";

const scene = (hoopParams = {}) => ({
  objects: [
    { name: "Hoop", type: "hoop", position: [0, 3.05, 0], params: { support: "pole", ...hoopParams } },
    { name: "Ball", type: "ball", position: [0, 4, 0], params: { mass: 0.5, dragCoefficient: 0.4 } },
    { name: "Trou 洞", type: "hole", position: [5, 0, 5], params: { control: "path", path: [[1, 2]], growthPerKg: 0.25 } },
    { name: "Shut", type: "hole", position: [-5, 0, 5], params: { active: false } },
    { name: "Ground", type: "ground", params: { size: 50 } },
    { name: "Car", type: "prop", position: [9, 0.7, 0], params: { tier: "car", friction: 0.5 } },
    { name: "City", type: "city", position: [0, 0, -15], params: { count: 30, size: 15 } },
  ],
});
const describe = (project, ...levels) => project.play("scenes", "describe", { levels });

test("each object is a playable child of the root, with its parameters in the inspector", () => {
  const project = new Project();
  const ways = { cut: [], uncut: ["--uncut"], named: ["--profile", "godot"], recorded: ["--record", "0.5"] };
  Object.entries(ways).forEach(([name, args]) => project.add(name, scene({ netMass: 0.2, rimFriction: 0.3 }), args));
  for (const [way, nodes] of Object.entries(describe(project.import(), ...Object.keys(ways)))) {
    const classes = ["Hoop", "Ball", "Trou 洞", "Ground", "Car", "City", "City/City_30"].map((path) => nodes[path].class.replace("Hoophole", ""));
    assert.deepEqual(classes, ["Hoop", "Ball", "Hole", "Ground", "Prop", "City", "Prop"], way);
    const { Hoop, Ball, Car, "Trou 洞": hole } = nodes;
    assert.deepEqual([Hoop.net_mass, Hoop.rim_friction, Hoop.net_ring_stiffness, Hoop.carry_net], [0.2, 0.3, 100, true]);
    assert.ok(Math.abs(Hoop.net_cord_compliance - 0.02) < 1e-9, "it has the editor's unit");
    assert.deepEqual([Ball.mass, Ball.drag_coefficient, Car.mass, Car.friction], [0.5, 0.4, 8, 0.5]);
    assert.deepEqual([hole.radius, hole.control, hole.growth_per_kg, hole.path], [1, 1, 0.25, "[(1.0, 2.0)]"]);
    assert.ok(Math.abs(nodes["Ground/Ground_Surface"].area - 2500) < 0.01, `the ${way} ground is whole`);
    assert.ok(nodes["Shut/Shut_Well"].area > 30 && nodes["Ball/Ball_Body"].area > 0.17, way);
    assert.ok(Object.keys(nodes).filter((path) => path.startsWith("City/") && nodes[path].area).length <= 14, "one mesh for each kind");
  }
});

test("installing the add-on makes earlier imports playable, and exporting again updates them", () => {
  const project = new Project({ kit: null });
  project.add("level", scene());
  assert.equal(describe(project.import(), "level").level.Hoop.class, "StaticBody3D");
  project.install();
  assert.equal(describe(project.import(), "level").level.Hoop.net_mass, 0.1);
  project.add("level", scene({ netMass: 0.3 }));
  assert.equal(describe(project.import(), "level").level.Hoop.net_mass, 0.3);
});

test("a detailed hoop with a pivot and levels of detail plays, shows one level at a time, and turns its knots", () => {
  const project = new Project();
  const details = { support: "stanchion", rimMount: "breakaway", netStyle: "braided", backboardShape: "fan", edgePadding: true, doubleRim: true };
  project.add("level", scene(details), ["--no-clips", "--lods", "2", "--pivot", "floor"]);
  const nodes = describe(project.import(), "level").level;
  assert.equal(nodes["Hoop_Pivot/Hoop"].board_restitution, 0.8, "the padding's is its own");
  const rangesOf = (name) => Object.entries(nodes).find(([path]) => path.endsWith(`/${name}`))[1].ranges;
  for (const part of ["Hoop_Rim", "Hoop_Net", "Car_Body"]) {
    const [finest, middle, coarsest] = [0, 1, 2].map((level) => rangesOf(`${part}_LOD${level}`));
    assert.ok(finest[1] > 0 && middle[1] > middle[0], part);
    assert.deepEqual([finest[0], middle[0], coarsest[0], coarsest[1]], [0, finest[1], middle[1], 0], part);
  }
  const { scores, turn, offset } = project.play("scenes", "watch_net", { level: "level" });
  assert.ok(scores === 1 && turn > 0.1 && offset < 0.02, JSON.stringify({ scores, turn, offset }));
});

test("a merged export plays, in either profile and with levels of detail", () => {
  const project = new Project();
  const ways = { plain: [], named: ["--profile", "godot", "--no-clips"], levels: ["--lods", "2", "--no-clips"] };
  const merged = ["--merge", "--atlas", "--atlas-size", "64"];
  Object.entries(ways).forEach(([way, args]) => project.add(way, scene({ rimMount: "breakaway" }), [...merged, ...args]));
  for (const [way, nodes] of Object.entries(describe(project.import(), ...Object.keys(ways)))) {
    const nearMeshesOf = (object) => Object.entries(nodes).filter(([path, { area, ranges }]) => path.startsWith(`${object}/`) && area && ranges[0] === 0);
    assert.deepEqual(["Hoop", "Car", "Ball"].map((object) => nearMeshesOf(object).length), [3, 1, 1], way);
    const { scores, turn, offset } = project.play("scenes", "watch_net", { level: way });
    assert.ok(scores === 1 && turn > 0.1 && offset < 0.02, JSON.stringify({ way, scores, turn, offset }));
  }
});

test("an export can be loaded at run time", () => {
  const path = exportScene(scene(), ["--no-clips"]);
  assert.deepEqual(new Project().import().play("scenes", "load_at_run_time", { path }), { scores: 1 });
});

test("a damaged or newer definition gets a clear error, and the meshes still import", () => {
  const sound = readFileSync(exportScene(scene(), ["--no-clips"], scratchPath(".gltf")), "utf8");
  const damages = [
    [(world) => (world.version = 3), "has version 3, and this add-on reads up to version 2"],
    [(world) => (world.settings.goalShare = 2), "world.settings.goalShare is 2"],
    [(world) => (world.objects[1].launchDelay = -1), "world.objects[1].launchDelay is -1"],
    [(world) => (world.bodies[2].hole.growthCurve = [[2, 1], [2, 3]]), "hole.growthCurve must have rising masses"],
    [(world) => delete world.settings.gravity, "world.settings.gravity is missing"],
    [(world) => (world.bodies[1].ball.mass = -1), "world.bodies[1].ball.mass is -1"],
    [(world) => (world.bodies[1].ball.radius = "big"), 'world.bodies[1].ball.radius is "big"'],
    [(world) => (world.bodies[0].net.cords[3][1] = 84), "world.bodies[0].net.cords[3][1] is 84"],
    [(world) => world.bodies[0].net.pinned.pop(), "net.pinned has 83 items"],
    [(world) => (world.bodies[0].colliders[0].shape.type = "cone"), "shape.type must be one of"],
    [(world) => (world.bodies[2].hole.path = 3), "hole.path must be a list"],
    [(world) => (world.objects[0].body = 99), "world.objects[0].body is 99"],
    [(world) => (world.objects[0].name = "Other"), 'no node is named "Other"'],
    [(world) => (world.objects[6].members[2] = []), "members"],
    [(world) => (world.objects = null), "world.objects is missing"],
    [(_world, gltf) => delete gltf.extras, "it has no world definition"],
    [(_world, gltf) => (gltf.scenes[0].extras.hoophole.export.profile = "unity"), "exported with the unity profile"],
  ];
  const project = new Project();
  const files = damages.map(([damage], index) => {
    const gltf = JSON.parse(sound);
    damage(gltf.extras.hoophole.world, gltf);
    project.write(`case${index}.gltf`, JSON.stringify(gltf));
    return `case${index}.gltf`;
  });
  const printed = project.godot(["--headless", "--import"]);
  const errors = printed.split("\n").filter((line) => line.includes("ERROR"));
  assert.equal(errors.length, damages.length, errors.join("\n"));
  damages.forEach(([, cause], index) => assert.ok(errors.some((line) => line.includes(`case${index}:`) && line.includes(cause)), `${cause} in\n${errors.join("\n")}`));
  for (const nodes of Object.values(describe(project, ...files))) {
    assert.ok(nodes["Hoop/Hoop_Rim"].area > 0.1 && nodes["City/City_30/City_30_Body"].area > 0);
  }
});
