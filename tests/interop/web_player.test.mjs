// The player page in Chromium, offline, with real input.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { keepPicture, withPage } from "./support/chromium.mjs";
import { example, exportPage, exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { game } from "./support/web.mjs";

const player = join(game, "node_modules/hoophole/player.html");
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const court = example("fiba");
// Its opening shot would meet the player's balls, or not, by the browser's timing.
court.objects.find(({ type }) => type === "ball").params.velocity = [0, 0, 0];
const yard = {
  objects: [
    { name: "Ground", type: "ground" },
    { name: "Hole", type: "hole", params: { control: "player", speed: 2 } },
    { name: "Crate", type: "prop", position: [3, 0.3, 0] },
  ],
};
const [courtPage, yardPage] = [exportPage(court), exportPage(yard)];

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

test("a click on the ring scores, so does Space, and a throw that is aimed aside misses", () =>
  withPage(courtPage, {}, async (page) => {
    await shows(page, "#score", "0 of 0");
    await page.mouse.click(400, 250);
    await shows(page, "#score", "1 of 1");
    await keepPicture(page, "basket");
    await page.mouse.click(600, 250);
    await page.keyboard.press("KeyA");
    await page.keyboard.press("Space");
    await shows(page, "#score", "1 of 3");
    await page.mouse.click(400, 250);
    await shows(page, "#score", "2 of 4");
    await page.keyboard.press("KeyR");
    await shows(page, "#score", "0 of 0");
    await page.keyboard.press("Space");
    await shows(page, "#score", "1 of 1");
  }));

test("a tap on a phone scores", () =>
  withPage(courtPage, phone, async (page) => {
    await shows(page, "#score", "0 of 0");
    await page.touchscreen.tap(180, 320);
    await shows(page, "#score", "1 of 1");
    await keepPicture(page, "phone");
  }));

const steering = {
  keys: [{}, (page) => page.keyboard.down("KeyD")],
  mouse: [{}, (page) => page.mouse.move(500, 250).then(() => page.mouse.down())],
  touch: [phone, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 320 }] });
  }],
};
for (const [name, [options, steer]] of Object.entries(steering)) {
  test(`a hole that is steered by ${name} swallows a crate`, () =>
    withPage(yardPage, options, async (page) => {
      await shows(page, "#score", "0 swallowed");
      await keepPicture(page, `${name}-before`);
      await steer(page);
      await shows(page, "#score", "1 swallowed, 3 kg");
      await keepPicture(page, `${name}-after`);
    }));
}

test("the bare player opens what is dropped on it, and keeps its level when a file is bad", () =>
  withPage(player, {}, async (page) => {
    const model = exportScene(example("default"));
    await drop(page, [model.replace(".glb", ".params.json"), model]);
    await shows(page, "#score", "0 of 0");
    await keepPicture(page, "default");
    const broken = scratchPath(".glb");
    writeFileSync(broken, readFileSync(model).subarray(0, 5000));
    await drop(page, [broken]);
    await shows(page, "#message", /Cannot open .*cut off/);
    await page.click("#steer");
    await shows(page, "#score", /[1-9] swallowed/);

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
    await chooser.setFiles(exportScene(example("hole-city"), [], scratchPath(".gltf")));
    await shows(page, "#name", ".gltf");
    await page.keyboard.down("ArrowUp");
    await shows(page, "#score", /[1-9]\d* swallowed/);
    await keepPicture(page, "city");
  }));

test("both commands write one file, in which the name stays text", async () => {
  const name = `<b>"Zoë's" $& 篮`;
  const folder = scratchPath("");
  mkdirSync(folder);
  const pages = [exportPage(yard, join(folder, `${name}.html`)), scratchPath(".html")];
  assert.deepEqual(readdirSync(folder), [`${name}.html`]);
  run(join(game, "node_modules/.bin/hoophole-page"), [exportScene(yard, [], join(folder, `${name}.glb`)), pages[1]]);
  for (const path of pages) {
    await withPage(path, {}, async (page) => {
      await shows(page, "#score", "0 swallowed");
      assert.deepEqual([await page.textContent("#name"), await page.title()], [name, name]);
    });
  }
});
