// What the board says: one line that is seen, and one sentence at a time for screen readers.

import { capital } from "../rules/english.js";
import { codeWords, colourName, feedbackWords, rowSentence } from "./pegs.js";
import { verdict } from "./result.js";

/** @typedef {import("../games/table.js").Table} Table */
/** @typedef {Pick<Table, "saved" | "view" | "cutOff">} Moment */

export const CUT_OFF = "The server can’t be reached. Your row is kept until it is back.";

/** The line under the board when nothing is amiss. @param {Table} table */
export function prompt({ level, view, saved }) {
  const last = view.rows.at(-1);
  if (last) return `Row ${view.rows.length}: ${feedbackWords(level, last)}.`;
  if (!saved.draft.includes(0)) return `Now press ${level.edition.checkLabel}.`;
  return `Find the secret: pick ${level.pegs} colours, then ${level.edition.checkLabel.split(" ")[0].toLowerCase()}.`;
}

/** What has changed since `before`, or nothing. @param {Table} table @param {Moment} before */
export function news({ level, view, saved, notice, cutOff }, before) {
  if (saved.id !== before.saved.id) return notice || "New game.";
  const row = view.rows[before.view.rows.length] && view.rows.at(-1);
  const played = row ? rowSentence(level, row, view.rows.length - 1) : "";
  if (view.secret && !before.view.secret) {
    return `${played} ${verdict(view)}. The secret was ${codeWords(level, view.secret)}.`.trim();
  }
  if (played || notice) return played || notice;
  if (cutOff && !before.cutOff) return CUT_OFF;
  const crossed = level.palette.findIndex(
    (_, at) => saved.crossed.includes(at + 1) !== before.saved.crossed.includes(at + 1),
  );
  if (crossed >= 0) {
    return `${capital(colourName(level, crossed + 1))} ${saved.crossed.includes(crossed + 1) ? "crossed out" : "restored"}.`;
  }
  const changed = [...saved.draft.keys()].filter((slot) => saved.draft[slot] !== before.saved.draft[slot]);
  if (changed.length > 1) return `Your row: ${codeWords(level, saved.draft)}.`;
  return changed.length ? `Slot ${changed[0] + 1}: ${colourName(level, saved.draft[changed[0]])}.` : "";
}
