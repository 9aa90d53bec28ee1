// Makes Godot 4 projects as a user would, and runs the scripts of ../godot4 in them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { exportScene, inRepository, run, scratchPath } from "./hoophole.mjs";

export const godot = run(inRepository("scripts/install-godot"), []).trim();
assert.match(run(godot, ["--version"]), /^4\./m, `${godot} is not Godot 4`);

export const engines = ["Jolt Physics", "GodotPhysics3D"];
export const renderers = ["gl_compatibility", "forward_plus"];

/** Both engines, each also on its own thread, as options of `play`. */
export const setups = engines.flatMap((engine) => [false, true].map((threaded) => ({ engine, threaded, title: threaded ? `${engine} on its own thread` : engine })));

const home = scratchPath("");
export const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, GODOT_SILENCE_ROOT_WARNING: "1" };

export function assertQuiet(printed) {
  assert.ok(!/ERROR|WARNING/.test(printed), printed.slice(0, 6000));
}

export class Project {
  /** `kit` has the arguments of `hoophole-cli kit godot`, or is null for a project without the add-on. */
  constructor({ kit = [], settings = "config_version=5\n" } = {}) {
    this.folder = scratchPath("");
    mkdirSync(this.folder);
    if (settings !== null) {
      this.write("project.godot", settings);
    }
    if (kit) {
      this.install(kit);
    }
    cpSync(inRepository("tests/interop/godot4"), this.path("trials"), { recursive: true });
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, content) {
    writeFileSync(this.path(name), content);
  }

  install(args = []) {
    run("hoophole-cli", ["kit", "godot", "-o", this.folder, ...args]);
  }

  /** It becomes res://NAME.glb. */
  add(name, scene, args = []) {
    return exportScene(scene, args, this.path(`${name}.glb`));
  }

  /**
   * Returns all that Godot printed. With physics on its own thread, Godot can lose a wake-up in its command queue and
   * hang (godotengine/godot#120941), so a run that `mayHang` and does not end gets one more try.
   */
  godot(args, { launcher = [], mayHang = false } = {}) {
    const [program, ...rest] = [...launcher, godot, "--path", this.folder, ...args];
    const runFor = (seconds) => spawnSync(program, rest, { encoding: "utf8", env, maxBuffer: 1e9, timeout: 1000 * seconds, killSignal: "SIGKILL" });
    const first = runFor(mayHang ? 90 : 800);
    const { stdout, stderr, status } = mayHang && first.error?.code === "ETIMEDOUT" ? runFor(600) : first;
    assert.equal(status, 0, stdout.slice(-3000) + stderr.slice(0, 6000));
    return stderr + stdout;
  }

  import() {
    assertQuiet(this.godot(["--headless", "--import"]));
    return this;
  }

  /**
   * Calls one function of a script, and returns its result. `window` draws, on a display of its own. `threaded` runs
   * Godot's physics on its own thread, and `ticks` is its rate. The job's `errors` are texts that Godot must report.
   */
  play(script, trial, job = {}, { engine = engines[0], window = false, renderer = renderers[0], threaded = false, ticks = 60 } = {}) {
    this.write("override.cfg", `[physics]\n3d/physics_engine="${engine}"\n3d/run_on_separate_thread=${threaded}\ncommon/physics_ticks_per_second=${ticks}\n`);
    this.write("job.json", JSON.stringify({ trial, ...job }));
    const args = ["--fixed-fps", `${ticks}`, "--script", `trials/${script}.gd`];
    const printed = window
      ? this.godot([...args, "--rendering-method", renderer, "--audio-driver", "Dummy"], { launcher: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24"] })
      : this.godot([...args, "--headless"], { mayHang: threaded });
    // These two warnings come from a display with no vertical sync, and from a busy machine.
    const expected = (job.errors ?? []).reduce((text, error) => {
      const line = text.split("\n").find((each) => /^(ERROR|WARNING)/.test(each) && each.includes(error));
      assert.ok(line, `Godot did not report "${error}":\n${printed.slice(0, 3000)}`);
      return text.replace(line, "");
    }, printed);
    assertQuiet(expected.replace(/^REPORT .*$|WARNING: (Could not set V-Sync|Jolt Physics job system exceeded).*$/gm, ""));
    return JSON.parse(/^REPORT (.*)$/m.exec(printed)[1]);
  }
}
