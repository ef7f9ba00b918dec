// Practice: which rows of a game are worth another look, and how good a guess is at one of them.

import { checkDraft } from "./drafts.js";
import { guessFor, soundPosition } from "./hints.js";
import { imageOf, originalOf } from "./mirrors.js";
import { reasonFor } from "./purposes.js";
import { loss } from "./values.js";
import { grade, mistake } from "./verdicts.js";
import { word } from "./wording.js";

/** @typedef {import("./codes.js").Level} Level */
/** @typedef {import("./codes.js").Row} Row */

const MOST_FROM_A_GAME = 3;

/**
 * The costliest rows that were weak or wasted, counted from 1. Rows that learnt nothing leave the same position, so only
 * one of those is taken. A row that won is not held up as a mistake.
 * @param {Level} level @param {(Row & { grade: string, loss: number, codesBefore: number, mistake: string | null })[]} reviewed
 */
export const weakRows = (level, reviewed) =>
  reviewed
    .map((row, at) => ({ ...row, number: at + 1 }))
    .filter((row) => ["weak", "wasted"].includes(row.grade) && row.exact < level.pegs)
    .filter((row, at, weak) => row.codesBefore !== weak[at - 1]?.codesBefore)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, MOST_FROM_A_GAME)
    .map((row) => ({ row: row.number, mistake: row.mistake }));

/**
 * Judges a guess at a mirror image of these rows, or with no guess the coach's own. The loss is found in the original,
 * since an estimate may depend on the order of the codes. All else is said of the image.
 * @param {Level} level @param {Row[]} rows @param {import("./mirrors.js").Mirror} mirror @param {number[]} [tried]
 */
export function* judge(level, rows, mirror, tried) {
  const [original, final] = [soundPosition(level, rows), rows.length + 1 === level.maxRows];
  const earlier = rows.map((row) => ({ ...row, guess: imageOf(mirror, row.guess) }));
  const before = soundPosition(level, earlier);
  const best = imageOf(mirror, yield* guessFor(original, final));
  const guess = tried ?? best;
  const couldWin = before.holds(guess);
  const lost = final && couldWin ? { guesses: 0, estimated: false } : yield* loss(original, originalOf(mirror, guess));
  const move = /** @type {import("./verdicts.js").Move} */ ({
    earlier,
    row: { guess },
    final,
    couldWin,
    before,
    best,
    loss: lost,
  });
  const check = checkDraft(level, earlier, guess);
  return {
    guess,
    grade: grade(move),
    mistake: mistake(move),
    loss: lost.guesses,
    final,
    codes: before.codes.length,
    worst: before.worstCase(guess),
    bestWorst: before.worstCase(best),
    out: [...new Set(before.ruledOut(guess))].filter(Boolean),
    objection: check.possible ? null : { text: word(level, check.fact), rows: check.rows },
    reason: word(level, reasonFor(before, guess, final)),
  };
}
