// The published schema, in a validator that is not ours.
import Ajv from "ajv";
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { URL } from "node:url";
import { simulate } from "./support/hoophole.mjs";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const accepts = new Ajv({ strictKeywords: true }).compile(read("../../docs/scene.schema.json"));

test("it accepts the examples, and files as they are saved", () => {
  const examples = readdirSync(new URL("../../resources/scenes", import.meta.url));
  for (const path of ["../scenes/saved/every-parameter.json", ...examples.map((name) => `../../resources/scenes/${name}`)]) {
    assert.ok(accepts(read(path)), `${path}: ${JSON.stringify(accepts.errors)}`);
  }
  const pointing = { $schema: "scene.schema.json", objects: [] };
  assert.ok(accepts(pointing));
  simulate(pointing, 0);
});

test("it refuses what the reader refuses", () => {
  for (const object of [
    { type: "hop" },
    { name: "world", type: "hoop" },
    { type: "hoop", position: [0, 1] },
    { type: "hoop", params: { radius: 1 } },
    { type: "hoop", params: { rimRadius: 6 } },
    { type: "hoop", params: { netRows: 2.5 } },
    { type: "hoop", params: { rimColor: [255, 90, 0] } },
    { type: "hole", params: { path: [[1, 2, 3]] } },
    { type: "court", params: { rulebook: "fifa" } },
  ]) {
    assert.ok(!accepts({ objects: [object] }), JSON.stringify(object));
    assert.throws(() => simulate({ objects: [object] }, 0));
  }
});
