// Each of these draws one picture with one program, and returns its path. A view is { eye, target, size }.
// Other programs also need `fieldOfView`: the degrees from top to bottom that the viewport has.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { Project, env as godotEnvironment } from "../support/godot4.mjs";
import { inRepository, run, scratchPath } from "../support/hoophole.mjs";

export function saved(scene) {
  const path = scratchPath(".json");
  writeFileSync(path, JSON.stringify(scene));
  return path;
}

export function inRenderer(scene, { eye, target, size }, args = []) {
  const path = scratchPath(".png");
  run("hoophole-cli", ["render", saved(scene), "-o", path, "--size", size.join("x"), `--eye=${eye}`, `--target=${target}`, ...args]);
  return path;
}

/** `pose` is one of tests/pictures/window.cpp, or the name of a hoop's preset. */
export function inWindow(pose) {
  const path = scratchPath(".png");
  const env = { ...process.env, QT_QPA_PLATFORM: "xcb", LANGUAGE: "en" };
  run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1000x24", "hoophole-window-pictures", pose, path], { env, timeout: 900e3 });
  return path;
}

export function inBlender(model, view) {
  const path = scratchPath(".png");
  const script = inRepository("tests/interop/blender/render_model.py");
  run("blender", ["--background", "--factory-startup", "--python-exit-code", "1", "--python", script, "--", model, path, JSON.stringify(view)], { timeout: 900e3 });
  return path;
}

/** Plays a trial of a script in ../godot4, and returns the picture that it takes under this title. */
function pictureOfTrial(project, script, trial, job, title) {
  godotEnvironment.PICTURES = project.folder;
  project.play(script, trial, job, { window: true });
  return join(project.folder, `godot_${title}.png`);
}

export function inGodot(scene, view) {
  const project = new Project({ settings: `config_version=5\n[display]\nwindow/size/viewport_width=${view.size[0]}\nwindow/size/viewport_height=${view.size[1]}\n[rendering]\nanti_aliasing/quality/msaa_3d=2\n` });
  project.add("hoop", scene, ["--no-clips"]);
  return pictureOfTrial(project.import(), "window", "portrait", view, "portrait");
}

export function inGodotExamples() {
  const project = new Project({ kit: ["--examples"], settings: null }).import();
  return [
    pictureOfTrial(project, "court_example", "one_minute", {}, "court_dunk"),
    pictureOfTrial(project, "hole_example", "play_and_quit", {}, "hole_level_played"),
  ];
}
