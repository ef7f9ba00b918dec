// Where the coach plugs in. It is fetched after the board is playable, and starts to think at the first peg.

import { coachTakes } from "../coach/takes.js";
import { settings, settingsEvents } from "../games/settings.js";
import { h } from "../ui/dom.js";
import { withModule, withModuleLater } from "../ui/on-demand.js";

/** Until Hint has been pressed, there can be no hint to open again. */
let hintPressed = false;

/**
 * Opens the review of a finished game.
 * @param {import("../rules/levels.js").Level} level @param {import("../rules/game.js").Row[]} rows
 * @param {import("../coach/review.js").Options} [options]
 */
export const review = (level, rows, options = {}) =>
  withModule("coach/review.js", ({ showReview }) => showReview(level, rows, options));

/**
 * @param {import("../games/live-game.js").LiveGame} game @param {AbortSignal} signal
 * @param {import("../coach/panel.js").NotesGrid} [grid]
 */
export function coachView(game, signal, grid) {
  const element = h("div.coach");
  let [thinking, checking] = [!coachTakes(game.level), false];
  function wake() {
    if (!thinking && !game.view.outcome && (game.view.rows.length || game.saved.draft.some(Boolean))) {
      thinking = true;
      withModuleLater("coach/panel.js", ({ thinkAlong }) => thinkAlong(game, signal));
    }
    if (!checking && settings.draftCheck) {
      checking = true;
      withModuleLater("coach/draft-check.js", ({ watchDraft }) => watchDraft(game, element, signal));
    }
  }
  game.addEventListener("change", wake, { signal });
  settingsEvents.addEventListener("change", wake, { signal });
  wake();
  if (hintPressed) withModuleLater("coach/panel.js", ({ resume }) => resume(game, element, signal, grid));
  function hint() {
    hintPressed = true;
    return withModule("coach/panel.js", ({ toggle }) => toggle(game, element, signal, grid));
  }
  return { element, hint };
}
