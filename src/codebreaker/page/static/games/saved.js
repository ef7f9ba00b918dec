// A game as the browser stores it: the moves, replayed through the rules when read, and the player's half-made row.

import { drawSecret, randomNumber } from "../rules/draw.js";
import { checkGuess, checkSecret, checkShape, newGame, viewOf } from "../rules/game.js";
import { isDate, today } from "./calendar.js";
import { cleared } from "./draft.js";
import { demand, isCount, read } from "./storage.js";

/** @typedef {import("../rules/game.js").Code} Code */
/** @typedef {"play" | "offline" | "daily" | "seed" | "challenge" | "two-players"} Mode */
/**
 * Where a game is played. Each place keeps one game. `tag` is a seed or a challenge's token.
 * @typedef {{ mode: Mode, level: import("../rules/levels.js").Level, tag?: string, secret?: Code }} Place
 */
/** @typedef {import("../rules/game.js").View & { id: string, ranked: boolean }} ServerGame */
/**
 * @typedef {object} Saved
 * @property {string} id also names its result, so that no game is counted twice
 * @property {import("../rules/game.js").Game} game the game held in the page; unplayed while `server` is set
 * @property {ServerGame | null} server the last that was heard of the game held by the server
 * @property {Code} draft
 * @property {number} selected
 * @property {number[]} crossed colours that the player has crossed out
 * @property {number | null} startedAt when the first peg was placed, in milliseconds
 * @property {boolean} hinted
 * @property {boolean} unranked the server was asked to hold this game, and did not
 * @property {string | null} date of a daily code
 * @property {number[]} turns for two players, the guesses that each earlier turn took, or 0 if it was lost
 */

/** @param {Place} place */
export const keyOf = ({ mode, level, tag }) => `game/${mode}/${level.id}${tag === undefined ? "" : `/${tag}`}`;

/** @param {Place} place @returns {Saved} */
export function freshGame({ mode, level, tag, secret }) {
  const date = mode === "daily" ? today() : null;
  const seed = date ?? tag;
  return {
    id: seed === undefined ? randomNumber().toString(36) : `${mode}/${level.id}/${seed}`,
    game: newGame(secret ?? drawSecret(level, seed)),
    server: null,
    ...cleared(level),
    crossed: [],
    startedAt: null,
    hinted: false,
    unranked: false,
    date,
    turns: [],
  };
}

/** @param {Place} place @param {Saved} saved @returns {import("../rules/game.js").View} */
export const viewAt = (place, saved) => saved.server ?? viewOf(place.level, saved.game);

/** @param {Place} place */
export function savedAt(place) {
  const { level } = place;
  return read(keyOf(place), (/** @type {Saved} */ saved) => {
    const { rows, secret, outcome, elapsed, points } = viewAt(place, saved);
    checkSecret(level, saved.game.secret);
    checkShape(level, saved.draft);
    if (outcome) checkShape(level, /** @type {Code} */ (secret));
    for (const [at, row] of rows.entries()) {
      checkGuess(level, row.guess, at + 1);
      demand(isCount(row.exact, level.pegs) && isCount(row.misplaced, level.pegs - row.exact));
    }
    demand(
      isCount(rows.length, level.maxRows - (outcome ? 0 : 1)) && [null, "won", "lost", "resigned"].includes(outcome),
    );
    demand(typeof saved.id === "string" && isCount(saved.selected, level.pegs - 1));
    demand(
      [elapsed, points, saved.startedAt ?? 0].every(Number.isFinite) && (saved.date === null || isDate(saved.date)),
    );
    demand([saved.crossed, saved.turns].every((list) => list.every(Number.isInteger)));
    return saved;
  });
}
