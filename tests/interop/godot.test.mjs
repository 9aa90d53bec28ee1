// Godot 3 imports the godot profile, and its own physics plays it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { URL, fileURLToPath } from "node:url";
import { Vector3 } from "three";
import { readGlb } from "./support/glb.mjs";
import { exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { levels } from "./support/levels.mjs";
import * as swish from "./support/swish.mjs";
import { trialsFor } from "./support/trials.mjs";

/** Only the editor imports, and without a display it never ends by itself. A checksum is the last thing that it writes. */
async function importInto(project, env) {
  const imported = join(project, ".import");
  mkdirSync(imported);
  const editor = spawn("godot3-server", ["--path", project, "--editor"], { env, stdio: "ignore", timeout: 120e3, killSignal: "SIGKILL" });
  const ended = once(editor, "exit");
  while (!readdirSync(imported).some((name) => name.endsWith(".md5"))) {
    assert.ok(editor.exitCode === null && editor.signalCode === null, "Godot imported nothing");
    await setTimeout(100);
  }
  editor.kill("SIGKILL");
  await ended;
}

/** A project that has imported this export as level.glb, and a function that runs one of its scripts for its report. */
async function projectWith(scene, args) {
  const project = scratchPath("");
  cpSync(fileURLToPath(new URL("godot", import.meta.url)), project, { recursive: true });
  const path = exportScene(scene, args, join(project, "level.glb"));
  const home = scratchPath("");
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  await importInto(project, env);
  const play = (script) => JSON.parse(/^REPORT (.*)$/m.exec(run("godot3-server", ["--path", project, "--fixed-fps", "120", "--script", script], { env }))[1]);
  return { project, path, play };
}

// The project's level.glb.import has the manual's settings, without which Godot 3 blurs a clip by up to 7 cm.
for (const [way, flags] of Object.entries({ ...swish.ways, "merged, godot profile": ["--merge", "--profile", "godot"] })) {
  test(`${way}: Godot 3 poses the net as three.js does`, async () => {
    swish.assertSwishes((await projectWith(swish.scene, flags)).play("rig.gd"), 0.003, way);
  });
}

test("Godot 3 poses a net that shares its mesh and keyframes with another", async () => {
  swish.assertSwishes((await projectWith(swish.repeatedScene, ["--profile", "godot"])).play("rig.gd"), 0.003, "repeated");
});

for (const level of levels) {
  test(`${level.name} in Godot 3`, async (context) => {
    const { project, path, play } = await projectWith(level.scene, ["--profile", "godot"]);
    assert.deepEqual(readGlb(path).json.extensionsUsed, ["KHR_materials_unlit"]);
    const trials = trialsFor(level);
    writeFileSync(join(project, "throws.json"), JSON.stringify(trials.map((trial) => ({ ...trial, bounce: 0.6 }))));

    const { classes, clips, bones, paths } = play("play.gd");

    const parts = ["Hoop_Rim", "Hoop_Backboard", "Hoop_Bracket", "Ground_Surface", "Hole1_Well"];
    for (const part of level.hoop.params.support ? [...parts, "Hoop_Support"] : parts) {
      assert.deepEqual([classes[part], classes[`${part}Collider`]], ["MeshInstance", "StaticBody"], part);
    }
    assert.deepEqual([classes.Ball_Body, classes.Crate_Body, classes.Cone_Body], Array(3).fill("RigidBody"));
    assert.deepEqual(clips.sort(), ["Bank", "Idle", "RimIn", "Swish"]);
    assert.ok(bones >= 84);
    for (const [index, trial] of trials.entries()) {
      await context.test(trial.name, () => trial.check(paths[index].map((point) => new Vector3(...point))));
    }
  });
}
