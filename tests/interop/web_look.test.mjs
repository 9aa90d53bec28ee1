// The page against `hoophole-cli render`, pixel by pixel.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { drop, shows, withPage } from "./support/chromium.mjs";
import { example, exportPage, exportScene, run, scratchPath } from "./support/hoophole.mjs";
import { assertLooksLike, installProbe, looksLike } from "./support/page_probe.mjs";
import { barePlayer, game, render } from "./support/web.mjs";

const viewport = { width: 640, height: 400 };
const options = { viewport, before: installProbe, reducedMotion: "no-preference" };
const lit = (name, world) => example(name, Object.entries(world).flatMap(([key, value]) => ["--set", `World.${key}=${value}`]));

const scenes = {
  day: example("default"),
  dusk: example("streetball"),
  arena: example("arena"),
  studio: lit("fiba", { backdrop: "studio" }),
  "low-sun-in-view": lit("fiba", { sunHeading: -150, sunHeight: 3, sunStrength: 2 }),
  "dark-dusk": lit("default", { backdrop: "dusk", sunHeading: 100, sunHeight: 60, sunStrength: 0.4, exposure: -1.5 }),
  "bright-arena": lit("fiba", { backdrop: "arena", sunHeading: 70, sunHeight: 25, exposure: 1 }),
  city: example("hole-city"),
};

test("the bare player opens each export in the view and the light that render gives it", (t) =>
  withPage(barePlayer, options, async (page) => {
    await shows(page, "#welcome", "Open a");
    for (const [name, scene] of Object.entries(scenes)) {
      await t.test(name, async (t) => {
        const model = exportScene(scene);
        await drop(page, [model]);
        await shows(page, "#name", basename(model));
        await assertLooksLike(t, (code) => page.evaluate(code), render(scene, viewport), name);
      });
    }
  }));

test("the comparison notices a small change of the light", (t) =>
  withPage(exportPage(scenes.day), options, async (page) => {
    await page.waitForSelector("body.playing");
    for (const change of [{ exposure: 0.2 }, { sunStrength: 0.8 }, { sunHeading: -60 }, { sunHeight: 40 }]) {
      assert.ok(!(await looksLike(t, (code) => page.evaluate(code), render(lit("default", change), viewport), `other-${Object.keys(change)}`)));
    }
  }));

test("a page from either command opens in that view and light too, on an upright screen", async (t) => {
  const upright = { width: 320, height: 560 };
  const pages = { command: exportPage(scenes.dusk), package: scratchPath(".html") };
  run(join(game, "node_modules/.bin/hoophole-page"), [exportScene(scenes.dusk), pages.package]);
  for (const [name, path] of Object.entries(pages)) {
    await withPage(path, { ...options, viewport: upright }, async (page) => {
      await page.waitForSelector("body.playing");
      await assertLooksLike(t, (code) => page.evaluate(code), render(scenes.dusk, upright), name);
    });
  }
});

test("from the thrower's place, an arena's glass and stands look as render draws them", (t) =>
  withPage(exportPage(scenes.arena), { ...options, reducedMotion: "reduce" }, async (page) => {
    await page.waitForSelector("body.playing");
    const { position: [, height], params: { rimRadius } } = scenes.arena.objects[0];
    const eye = [1.15, -0.25, 7.5].map((offset, axis) => (offset * rimRadius) / 0.23 + (axis === 1 ? height : 0));
    await assertLooksLike(t, (code) => page.evaluate(code), render(scenes.arena, viewport, ["--eye", eye.join(), "--target", `0,${height},0`]), "thrower");
  }));
