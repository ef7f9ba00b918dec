// A room shows the server's losses. Off the book the page's coach searches less widely, so here it words the server's.

import { countsOf } from "../../rules/game.js";
import { writeCode } from "../../rules/notation.js";
import { isRefusal } from "../../rules/refusal.js";
import { readCode, request } from "../api.js";

/** @typedef {import("../../rules/levels.js").Level} Level */
/** @typedef {import("../../rules/game.js").Row} Row */

/** The server's coach keeps a request waiting for up to 30 seconds. */
const PATIENCE_MS = 40_000;

/** @param {Level} level @param {any} reply to `coach/review` @returns {import("../../coach/engine/reviews.js").Figures} */
export const readFigures = (level, { par, par_estimated, still_needed, rows }) => ({
  par,
  parEstimated: par_estimated,
  stillNeeded: still_needed,
  stillEstimated: still_needed > 1 && rows.at(-1).estimated,
  rows: rows.map((/** @type {any} */ { best, loss, loss_estimated, luck, estimated }) => ({
    best: readCode(level, best),
    loss: { guesses: loss, estimated: loss_estimated },
    luck,
    estimated,
  })),
});

/** A server with no coach shows no losses, so there the page's own will do. @param {Level} level @param {Row[]} rows */
export async function serverFigures(level, rows) {
  const written = rows.map((row) => `${writeCode(level, row.guess)}:${countsOf(row)}`);
  const body = { level: level.id, rows: written };
  try {
    return readFigures(level, await request("POST", "coach/review", body, AbortSignal.timeout(PATIENCE_MS)));
  } catch (error) {
    if (!isRefusal(error, "coach_off")) throw error;
  }
}
