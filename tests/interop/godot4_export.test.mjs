// Exports a game from Godot for Linux, and runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { Project, assertQuiet, env, godot } from "./support/godot4.mjs";
import { libraryOf } from "./support/godot_libraries.mjs";
import { example, inRepository, run, scratchPath, simulate } from "./support/hoophole.mjs";

const template = run(inRepository("scripts/install-godot"), ["template"]).trim();
const scene = example("default");
const project = new Project({ settings: 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n' });
project.add("level", scene, ["--no-clips"]);
project.write("main.tscn", `[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="PackedScene" path="res://level.glb" id="2"]
[node name="Main" type="Node3D"]
script = ExtResource("1")
[node name="Level" parent="." instance=ExtResource("2")]
`);
project.write("main.gd", `extends Node3D

func _ready():
	var hoop: HoopholeHoop = $Level/Hoop
	hoop.scored.connect(func(ball): print("SCORED ", ball.name))
	for frame in 180:
		await get_tree().physics_frame
	print("AUTOLOADS ", get_tree().root.get_child_count() - 1)
	get_tree().quit()
`);
project.import();

function exportGame({ filter = 'export_filter="all_resources"', program = template, options = "" } = {}) {
  project.write("export_presets.cfg", `[preset.0]
name="Game"
platform="Linux"
runnable=true
${filter}
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release=${JSON.stringify(program)}
${options}
`);
  const folder = scratchPath("");
  mkdirSync(folder);
  const args = ["--headless", "--path", project.folder, "--export-release", "Game", join(folder, "game")];
  const { status, stdout, stderr } = spawnSync(godot, args, { encoding: "utf8", env });
  return { folder, status, printed: stderr + stdout };
}

const filters = {
  "every resource": undefined,
  "selected scenes": 'export_filter="scenes"\nexport_files=PackedStringArray("res://main.tscn")',
};
for (const [name, filter] of Object.entries(filters)) {
  test(`a game that is exported with ${name} plays as the preview does`, () => {
    const settings = readFileSync(project.path("project.godot"), "utf8");
    const { folder, status, printed } = exportGame({ filter });
    assertQuiet(printed);
    assert.equal(status, 0);
    assert.deepEqual(readdirSync(folder), ["game", "game.pck", "libhoophole.linux.x86_64.so"]);
    assert.doesNotMatch(readFileSync(join(folder, "game.pck"), "latin1"), /hoophole\/source\/(core|cmake|dep)|_hoophole_export_\d/);
    assert.equal(readFileSync(project.path("project.godot"), "utf8"), settings);

    const { stdout, stderr, status: ending } = spawnSync(join(folder, "game"), ["--headless", "--fixed-fps", "60"], { encoding: "utf8", env, timeout: 300e3 });
    assertQuiet(stderr + stdout);
    assert.equal(ending, 0, stderr);
    const scores = simulate(scene, 3).events.filter(({ type }) => type === "score");
    assert.equal(scores.length, 1);
    assert.deepEqual(stdout.match(/^(SCORED|AUTOLOADS) .*/gm), ["SCORED Ball", "AUTOLOADS 0"]);
  });
}

test("an export for a platform with no library fails, with the command that builds one", () => {
  const stale = project.path("addons/hoophole/libraries/0.1.9-00000000");
  mkdirSync(stale);
  project.write("addons/hoophole/libraries/0.1.9-00000000/libhoophole.linux.rv64.so", "another release's");
  const [program, bytes] = [scratchPath(""), readFileSync(template)];
  bytes.writeUInt16LE(243, 18); // Godot checks that the template's ELF header names RISC-V.
  writeFileSync(program, bytes);
  const { status, printed } = exportGame({ program, options: 'binary_format/architecture="rv64"' });
  assert.notEqual(status, 0);
  assert.match(printed, /no library for linux\.rv64[^]*cmake -P addons\/hoophole\/source\/build\.cmake linux\.rv64/);
});

test("an editor with no library gives that command too", () => {
  const library = libraryOf(project.folder, "linux.x86_64");
  renameSync(library, join(dirname(library), `${basename(library)}.away`));
  assert.match(project.godot(["--headless", "--import"]), /cmake -P addons\/hoophole\/source\/build\.cmake linux\.x86_64/);
});
