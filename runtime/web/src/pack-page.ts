#!/usr/bin/env node
// The command hoophole-page, which packs an export and the player into one file.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import process from "node:process";
import { World } from "./world.js";

const [input, output, ...others] = process.argv.slice(2);
if (!input || !output?.toLowerCase().endsWith(".html") || others.length > 0) {
  console.error("Usage: hoophole-page EXPORT.glb PAGE.html");
  process.exit(2);
}
try {
  const bytes = readFileSync(input);
  (await World.load(bytes)).free();
  const name = encodeURIComponent(parse(input).name);
  const embedded = `<script id="export" type="application/octet-stream" data-name="${name}">${bytes.toString("base64")}</script>`;
  writeFileSync(output, readFileSync(new URL("../player.html", import.meta.url), "utf8").replace("<!--export-->", () => embedded));
} catch (error) {
  console.error(`${input}: ${(error as Error).message}`);
  process.exit(1);
}
