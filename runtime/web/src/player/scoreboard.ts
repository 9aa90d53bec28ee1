// The words for how a level stands.
import type { LevelState } from "../index.js";

/** Sums of steps and of masses are rounded. */
const slack = 1e-6;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** To a tenth, and rounded down, so that a goal never looks met before it is. */
function percent(share: number): string {
  return `${Math.floor(1000 * share + slack) / 10}%`;
}

/** One line for each of the level's rules. */
export function progressOf({ time, timeLimit, shareEaten, goalShare, scores, goalScores }: LevelState): string {
  const lines = [
    timeLimit > 0 && `Time left ${clock(Math.max(0, Math.ceil(timeLimit - time - slack)))}`,
    goalShare > 0 && `Eaten ${percent(shareEaten)} of ${percent(goalShare)}`,
    goalScores > 0 && `Baskets ${scores} of ${goalScores}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Why a level that is over was won or lost. */
export function reasonOf({ outcome, time, timeLimit, goalShare, goalScores }: LevelState): string {
  if (goalShare === 0 && goalScores === 0) {
    return outcome === "won" ? "The time is up, and no rival ate more." : "The time is up, and a rival ate more.";
  }
  if (outcome === "won") {
    return `You met the goal in ${time.toFixed(1)} s.`;
  }
  return timeLimit > 0 && time + slack >= timeLimit ? "The time is up." : "Too little is left to eat.";
}
