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

/** Plays a local page. It fails if the page logs a fault, or asks for anything but itself. */
export async function withPage(path, options, play) {
  const context = await browser.newContext({ viewport: { width: 800, height: 500 }, offline: true, ...options });
  const page = await context.newPage();
  const faults = [];
  const address = pathToFileURL(path).href;
  page.setDefaultTimeout(120e3);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /error|warning/.test(message.type()) && !/GPU stall/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url() !== address && !/^(blob|data):/.test(request.url()) && faults.push(request.url()));
  try {
    await page.goto(address);
    await play(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export async function keepPicture(page, name) {
  if (process.env.PICTURES) {
    await page.screenshot({ path: join(process.env.PICTURES, `web-${name}.png`) });
  }
}
