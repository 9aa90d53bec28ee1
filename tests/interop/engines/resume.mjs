// What tests/runtime/resume.c does, with the web package.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { World } from "../../../build/web/package/dist/index.js";

const [level, state, next] = process.argv.slice(2);
const world = await World.load(readFileSync(level));
world.restore(readFileSync(state));
for (let step = 0; step < 12; ++step) world.step();
writeFileSync(next, world.save());
