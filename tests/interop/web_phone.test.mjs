// The player page on small touch screens, upright and on their sides.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { drop, keepPicture, shows, withPage } from "./support/chromium.mjs";
import { example, exportPage, scratchPath } from "./support/hoophole.mjs";
import { installProbe } from "./support/page_probe.mjs";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true, before: installProbe });
const play = (page, seconds) => page.evaluate(`probe.play(${seconds})`);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The box of each visible element that matches, by its id. */
const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => Object.fromEntries(all.filter((one) => one.checkVisibility()).map((one) => [one.id, one.getBoundingClientRect().toJSON()])));

const everyRule = exportPage({ ...example("default"), world: { timeLimit: 1, goalShare: 0.99, goalScores: 10 } }, scratchPath(" a level with a long name, to be cut short.html"));
const notes = scratchPath(" some notes that are not a level at all.txt");
writeFileSync(notes, "Hello");

for (const [width, height] of [[320, 568], [390, 844], [568, 320], [844, 390]]) {
  test(`at ${width} x ${height}, the buttons are large and keep still, and nothing covers anything`, () =>
    withPage(everyRule, phone(width, height), async (page) => {
      await page.waitForSelector("body.playing");
      const buttons = await boxesOf(page, "nav button");
      assert.deepEqual(Object.keys(buttons), ["throw", "steer", "restart", "open"]);
      const check = async (name) => {
        await play(page, 0);
        await keepPicture(page, `phone-${width}-${name}`);
        assert.deepEqual(await boxesOf(page, "nav button"), buttons, name);
        for (const [id, box] of Object.entries(await boxesOf(page, "button"))) {
          assert.ok(box.width >= 44 && box.height >= 44, id);
        }
        const panels = Object.entries(await boxesOf(page, "nav button, #status, #notice, #banner, #help"));
        for (const [id, box] of panels) {
          assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${name}: ${id} is on the screen`);
          assert.deepEqual(panels.filter(([other, its]) => other !== id && overlap(box, its)), [], `${name}: ${id}`);
        }
      };
      for (const mode of ["throw", "steer"]) {
        await page.$eval(`#${mode}`, (button) => button.click());
        await check(mode);
        assert.doesNotMatch(await page.textContent("#help"), /key|space|mouse|click|WASD/i);
        assert.ok((await boxesOf(page, "#help")).help.bottom < height / (height > width ? 3 : 2));
        await page.touchscreen.tap(width / 2, 0.8 * height);
        assert.ok(await page.isHidden("#help"));
      }
      await play(page, 1.25);
      await drop(page, [notes]);
      await shows(page, "#message", "is not a level");
      assert.ok(await page.isVisible("#again"));
      await check("lost");
    }));
}

test("a second finger turns the view, and neither it nor its lifting stops the steering", () => {
  const objects = [{ name: "Ground", type: "ground", params: { size: 100 } }, { name: "Hole", type: "hole", params: { control: "player", speed: 2 } }];
  return withPage(exportPage({ objects }), phone(240, 400), async (page) => {
    await page.waitForSelector("body.playing");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const eye = (seconds) => page.evaluate(`probe.play(${seconds}), probe.eye`);
    const [right, left] = [{ id: 0, x: 220, y: 200 }, { id: 1, x: 20, y: 200 }];
    const speedAfter = async (...event) => {
      await touch(...event);
      const [[from], [to]] = [await eye(1), await eye(0.5)];
      return Math.round((to - from) / 0.5) + 0;
    };
    await eye(0);
    assert.equal(await speedAfter("touchStart", right), 2);
    assert.equal(await speedAfter("touchStart", right, left), 2);
    assert.equal(await speedAfter("touchEnd", left), 2);
    await touch("touchStart", right, left);
    assert.equal(await speedAfter("touchEnd", right), -2, "the finger that is left takes over");
    await touch("touchStart", left, right);
    const [, before] = await eye(0);
    await touch("touchMove", left, { ...right, y: 170 });
    await page.waitForFunction(`probe.play(0), probe.eye[1] < ${before - 1}`, undefined, { polling: 200 });
    assert.equal(await speedAfter("touchEnd"), 0);
  });
});
