// Headless Chromium, with no network and with software WebGL.
import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { run } from "./hoophole.mjs";

const browser = await chromium.launch({
  executablePath: run("sh", ["-c", "command -v chromium"]).trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(() => browser.close());

/**
 * Plays a local page. It fails if the page logs a fault other than `expected`, or asks for anything but itself.
 * `before` runs in the page before its scripts. The other options are Playwright's, and by default skip the opening shot.
 */
export async function withPage(path, { before = () => {}, expected, ...options }, play) {
  const context = await browser.newContext({ viewport: { width: 800, height: 500 }, offline: true, reducedMotion: "reduce", ...options });
  await context.addInitScript(before);
  const page = await context.newPage();
  const faults = [];
  const address = pathToFileURL(path).href;
  page.setDefaultTimeout(120e3);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /error|warning/.test(message.type()) && ![/GPU stall/, expected].some((pattern) => pattern?.test(message.text())) && faults.push(message.text()));
  page.on("request", (request) => request.url() !== address && !/^(blob|data):/.test(request.url()) && faults.push(request.url()));
  try {
    await page.goto(address);
    await play(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 150, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

export async function keepPicture(page, name) {
  if (process.env.PICTURES) {
    await page.screenshot({ path: join(process.env.PICTURES, `web-${name}.png`) });
  }
}
