// The player page in Firefox: its picture, and real keys and clicks.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { withFirefox } from "./support/firefox.mjs";
import { example, exportPage } from "./support/hoophole.mjs";
import { assertLooksLike, installProbe } from "./support/page_probe.mjs";
import { render } from "./support/web.mjs";

test("Firefox draws a page as render does, and plays it", (t) =>
  withFirefox(async (send) => {
    const evaluate = (code) => send("WebDriver:ExecuteScript", { script: `return ${code};`, args: [], sandbox: null });
    const textOf = (selector) => evaluate(`document.querySelector("${selector}").textContent`);
    const act = (source, actions) => send("WebDriver:PerformActions", { actions: [{ id: source, type: source, actions }] });
    const click = (x, y) => act("pointer", [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    const open = async (scene) => {
      const path = exportPage(scene);
      writeFileSync(path, readFileSync(path, "utf8").replace("<body>", () => `<body><script>(${installProbe})()</script>`));
      await send("WebDriver:Navigate", { url: pathToFileURL(path).href });
      await send("WebDriver:FindElement", { using: "css selector", value: "body.playing, body.refused, #notice:not([hidden])" });
      assert.deepEqual([await textOf("#welcome"), await textOf("#message")], ["Loading...", ""]);
    };
    await send("WebDriver:SetWindowRect", { width: 640, height: 500 });

    const arena = example("arena", ["--set", "World.goalScores=1"]);
    await open(arena);
    const [width, height] = await evaluate("[innerWidth, innerHeight]");
    await assertLooksLike(t, evaluate, render(arena, { width, height }), "firefox-arena");
    await act("key", [{ type: "keyDown", value: "x" }, { type: "keyUp", value: "x" }]); // It ends the opening shot.
    await click(width >> 1, height >> 1);
    await evaluate("probe.play(2.5)");
    assert.deepEqual([await textOf("#score"), await textOf("#verdict")], ["1 of 1 throws scored", "You win"]);

    const hole = { name: "Hole", type: "hole", params: { control: "player", speed: 2 } };
    const yard = { world: { backdrop: "dusk" }, objects: [{ name: "Ground", type: "ground" }, hole, { name: "Crate", type: "prop", position: [3, 0.3, 0] }] };
    await open(yard);
    await assertLooksLike(t, evaluate, render(yard, { width, height }), "firefox-yard");
    await act("key", [{ type: "keyDown", value: "d" }]);
    await evaluate("probe.play(4)");
    assert.deepEqual([await textOf("#score"), await textOf("#message")], ["1 swallowed, 3 kg", ""]);
  }));
