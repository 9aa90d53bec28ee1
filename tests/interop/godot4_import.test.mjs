// What the add-on makes of an export as Godot 4 imports it, and of one that is damaged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGlb } from "./support/glb.mjs";
import { Project } from "./support/godot4.mjs";
import { exportScene, inRepository, scratchPath } from "./support/hoophole.mjs";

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
    const meshes = Object.keys(nodes).filter((path) => path.startsWith("City/") && nodes[path].area).map((path) => nodes[path].mesh);
    assert.ok(meshes.length === 30 && new Set(meshes).size <= 14, "each prop has a mesh node, and each kind one mesh");
    assert.equal(nodes["City/City_30/City_30_Body"].surfaces, 1, way);
  }
});

test("an array's copies share their meshes in either profile, and an export with instancing has the same props", () => {
  const nested = {
    objects: [
      { name: "Ground", type: "ground", params: { size: 30, streetSpacing: 0 } },
      { name: "Ring", type: "array", position: [-8, 0, -8], rotation: [0, 30, 0], params: { pattern: "ring", count: 3 } },
      { name: "Stack", type: "array", parent: "Ring", params: { pattern: "stack", count: 2 } },
      { name: "Box", type: "prop", parent: "Stack", position: [0, 0.5, 0], rotation: [0, 20, 0], params: { tier: "tiny" } },
      ...[-9, -5].map((x) => ({ name: `Car${-x}`, type: "prop", position: [x, 0.7, 9], params: { tier: "car" } })),
      { name: "City", type: "city", position: [6, 0, 6], rotation: [0, 10, 0], params: { count: 12, size: 12, streetSpacing: 0, buildingWeight: 0 } },
    ],
  };
  const project = new Project();
  const ways = { plain: [], named: ["--profile", "godot"], instanced: ["--instancing", "--lods", "1"] };
  Object.entries(ways).forEach(([way, args]) => project.add(way, nested, args));
  const levels = describe(project.import(), ...Object.keys(ways));
  const propsOf = (nodes) => Object.entries(nodes).filter(([, node]) => node.class === "HoopholeProp");
  assert.equal(propsOf(levels.plain).length, 20);
  for (const [way, nodes] of Object.entries(levels)) {
    assert.deepEqual(propsOf(nodes).map(([path]) => path).sort(), propsOf(levels.plain).map(([path]) => path).sort(), way);
    const nearMeshesOf = (level, prop) => Object.entries(level).filter(([path, { area, ranges }]) => path.startsWith(`${prop}/`) && area && ranges[0] === 0).map(([, node]) => node);
    const areaOf = (level, prop) => nearMeshesOf(level, prop).reduce((sum, { area }) => sum + area, 0);
    for (const [path, { place }] of propsOf(nodes)) {
      assert.ok(place.every((value, index) => Math.abs(value - levels.plain[path].place[index]) < 1e-5), `${way}: ${path}`);
      assert.ok(Math.abs(areaOf(nodes, path) / areaOf(levels.plain, path) - 1) < 0.01, `${way}: ${path}`);
    }
    const boxes = propsOf(nodes).filter(([path]) => path.startsWith("Ring/")).map(([path]) => nearMeshesOf(nodes, path)[0]);
    assert.deepEqual([...new Set(boxes.map((box) => `${box.class} ${box.mesh}`))], [`HoopholeMesh ${boxes[0].mesh}`], way);
  }
  assert.ok(levels.instanced["Car9/Car9_Body_LOD1"].ranges[0] > 0);
  const played = project.play("scenes", "play_a_while", { levels: ["plain", "instanced"] });
  assert.deepEqual(played.instanced, played.plain);
  assert.ok(played.plain.Box[1] < 0.4, "the boxes have dropped");
});

test("a city's props block a navigation mesh where they stand, and nowhere else", () => {
  const buildings = { streetSpacing: 0, count: 6, size: 24, coneWeight: 0, tinyWeight: 0, smallWeight: 0, carWeight: 0, seed: 1 };
  const project = new Project();
  const path = project.add("level", { objects: [{ name: "Ground", type: "ground", params: { size: 30, streetSpacing: 0 } }, { name: "City", type: "city", position: [3, 0, 3], params: buildings }] });
  const { bodies, objects } = readGlb(path).json.extras.hoophole.world;
  const [body, x, , z] = objects[1].members[0];
  const { size, vertices, pieces } = bodies[body].prop.shape;
  const half = size ? size[0] / 2 : Math.max(...(vertices ?? pieces[0].vertices).map((vertex) => vertex[0]));
  assert.deepEqual(project.import().play("scenes", "walkable", { level: "level", points: [[4.51, 1.52], [x + half, z]] }), [true, false]);
});

const savedByFirstRelease = `[gd_scene format=3]
[ext_resource type="Script" path="res://addons/hoophole/nodes/city.gd" id="city"]
[ext_resource type="Script" path="res://addons/hoophole/nodes/prop.gd" id="prop"]
[ext_resource type="Script" path="res://addons/hoophole/look/levels.gd" id="levels"]
[sub_resource type="BoxMesh" id="mesh"]
[sub_resource type="BoxShape3D" id="shape"]
[node name="Level" type="Node3D"]
[node name="City" type="Node3D" parent="."]
script = ExtResource("city")
kinds = PackedStringArray("City_1_Body")
[node name="City_2" type="RigidBody3D" parent="City"]
script = ExtResource("prop")
kind = 0
[node name="Shape1" type="CollisionShape3D" parent="City/City_2"]
shape = SubResource("shape")
[node name="City_1_Body" type="MeshInstance3D" parent="City"]
visible = false
mesh = SubResource("mesh")
[node name="Car" type="Node3D" parent="."]
[node name="Car_Levels" type="Node" parent="Car"]
script = ExtResource("levels")
distances = PackedFloat32Array(38)
[node name="Car_Body_LOD1" type="MeshInstance3D" parent="Car"]
mesh = SubResource("mesh")
`;

test("the first release's exports still play, with either version of the definition, and its saved scenes still draw", () => {
  const project = new Project();
  project.write("saved.tscn", savedByFirstRelease);
  const starts = {};
  for (const name of ["export-world-1.gltf", "export-world-2.gltf"]) {
    // These files keep only their definitions, so each object is given a node again.
    const gltf = JSON.parse(readFileSync(inRepository(`tests/scenes/saved/${name}`), "utf8"));
    const { objects } = gltf.extras.hoophole.world;
    gltf.nodes = objects.flatMap(({ name: owner, position, rotation, members = [] }) => [
      { name: owner, translation: position, rotation },
      ...members.map((member, index) => ({ name: `${owner}_${index + 1}`, translation: member.slice(1, 4), rotation: member.slice(4) })),
    ]);
    Object.assign(gltf, { scene: 0, scenes: [{ ...gltf.scenes[0], nodes: [...gltf.nodes.keys()] }] });
    project.write(name, JSON.stringify(gltf));
    starts[name] = objects.find((object) => object.name === "Ball").position;
  }
  for (const [name, { Ball, City_1 }] of Object.entries(project.import().play("scenes", "play_a_while", { levels: Object.keys(starts) }))) {
    assert.ok(City_1 && Math.hypot(...Ball.map((value, axis) => value - starts[name][axis])) > 0.5, name);
  }
  const nodes = describe(project, "saved.tscn")["saved.tscn"];
  assert.deepEqual([nodes["City/City_2/City_2_Body"].visible, nodes["City/City_1_Body"], nodes["Car/Car_Body_LOD1"].ranges], [true, undefined, [38, 0]]);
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
  const radii = project.play("scenes", "resize_ball", { level: "level", radius: 0.3 });
  assert.ok(radii.length === 3 && radii.every((radius) => Math.abs(radius - 0.3) < 0.015), `each level of a resized ball follows: ${radii}`);
});

test("with physics interpolation, the net moves evenly in every drawn frame", () => {
  const project = new Project();
  project.add("level", scene(), ["--no-clips"]);
  const moves = project.import().play("scenes", "interpolate_net", { level: "level" });
  assert.ok(moves.every((move) => move > 0), `${moves}`);
  assert.ok(moves.filter((move, frame) => Math.abs(move / moves[frame - 1] - 1) < 0.05).length >= 29, `${moves}`);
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

test("an export can be loaded at run time, with exactly its own numbers", () => {
  const path = exportScene(scene(), ["--no-clips"]);
  const loads = new Project().import().play("scenes", "load_at_run_time", { path });
  assert.ok(Object.values(loads).every(({ scores, instanced }) => scores === 1 && instanced > 15));
  for (const way of ["file", "bytes"]) {
    assert.deepEqual(JSON.parse(loads[way].definition).extras.hoophole.world, readGlb(path).json.extras.hoophole.world, way);
  }
});

test("a damaged or newer definition gets a clear error, and the meshes still import", () => {
  const sound = readFileSync(exportScene(scene(), ["--no-clips"], scratchPath(".gltf")), "utf8");
  const damages = [
    [(world) => (world.version = 99), "has a world definition of version 99"],
    [(world) => delete world.settings.gravity, "world.settings.gravity"],
    [(world) => (world.bodies[1].ball.mass = -1), "world.bodies[1]"],
    [(world) => (world.objects[0].body = 99), "there is no body 99"],
    [(world) => (world.objects[0].name = "Other"), 'no node is named "Other"'],
    [(_world, gltf) => delete gltf.extras, "has no world definition"],
    [(_world, gltf) => (gltf.nodes.find(({ name }) => name === "Ground").extras.hoophole.uncut = { Surface: 999 }), "uncut meshes"],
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
