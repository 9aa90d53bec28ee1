// What the player page says of files that it cannot play, and of browsers that cannot play it.
/* global window, HTMLCanvasElement, WebAssembly */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { drop, keepPicture, shows, withPage } from "./support/chromium.mjs";
import { example, exportPage, exportScene, inRepository, scratchPath } from "./support/hoophole.mjs";
import { installProbe } from "./support/page_probe.mjs";
import { barePlayer } from "./support/web.mjs";

const yard = { world: { backdrop: "dusk" }, objects: [{ name: "Ground", type: "ground" }, { name: "Hoop", type: "hoop", position: [0, 3.05, 0] }] };
const yardPage = exportPage(yard);
const glb = readFileSync(exportScene(example("fiba")));
const instanced = readFileSync(exportScene(example("hole-city", ["--set", "City.count=40"]), ["--instancing"]));
const jsonEnd = 20 + glb.readUInt32LE(12);
const json = JSON.parse(glb.subarray(20, jsonEnd));
const dataStart = jsonEnd + 8;

function file(suffix, bytes) {
  const path = scratchPath(suffix);
  writeFileSync(path, bytes);
  return path;
}

const filled = (value, from, to) => file(".glb", Buffer.from(glb).fill(value, from, to));
function filledView(value, index) {
  const { byteOffset = 0, byteLength } = json.bufferViews[index];
  return filled(value, dataStart + byteOffset, dataStart + byteOffset + byteLength);
}
const viewOf = (accessor) => json.accessors[accessor].bufferView;
const [primitive] = json.meshes[0].primitives;
const withExtras = (extras) => file(".gltf", JSON.stringify({ asset: { version: "2.0" }, extras }));

const badFiles = {
  "all its data zeroed": [filled(0, dataStart), "is damaged"],
  "its second half zeroed": [filled(0, (dataStart + glb.length) >> 1), "is damaged"],
  "zeroed positions": [filledView(0, viewOf(primitive.attributes.POSITION)), "is damaged"],
  "positions that are not numbers": [filledView(255, viewOf(primitive.attributes.POSITION)), "is damaged"],
  "zeroed normals": [filledView(0, viewOf(primitive.attributes.NORMAL)), "is damaged"],
  "zeroed indices": [filledView(0, viewOf(primitive.indices)), "is damaged"],
  "indices out of range": [filledView(255, viewOf(primitive.indices)), "is damaged"],
  "a zeroed skin": [filledView(0, viewOf(json.skins[0].inverseBindMatrices)), "is damaged"],
  "a zeroed picture": [filledView(0, json.images[0].bufferView), "is damaged"],
  "nothing but zeros": [filled(0, 0), "is damaged"],
  "no bytes": [file(".glb", ""), /is (damaged|incomplete)/],
  "a download that stopped": [file(".glb", glb.subarray(0, glb.length - 100)), "is incomplete"],
  "another program's model": [withExtras({}), "is a model with no level in it"],
  "a newer export": [withExtras({ hoophole: { world: { version: 999 } } }), "made by a newer Hoophole"],
  "a scene": [file(".json", JSON.stringify(yard)), "holds a scene's settings"],
  "a picture": [file(".png", "PNG"), "is not a level"],
  "an old instanced export": [file(".glb", Buffer.from(instanced.toString("latin1").replaceAll('"props":', '"other":'), "latin1")), "with instancing"],
};

test("a file that cannot be played gets plain words, which can be dismissed, and the level stays", (t) =>
  withPage(yardPage, { viewport: { width: 480, height: 300 }, before: installProbe, expected: /load texture|is NaN|have NaN/ }, async (page) => {
    await page.waitForSelector("body.playing");
    const picture = await page.evaluate("probe.picture()");
    for (const [at, [title, [path, words]]] of Object.entries(badFiles).entries()) {
      await t.test(title, async () => {
        await drop(page, [path]);
        await page.locator("#message, #name", { hasText: basename(path) }).waitFor();
        assert.notEqual(await page.title(), basename(path));
        assert.match(await page.textContent("#message"), new RegExp(words));
        assert.doesNotMatch(await page.textContent("#message"), /JSON |error|undefined|definition|node|buffer/);
        await (at % 2 === 0 ? page.click("#dismiss") : page.keyboard.press("Escape"));
        assert.ok(await page.isHidden("#notice"));
      });
    }
    assert.ok(picture === (await page.evaluate("probe.picture()")));
  }));

test("sound exports open, in each profile and with the options that change its meshes", () =>
  withPage(barePlayer, { before: installProbe }, async (page) => {
    await shows(page, "#welcome", "Open a");
    const exports = ["arcade", "classic-verlet", "empty", "park-level"].map((name) => [name, []]);
    exports.push(...["godot", "unity", "unreal"].map((profile) => ["default", ["--profile", profile]]), ["default", ["--atlas", "--merge", "--lods", "2"]]);
    for (const [name, args] of exports) {
      const path = exportScene(example(name), args);
      await drop(page, [path]);
      await page.locator("#message, #name", { hasText: basename(path) }).waitFor();
      assert.equal(await page.title(), basename(path), `${name} ${args}`);
    }
  }));

test("a page whose own level is damaged says so", () =>
  withPage(file(".html", readFileSync(yardPage, "utf8").replace(/(data-name="[^"]*">)..../, "$1!!!!")), { before: installProbe }, async (page) => {
    await shows(page, "#message", "is damaged");
    await shows(page, "#welcome", "Open a");
  }));

const oldest = Object.entries(JSON.parse(readFileSync(inRepository("runtime/web/browsers.json")))).map((browser) => browser.join(" "));
const lacks = {
  WebGL: [() => (HTMLCanvasElement.prototype.getContext = () => null), /no 3D graphics \(WebGL 2\)/],
  WebAssembly: [() => delete window.WebAssembly, new RegExp(`WebAssembly is missing.*${oldest.join(".*")}`)],
  SIMD: [() => (WebAssembly.validate = () => false), new RegExp(`too old.*SIMD.*${oldest.join(".*")}`)],
  DecompressionStream: [() => delete window.DecompressionStream, new RegExp(`too old.*${oldest.join(".*")}`)],
};
for (const [feature, [before, words]] of Object.entries(lacks)) {
  test(`a browser without ${feature} is told so, and is not asked for a file`, () =>
    withPage(barePlayer, { before }, async (page) => {
      await shows(page, "#welcome", words);
      assert.ok(await page.isHidden("#open"));
      await keepPicture(page, `no-${feature}`);
    }));
}

test("the manual states the same oldest browsers", () => {
  const manual = readFileSync(inRepository("docs/engines/web.md"), "utf8");
  assert.deepEqual(oldest.filter((browser) => !manual.includes(browser)), []);
});
