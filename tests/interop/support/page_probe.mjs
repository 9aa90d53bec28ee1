// Watches the player page from inside any browser. `installProbe` runs there before the page's own scripts.
/* global window, document, Image, WebGL2RenderingContext */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

/** The page then draws a frame only when `probe.play` says so, and its time does not depend on the machine's speed. */
export function installProbe() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const { prototype: gl } = WebGL2RenderingContext;
  const { getUniformLocation, uniformMatrix4fv } = gl;
  const views = new WeakSet(); // Those of lit surfaces, and not of the shadow maps.
  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    if (name === "viewMatrix" && getUniformLocation.call(this, program, "sunlight")) {
      views.add(location);
    }
    return location;
  };
  gl.uniformMatrix4fv = function (location, transpose, m) {
    if (views.has(location)) {
      window.probe.eye = [0, 4, 8].map((at) => -(m[at] * m[12] + m[at + 1] * m[13] + m[at + 2] * m[14]));
    }
    uniformMatrix4fv.call(this, location, transpose, m);
  };
  const pixelsOf = (picture) => {
    const { width, height } = picture;
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, width, height);
  };
  window.probe = {
    /** Where the shaders were last told that the camera is. */
    eye: undefined,
    /** In frames of a quarter of a second, the longest that the page plays in full. With 0, it draws one of no length. */
    play(seconds) {
      for (let frame = 0; frame < Math.max(4 * seconds, 1); ++frame) {
        now += seconds > 0 ? 250 : 0;
        waiting.splice(0).forEach((callback) => callback(now));
      }
    },
    /** Draws a frame, and returns it as a PNG's address. */
    picture() {
      this.play(0);
      return document.querySelector("canvas").toDataURL();
    },
    /** Between two pictures, in levels of 255: the mean difference of a channel, and what the means of 99% of 16 x 16 tiles are within. */
    async difference(...addresses) {
      const pictures = addresses.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(pictures.map((picture) => picture.decode()));
      const [a, b] = pictures.map(pixelsOf);
      const tiles = [];
      let sum = 0;
      a.data.forEach((value, at) => {
        const [x, y] = [(at >> 2) % a.width, (at >> 2) / a.width];
        (tiles[(y >> 4) * Math.ceil(a.width / 16) + (x >> 4)] ??= [0, 0, 0, 0])[at & 3] += (value - b.data[at]) / 256;
        sum += Math.abs(value - b.data[at]);
      });
      const sorted = tiles.map((tile) => Math.max(...tile.map(Math.abs))).sort((first, second) => first - second);
      return { mean: sum / (3 * a.width * a.height), tiles: sorted[Math.floor(0.99 * sorted.length)] };
    },
  };
}

/** Compares the page's next frame with a PNG file. `evaluate` runs an expression in the page. */
export async function looksLike(t, evaluate, pngPath, name) {
  const [drawn, rendered] = [await evaluate("probe.picture()"), readFileSync(pngPath)];
  if (process.env.PICTURES) {
    writeFileSync(join(process.env.PICTURES, `web-${name}.png`), drawn.split(",")[1], "base64");
    writeFileSync(join(process.env.PICTURES, `web-${name}-render.png`), rendered);
  }
  const { mean, tiles } = await evaluate(`probe.difference("${drawn}", "data:image/png;base64,${rendered.toString("base64")}")`);
  t.diagnostic(`${name}: ${mean.toFixed(2)} levels on average, and 99% of tiles within ${tiles.toFixed(1)}`);
  // Only render has ambient occlusion, and blends glass before its tone map. Chromium's software driver also filters
  // the grain of a glossy floor differently from Mesa's, which render and Firefox use.
  return mean < 3 && tiles < 30;
}

export async function assertLooksLike(...comparison) {
  assert.ok(await looksLike(...comparison));
}
