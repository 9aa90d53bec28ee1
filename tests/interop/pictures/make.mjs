// Makes the pictures of docs/images and resources/thumbnails, or those that are named: see scripts/update-pictures.
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { shows, withPage } from "../support/chromium.mjs";
import { example, exportPage, exportScene, inRepository, run, scratchPath } from "../support/hoophole.mjs";
import { inBlender, inGodot, inGodotExamples, inRenderer, inWindow, saved } from "./cameras.mjs";

const hoopAloneIn = (name) => ({ version: 2, world: { backdrop: "studio" }, objects: example(name).objects.slice(0, 1) });
const hoopsAlone = () => ["arena", "streetball"].map(hoopAloneIn);

/** The export itself, read back as the model of a prop. */
function asExported(scene, args) {
  const model = exportScene(scene, ["--no-clips", "--no-colliders", ...args]);
  return { ...scene, objects: [{ type: "prop", params: { model, modelPivot: "file", fixed: true } }] };
}

function court() {
  const logo = scratchPath(".svg");
  writeFileSync(logo, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 0 8 10 0 4H10L2 10Z" fill="#C8102E"/></svg>');
  const scene = example("nba", ["--set", `Hoop.logo=${logo}`]);
  scene.objects.find(({ type }) => type === "hoop").params.logo = logo;
  scene.objects.push({ type: "hole", position: [-1.6, 0, 2.6], params: { radius: 1.1 } });
  return inRenderer(scene, { eye: [4.4, 3.6, 7], target: [-0.3, 1.6, 0], size: [1200, 640] });
}

function shotMap() {
  const path = scratchPath(".png");
  run("hoophole-cli", ["shotmap", saved(example("nba")), "-o", path]);
  return path;
}

async function inPlayer(name, play) {
  const path = scratchPath(".png");
  await withPage(exportPage(example(name), join(dirname(path), `${name}.html`)), { viewport: { width: 700, height: 440 } }, async (page) => {
    await play(page);
    await page.screenshot({ path });
  });
  return path;
}

async function player() {
  const arena = await inPlayer("arena", async (page) => {
    await shows(page, "#score", "0 of 0 throws scored");
    await page.keyboard.press("Space");
    await shows(page, "#score", "1 of 1 throws scored");
  });
  const city = await inPlayer("hole-city", async (page) => {
    await page.locator("#score", { hasText: "swallowed" }).waitFor();
    await page.keyboard.down("KeyW");
    await page.keyboard.down("KeyD");
    await page.locator("#score", { hasText: /^[1-9]/ }).waitFor();
  });
  return [arena, city];
}

function engines() {
  const view = { eye: [0.55, 3.15, 1.15], target: [0, 2.95, 0], size: [450, 338], fieldOfView: 40 };
  return hoopsAlone().map((scene) => [inRenderer(scene, view), inBlender(exportScene(scene, ["--no-clips"]), view), inGodot(scene, view)]);
}

function budgets() {
  const view = { eye: [1.7, 3, 2.9], target: [0, 3.2, -0.4], size: [375, 340] };
  return hoopsAlone().flatMap((scene) => [inRenderer(scene, view), inRenderer(asExported(scene, ["--triangles", "1500"]), view)]);
}

/** Each gives a picture, a row of pictures, or a list of rows. */
const pictures = {
  ...Object.fromEntries(["editor", "hole-city", "level", "rulebook", "hole-fit", "variants"].map((pose) => [pose, () => inWindow(pose)])),
  shots: () => ["arc", "strain"].map(inWindow),
  styles: () => ["Arena", "Street", "Park", "Barn"].map((style) => inWindow(`${style} style`)),
  hoops: () => [
    inRenderer(example("arena"), { eye: [0.95, 2.85, 1.55], target: [0, 3.12, -0.1], size: [750, 633] }),
    inRenderer(example("streetball"), { eye: [-0.95, 2.85, 1.55], target: [0, 3.12, -0.1], size: [750, 633] }),
  ],
  "shot-map": shotMap,
  godot: inGodotExamples,
  budgets,
  court,
  engines,
  player,
};

function compose(made, path) {
  const rows = Array.isArray(made[0]) ? made : [[made].flat()];
  run("convert", [...rows.flatMap((row) => ["(", ...row, "+append", ")"]), "-append", "-resize", "1500>", "-alpha", "off", "-strip", `PNG24:${path}`]);
}

const isWanted = (name) => process.argv.length === 2 || process.argv.includes(name);
for (const name of Object.keys(pictures).filter(isWanted)) {
  test(name, async () => compose(await pictures[name](), inRepository(`docs/images/${name}.png`)));
}
if (isWanted("thumbnails")) {
  for (const scene of readdirSync(inRepository("resources/scenes")).filter((name) => name !== "empty.json")) {
    const thumbnail = inRepository(`resources/thumbnails/${scene.replace(".json", ".png")}`);
    run("hoophole-cli", ["render", inRepository(`resources/scenes/${scene}`), "--size", "176x99", "-o", thumbnail]);
  }
}
