// What the page says when something is wrong, in a player's words.
import { HoopholeError } from "../index.js";

const exportAgain = "Export it from Hoophole again, or ask for a new copy.";

export const noWebGl =
  "This page cannot draw, because the browser has no 3D graphics (WebGL 2). Turn on hardware acceleration in its settings, or use another browser.";
export const graphicsLost = "The browser has taken away this page's 3D graphics. If they do not come back, reload the page.";
export const stopped = "The game has stopped because of a fault in the player. Reload the page to start again.";

/** A file that cannot be played. Its message follows the file's name. */
export class UnplayableError extends Error {}

export const damaged = `is damaged. ${exportAgain}`;
export const instanced = `was exported with instancing by an older Hoophole, and cannot be played. ${exportAgain}`;

function causeOf(name: string, error: unknown): string {
  if (error instanceof UnplayableError) {
    return error.message;
  }
  if (error instanceof DOMException) {
    return "cannot be read. It may be a folder, or it may have been moved.";
  }
  const { code, message } = error instanceof HoopholeError ? error : { code: undefined, message: "" };
  if (code === "newer-file") {
    return "was made by a newer Hoophole than this page. Open it in a newer player.";
  }
  if (code === "out-of-memory") {
    return "is too large for this device's memory.";
  }
  if (/\.json$/i.test(name)) {
    return "holds a scene's settings, and not its level. Open a .glb or .gltf file that Hoophole has exported.";
  }
  if (message.includes("cut off")) {
    return `is incomplete: its end is missing. ${exportAgain}`;
  }
  if (message.includes("no world definition")) {
    return "is a model with no level in it. Open one that Hoophole has exported, and that no other program has saved since.";
  }
  return damaged;
}

/** `isExport` is false for a file whose name is not that of a glTF. */
export function whyUnplayable(name: string, error: unknown, isExport: boolean): string {
  const isOtherKind = !isExport && !(error instanceof DOMException) && !/\.json$/i.test(name);
  return `“${name}” ${isOtherKind ? "is not a level. Open a .glb or .gltf file that Hoophole has exported." : causeOf(name, error)}`;
}
