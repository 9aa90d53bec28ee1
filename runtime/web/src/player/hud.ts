// The page's buttons and text.
import type { LevelState } from "../index.js";
import { progressOf, reasonOf } from "./scoreboard.js";

export function element<Type extends HTMLElement>(selector: string, type: new () => Type): Type {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

export function show(selector: string, text: string): void {
  const target = element(selector, HTMLElement);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

export function onClick(selector: string, act: () => void): void {
  const button = element(selector, HTMLButtonElement);
  button.addEventListener("click", () => {
    button.blur(); // Space is for throwing.
    act();
  });
}

/** It stays until the user dismisses it. An empty one takes it away. */
export function showMessage(text: string): void {
  element("#notice", HTMLElement).hidden = text === "";
  show("#message", text);
}

/** Replaces the whole page with the reason why it cannot be played in this browser. */
export function refuse(reason: string): void {
  document.body.className = "refused";
  show("#welcome", reason);
}

export function showLevel(level: LevelState): void {
  show("#progress", progressOf(level));
  const banner = element("#banner", HTMLElement);
  if (banner.dataset.outcome !== level.outcome) {
    banner.dataset.outcome = level.outcome;
    banner.hidden = level.outcome === "playing";
    show("#verdict", { playing: "", won: "You win", lost: "You lose" }[level.outcome]);
    show("#reason", banner.hidden ? "" : reasonOf(level));
  }
}
