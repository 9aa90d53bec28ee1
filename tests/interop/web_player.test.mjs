// The player page in Chromium, offline, with real input.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drop, keepPicture, shows, withPage } from "./support/chromium.mjs";
import { example, exportPage, exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { installProbe } from "./support/page_probe.mjs";
import { barePlayer, game } from "./support/web.mjs";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const probed = { viewport: { width: 400, height: 250 }, before: installProbe };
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

test("the bare player opens what is dropped on it or chosen, and plays on when a file is bad", () =>
  withPage(barePlayer, probed, async (page) => {
    const scoreAfter = (seconds) => page.evaluate(`probe.play(${seconds})`).then(() => page.textContent("#score"));
    await shows(page, "#welcome", "Open a");
    const model = exportScene(example("default"));
    await drop(page, [model.replace(".glb", ".params.json"), model]);
    await shows(page, "#name", ".glb");
    assert.equal(await scoreAfter(0), "0 of 0 throws scored");
    const broken = scratchPath(".glb");
    writeFileSync(broken, readFileSync(model).subarray(0, 5000));
    await drop(page, [broken]);
    await shows(page, "#message", "is incomplete");
    await page.click("#steer");
    assert.match(await scoreAfter(1.5), /[1-9] swallowed/);

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
    await chooser.setFiles(exportScene(example("hole-city"), [], scratchPath(".gltf")));
    await shows(page, "#name", ".gltf");
    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("ArrowLeft"); // Off its street, which the city keeps clear.
    assert.match(await scoreAfter(2.5), /[1-9]\d* swallowed/);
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

const eyeAfter = (page, seconds = 0) => page.evaluate(`probe.play(${seconds}), probe.eye`);

test("the level waits for the opening shot, which ends by itself or at a click that throws nothing", async () => {
  const timed = exportPage({ ...court, world: { timeLimit: 30 } });
  const ends = [];
  for (const skips of [false, true]) {
    await withPage(timed, { ...probed, reducedMotion: "no-preference" }, async (page) => {
      await page.waitForSelector("body.playing");
      const first = await eyeAfter(page);
      await (skips ? page.mouse.click(200, 125) : page.evaluate("probe.play(2.25)"));
      ends.push(await eyeAfter(page));
      assert.notDeepEqual(ends.at(-1), first);
      assert.deepEqual([await page.textContent("#score"), await page.textContent("#progress")], ["0 of 0 throws scored", "Time left 0:30"]);
    });
  }
  ends[0].forEach((value, axis) => assert.ok(Math.abs(value - ends[1][axis]) < 1e-4));
});

const lifted = (scene, rise) => ({ objects: scene.objects.map(({ position: [x, y, z] = [0, 0, 0], ...rest }) => ({ ...rest, position: [x, y + rise, z] })) });
const terrace = { objects: [...lifted(yard, 4).objects, { name: "Below", type: "ground", params: { size: 200 } }] };
const floors = { "a court": [court, 0, "left"], "a sunken yard": [lifted(yard, -6), -6, "right"], "a terrace": [terrace, 4, "right"] };
for (const [title, [scene, floor, button]] of Object.entries(floors)) {
  test(`no orbit, zoom or pan takes the camera under ${title}`, () =>
    withPage(exportPage(scene), probed, async (page) => {
      await page.waitForSelector("body.playing");
      const drag = async (button, rise) => {
        await page.mouse.move(200, 130);
        await page.mouse.down({ button });
        await page.mouse.move(200, 130 - rise, { steps: 3 });
        await page.mouse.up({ button });
      };
      const heights = [(await eyeAfter(page))[1]];
      for (const move of [() => drag(button, 110), () => page.mouse.wheel(0, 2000), () => drag("right", 120), () => drag(button, 110), () => page.mouse.wheel(0, -9000)]) {
        await move();
        heights.push((await eyeAfter(page, 0.25))[1]);
      }
      assert.ok(heights[1] < heights[0] - 1 && heights.every((height) => height > floor + 0.03), heights.join());
    }));
}
