// What a review says of each row.

import { pack } from "./codes.js";
import { objection } from "./drafts.js";
import { fact, sentences } from "./wording.js";

/** @typedef {import("./codes.js").Code} Code */
/** @typedef {import("./codes.js").Row} Row */
/** @typedef {import("./positions.js").Position} Position */
/** @typedef {import("./values.js").Loss} Loss */
/**
 * A row of a game, with the coach's figures for it.
 * @typedef {object} Move
 * @property {Row[]} earlier
 * @property {Row} row
 * @property {boolean} final whether it was the level's final row
 * @property {boolean} won
 * @property {boolean} couldWin
 * @property {Position} before
 * @property {Position} after
 * @property {Code} best
 * @property {Loss} loss
 * @property {number} luck
 */

const NOTABLE_LUCK = 0.3;
/** Less than this is written as 0.00. */
const NOTHING = 0.005;
/** Each grade is for a loss below its figure; past them all, the row was wasted. */
const GRADES = { best: NOTHING, good: 0.1, fair: 0.3, weak: 1 - NOTHING };

/** @param {Move} move */
export function grade({ final, couldWin, loss }) {
  if (final && !couldWin) return "wasted";
  return Object.entries(GRADES).find(([, limit]) => loss.guesses < limit)?.[0] ?? "wasted";
}

/** The plainest thing wrong with a guess that was graded below good. @param {Move} move */
export function mistake(move) {
  const { before, best, earlier, couldWin } = move;
  const { guess } = move.row;
  if (["best", "good"].includes(grade(move))) return null;
  if (before.codes.length === 1) return "missed_answer";
  if (before.worstCase(guess) === before.codes.length) return "nothing_new";
  if (guess.includes(0)) return "empty_slots";
  if (before.ruledOut(guess).length > before.ruledOut(best).length) return "ruled_out";
  if (earlier.length && !couldWin && before.holds(best)) return "ignored_row";
  return new Set(guess).size < new Set(best).size ? "few_colours" : "poor_split";
}

/** @param {Move} move */
export const verdict = (move) =>
  move.won ? sentences(...ofAWin(move)) : sentences(...ofTheChoice(move), ofTheLuck(move));

/** @param {import("./codes.js").Level} level @param {Move} move */
export function couldNotWin(level, { earlier, row: { guess } }) {
  const found = guess.includes(0) ? null : objection(level, earlier, guess);
  return found?.rows.length ? fact("could_not_win", { guess, why: found.why }) : null;
}

/** @param {Move} move */
function ofAWin(move) {
  const { before, row, best, loss } = move;
  if (before.codes.length === 1) return [fact("won_surely")];
  const won = fact("won_by_chance", { n: before.codes.length });
  return [
    won,
    grade(move) === "best" ? asGood(move) : fact("won_but", { guess: row.guess, best, saving: guesses(loss) }),
  ];
}

/** @param {Move} move */
function ofTheChoice(move) {
  const { before, best, final, couldWin, loss } = move;
  const { guess } = move.row;
  if (before.codes.length === 1) return [fact("wasted_answer", { guess, best })];
  if (final && !couldWin) return [fact("wasted_final", { guess, best })];
  if (grade(move) === "best") return [asGood(move)];
  const [worst, bestWorst] = [before.worstCase(guess), before.worstCase(best)];
  if (worst === before.codes.length) return [fact("wasted_certain", { guess, best })];
  const said = [fact(`grade_${grade(move)}`), fact("better", { guess, best, saving: guesses(loss) })];
  if (bestWorst < worst) said.push(fact("better_worst", { best: bestWorst, yours: worst }));
  else if (before.holds(best) && !couldWin) said.push(fact("better_could_win"));
  return said;
}

/** @param {Move} move */
function ofTheLuck({ before, after, row, final, couldWin, luck }) {
  const [n, codes] = [before.codes.length, after.codes.length];
  if (final && couldWin) return fact("missed_chance", { n });
  if (final || Math.abs(luck) < NOTABLE_LUCK) return null;
  const sizes = before.parts(row.guess).map((part) => part.length);
  if (luck < 0 && codes === Math.min(...sizes) && couldWin) return fact("missed_chance", { n });
  const usual = Math.round(sizes.reduce((sum, size) => sum + size * size, 0) / n);
  if (luck > 0) return codes < usual ? fact("lucky", { codes, usual }) : null;
  if (codes > usual) return fact("unlucky", { codes, usual });
  return codes === Math.max(...sizes) && codes > Math.min(...sizes) ? fact("unlucky_most", { codes }) : null;
}

/** @param {Move} move */
const asGood = ({ row, best, loss }) =>
  fact(pack(row.guess) === pack(best) ? "the_best" : loss.estimated ? "about_as_good" : "as_good", { best });

/** @param {Loss} loss */
const guesses = (loss) => fact(loss.estimated ? "about_guesses" : "guesses", { n: loss.guesses });
