// The deck of the player's own mistakes. Each card has a key of its own, so two tabs never lose each other's.

import { streamOf } from "../rules/draw.js";
import { checkReportedGuess, checkSecret, newGame, viewOf } from "../rules/game.js";
import { getLevel } from "../rules/levels.js";
import { daysAgo, shifted, today } from "./calendar.js";
import { demand, forget, isCount, isDate, shelf } from "./storage.js";

/** @typedef {import("../rules/game.js").Code} Code */
/** @typedef {(typeof MISTAKES)[number]} Mistake */
/**
 * @typedef {object} Slip a position in which the player went wrong
 * @property {string} level
 * @property {Code} secret any that fits the rows
 * @property {Code[]} guesses the rows that had been played
 * @property {Code | null} played the weak guess, or null for a puzzle
 * @property {Mistake | "puzzle"} mistake
 */
/**
 * `passes` are those in a row, `due` is a date, and of two copies of a card the one with the later `changedAt` stands.
 * @typedef {Slip & { id: string, passes: number, due: string, changedAt: number }} Card
 */

export const PREFIX = "card/";

/** The coach's kinds of mistake, plainest first. */
export const MISTAKES = /** @type {const} */ ([
  "missed_answer",
  "nothing_new",
  "empty_slots",
  "ruled_out",
  "ignored_row",
  "few_colours",
  "poor_split",
]);

/** The days until a card returns, by its passes. One that has passed after the last of these is mastered. */
export const GAPS = [1, 3, 7, 14];
const MOST_LEARNING = 60;
const MOST_MASTERED = 200;

/** @param {Slip} slip */
const viewAt = ({ level, secret, guesses }) => viewOf(getLevel(level), { ...newGame(secret), guesses });

/** @param {Slip} slip */
export const rowsOf = (slip) => viewAt(slip).rows;

/** A position has one card, in whichever game or browser it was met. @param {Slip} slip */
function idOf(slip) {
  const rows = rowsOf(slip).map(({ guess, exact, misplaced }) => `${guess}:${exact},${misplaced}`);
  return streamOf([slip.level, ...rows].join(" "))().toString(36);
}

export const cards = shelf({
  /** @returns {Card} */
  parse({ id, level, secret, guesses, played, mistake, passes, due, changedAt }) {
    const card = { id, level, secret, guesses, played, mistake, passes, due, changedAt };
    const rules = getLevel(level);
    demand(rules.id === level && guesses.length < rules.maxRows);
    demand(mistake === "puzzle" ? played === null : MISTAKES.includes(mistake) && played);
    checkSecret(rules, secret);
    for (const guess of played ? [...guesses, played] : guesses) checkReportedGuess(rules, guess);
    demand(id === idOf(card) && rowsOf(card).every(({ exact }) => exact < rules.pegs));
    demand(isCount(passes, GAPS.length) && isDate(due) && Number.isFinite(changedAt));
    return card;
  },
});

/** @param {string} id */
export const cardWith = (id) => cards.read(PREFIX + id);

/** @param {Card} card */
export const isMastered = ({ passes }) => passes === GAPS.length;

/** @param {Card} card */
export const daysToWait = ({ due }) => Math.max(0, -daysAgo(due));

/** @param {Card} card */
export const isDue = (card) => !isMastered(card) && !daysToWait(card);

/** Those still to be mastered come in the order in which they are due. */
export function theDeck() {
  const all = cards.all(PREFIX).sort((one, other) => one.due.localeCompare(other.due) || byAge(one, other));
  return {
    learning: all.filter((card) => !isMastered(card)),
    due: all.filter(isDue),
    mastered: all.filter(isMastered),
  };
}

/** @param {Card} one @param {Card} other */
const byAge = (one, other) => one.changedAt - other.changedAt || one.id.localeCompare(other.id);

/**
 * Takes in the cards that are new or later than their copies here. A full deck gives up those with the fewest passes,
 * oldest first.
 * @param {Card[]} offered @param {(card: Card) => unknown} [store]
 */
export function takeCards(offered, store = (card) => cards.write(PREFIX + card.id, card)) {
  const held = cards.all(PREFIX);
  const latest = new Map(held.map((card) => [card.id, card]));
  for (const card of offered) if (card.changedAt > (latest.get(card.id)?.changedAt ?? -1)) latest.set(card.id, card);
  const ranked = [...latest.values()].sort((one, other) => other.passes - one.passes || byAge(other, one));
  const kept = [
    ...ranked.filter(isMastered).slice(0, MOST_MASTERED),
    ...ranked.filter((card) => !isMastered(card)).slice(0, MOST_LEARNING),
  ];
  for (const card of kept) if (!held.includes(card)) store(card);
  for (const { id } of held) if (!kept.some((card) => card.id === id)) forget(PREFIX + id);
}

/** To go wrong in a position again starts its card again. @param {Slip[]} slips @param {number} madeAt in milliseconds */
export function addSlips(slips, madeAt) {
  const start = { passes: 0, due: shifted(today(madeAt), GAPS[0]), changedAt: madeAt };
  if (slips.length) takeCards(slips.map((slip) => ({ ...slip, id: idOf(slip), ...start })));
}

/** Only an answer to a card that is due moves it, so a second try or a second tab changes nothing. @param {string} id @param {boolean} passed */
export function recordAnswer(id, passed) {
  const card = cardWith(id);
  if (!card || !isDue(card)) return;
  const passes = passed ? card.passes + 1 : 0;
  const changedAt = Math.max(Date.now(), card.changedAt + 1);
  takeCards([{ ...card, passes, due: shifted(today(), GAPS[passes] ?? 0), changedAt }]);
}
