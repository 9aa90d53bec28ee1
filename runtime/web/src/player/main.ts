// The player page: its buttons, its files and its frames.
import type { LevelState } from "../index.js";
import { Input } from "./input.js";
import { Level, type ModeName } from "./level.js";
import type { Mode } from "./mode.js";
import { progressOf, reasonOf } from "./scoreboard.js";
import { Stage } from "./stage.js";

const modeNames = ["throw", "steer"] as const;

function element<Type extends HTMLElement>(selector: string, type: new () => Type): Type {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

function show(selector: string, text: string): void {
  const target = element(selector, HTMLElement);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

function onClick(selector: string, act: () => void): void {
  const button = element(selector, HTMLButtonElement);
  button.addEventListener("click", () => {
    button.blur(); // Space is for throwing.
    act();
  });
}

function showLevel(level: LevelState): void {
  show("#progress", progressOf(level));
  const banner = element("#banner", HTMLElement);
  if (banner.dataset.outcome !== level.outcome) {
    banner.dataset.outcome = level.outcome;
    banner.hidden = level.outcome === "playing";
    show("#verdict", { playing: "", won: "You win", lost: "You lose" }[level.outcome]);
    show("#reason", banner.hidden ? "" : reasonOf(level));
  }
}

class Player {
  readonly #stage: Stage;
  readonly #input: Input;
  #source: { name: string; bytes: ArrayBuffer } | undefined;
  #level: Level | undefined;
  #mode: Mode | undefined;
  #modeName: ModeName | undefined;
  #lastFrame = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#stage = new Stage(canvas);
    this.#input = new Input(canvas);
    this.#input.onTap = (point) => this.#mode?.tap?.(point);
    this.#input.onKey = (code) => {
      if (code === "KeyR") {
        this.restart();
      }
      this.#mode?.press?.(code);
    };
    requestAnimationFrame(this.#frame);
  }

  /** If it cannot be played, the page says why and keeps the level that it has. */
  async open(name: string, read: Promise<ArrayBuffer>, modeName?: ModeName): Promise<void> {
    try {
      const bytes = await read;
      const level = await Level.open(bytes, this.#stage, this.#input);
      this.#mode?.leave();
      this.#level?.close();
      [this.#level, this.#mode, this.#source, this.#lastFrame] = [level, undefined, { name, bytes }, 0];
      this.choose(modeName ?? level.firstMode);
      document.title = name;
      document.body.classList.add("playing");
      element("#restart", HTMLElement).hidden = false;
      show("#name", name);
      show("#message", level.live.warnings.join(" "));
    } catch (error) {
      show("#message", `Cannot open ${name}: ${(error as Error).message}.`);
    }
  }

  restart(): void {
    if (this.#source) {
      void this.open(this.#source.name, Promise.resolve(this.#source.bytes), this.#modeName);
    }
  }

  choose(modeName: ModeName): void {
    this.#mode?.leave();
    this.#mode = this.#level?.modes.get(modeName);
    this.#modeName = modeName;
    this.#mode?.enter();
    show("#help", this.#mode?.help ?? "Drag to look round.");
    for (const name of modeNames) {
      const button = element(`#${name}`, HTMLElement);
      button.hidden = this.#level?.modes.size !== modeNames.length;
      button.setAttribute("aria-pressed", String(name === modeName));
    }
  }

  readonly #frame = (milliseconds: number): void => {
    const seconds = this.#lastFrame > 0 ? (milliseconds - this.#lastFrame) / 1000 : 0;
    this.#lastFrame = milliseconds;
    const events = this.#level?.live.update(seconds) ?? [];
    show("#score", this.#mode?.update(Math.min(seconds, 0.25), events) ?? "");
    if (this.#level) {
      showLevel(this.#level.live.world.level);
    }
    this.#stage.render();
    requestAnimationFrame(this.#frame);
  };
}

function start(): void {
  const player = new Player(element("canvas", HTMLCanvasElement));
  const chooser = element("#file", HTMLInputElement);
  const openFrom = (files: FileList | null | undefined): void => {
    // An export comes with its parameter file, and people drop both.
    const file = [...(files ?? [])].find(({ name }) => /\.(glb|gltf)$/i.test(name)) ?? files?.[0];
    if (file) {
      void player.open(file.name, file.arrayBuffer());
    }
  };
  for (const name of modeNames) {
    onClick(`#${name}`, player.choose.bind(player, name));
  }
  onClick("#restart", player.restart.bind(player));
  onClick("#again", player.restart.bind(player));
  onClick("#open", chooser.click.bind(chooser));
  chooser.addEventListener("change", () => {
    openFrom(chooser.files);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFrom(event.dataTransfer?.files);
  });
  const embedded = document.getElementById("export");
  if (embedded) {
    show("#welcome", "Loading...");
    const bytes = Uint8Array.from(atob(embedded.textContent), (letter) => letter.charCodeAt(0));
    void player.open(decodeURIComponent(embedded.dataset.name ?? ""), Promise.resolve(bytes.buffer));
  }
}

addEventListener("error", ({ message }) => {
  show("#message", `The player has stopped: ${message}`);
});
start();
