import { whyUnplayable } from "./faults.js";
import { element, show, showLevel, showMessage } from "./hud.js";
import type { Input } from "./input.js";
import { Level, type ModeName } from "./level.js";
import type { Help, Mode } from "./mode.js";
import { OpeningShot } from "./opening-shot.js";
import type { Stage } from "./stage.js";

export const modeNames = ["throw", "steer"] as const;

const helpToLook: Help = { mouse: "Drag to look round.", touch: "Drag to look round." };
/** A slower frame moves the camera and the aim only this far. */
const longestFrame = 0.25;

/** Something to play. `isExport` is false for a file whose name is not that of a glTF. */
export interface Source {
  name: string;
  isExport: boolean;
  bytes: Promise<ArrayBuffer>;
}

/** Plays one level at a time. */
export class Player {
  readonly #stage: Stage;
  readonly #input: Input;
  readonly #isTouchScreen = matchMedia("(pointer: coarse)");
  #level: Level | undefined;
  #mode: Mode | undefined;
  #modeName: ModeName | undefined;
  /** The level waits until this is over. */
  #opening: OpeningShot | undefined;
  #lastFrame: number | undefined;

  constructor(stage: Stage, input: Input) {
    [this.#stage, this.#input] = [stage, input];
    input.onPress = () => {
      if (this.#opening) {
        this.#skipOpening();
        input.cancelTap(); // It was aimed in another view.
      } else if (this.#isTouchScreen.matches) {
        show("#help", ""); // It has been read, and the screen is small.
      }
    };
    input.onTap = (point) => this.#mode?.tap?.(point);
    input.onSecondDrag = (pixels) => this.#mode?.secondDrag?.(pixels);
    input.onKey = (code) => {
      if (code === "KeyR") {
        this.restart();
      }
      this.#mode?.press?.(code);
    };
    requestAnimationFrame(this.#frame);
  }

  /** If it cannot be played, the page says why and keeps the level that it has. */
  async open(source: Source): Promise<void> {
    const level = await this.#load(source);
    if (level) {
      this.choose(level.firstMode);
      if (this.#mode && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        this.#opening = new OpeningShot(this.#stage.rig, level.overview.viewpoint(this.#stage.rig.aspect));
      }
      document.title = source.name;
      document.body.classList.add("playing");
      element("#restart", HTMLElement).hidden = false;
      show("#name", source.name);
      showMessage(level.live.warnings.join(" "));
    }
  }

  restart(): void {
    this.#level?.restart();
    this.#enter(this.#modeName ?? "throw");
  }

  choose(modeName: ModeName): void {
    this.#enter(modeName);
    show("#help", (this.#mode?.help ?? helpToLook)[this.#isTouchScreen.matches ? "touch" : "mouse"]);
    for (const name of modeNames) {
      const button = element(`#${name}`, HTMLElement);
      button.hidden = this.#level?.modes.size !== modeNames.length;
      button.setAttribute("aria-pressed", String(name === modeName));
    }
  }

  async #load(source: Source): Promise<Level | undefined> {
    let level;
    try {
      level = await Level.open(await source.bytes, this.#stage, this.#input);
    } catch (error) {
      console.info(error); // The details are for a developer.
      showMessage(whyUnplayable(source.name, error, source.isExport));
      return undefined;
    }
    this.#mode?.leave();
    this.#level?.close();
    [this.#level, this.#mode, this.#opening, this.#lastFrame] = [level, undefined, undefined, undefined];
    level.enter();
    return level;
  }

  #enter(modeName: ModeName): void {
    this.#opening = undefined;
    this.#mode?.leave();
    this.#mode = this.#level?.modes.get(modeName);
    this.#modeName = modeName;
    this.#stage.rig.useUsualControls();
    this.#mode?.enter();
  }

  #skipOpening(): void {
    this.#opening?.advance(Infinity);
    this.#opening = undefined;
  }

  readonly #frame = (milliseconds: number): void => {
    const seconds = Math.max(milliseconds - (this.#lastFrame ?? milliseconds), 0) / 1000;
    this.#lastFrame = milliseconds;
    if (this.#opening?.advance(Math.min(seconds, longestFrame))) {
      this.#opening = undefined;
    }
    const events = this.#level?.live.update(this.#opening ? 0 : seconds) ?? [];
    show("#score", this.#opening ? "" : (this.#mode?.update(Math.min(seconds, longestFrame), events) ?? ""));
    if (this.#level) {
      showLevel(this.#level.live.world.level);
      this.#stage.surfaces.showWells(this.#level.wells(), this.#stage.rig.orbit.target);
    }
    this.#stage.render();
    requestAnimationFrame(this.#frame);
  };
}
