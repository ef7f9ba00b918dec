// Games held by the server, whose secret and clock the player cannot reach.

import { Refusal } from "../rules/refusal.js";
import { readView, request, writeCode } from "./api.js";

/** @typedef {import("../games/saved.js").Saved} Saved */
/** @typedef {import("../rules/levels.js").Level} Level */

/** @param {Level} level @param {any} game @returns {Partial<Saved>} */
const changeFrom = (level, game) => ({
  server: { ...readView(level, game), id: game.game_id, ranked: game.ranked },
  hinted: game.hinted,
  // The clock on the board follows the server's, whatever the device's says.
  startedAt: Date.now() - game.elapsed * 1000,
});

/** @param {Level} level */
export const openGame = async (level) => changeFrom(level, await request("POST", "games", { level: level.id }));

/** @param {Saved} saved @param {Level} level @param {string} [move] @param {object} [body] */
async function send(saved, level, move, body) {
  const path = `games/${encodeURIComponent(saved.server?.id ?? "")}`;
  try {
    return changeFrom(level, await (move ? request("POST", `${path}/${move}`, body) : request("GET", path)));
  } catch (error) {
    // The game has moved on without this tab, so show it as it stands. No row was spent.
    if (!(error instanceof Refusal && ["wrong_row", "game_over"].includes(error.code))) throw error;
    return changeFrom(level, await request("GET", path));
  }
}

/** @type {import("../games/sources.js").Source} */
export const serverSource = {
  guess: (saved, level) =>
    send(saved, level, "guesses", { row: (saved.server?.rows.length ?? 0) + 1, guess: writeCode(level, saved.draft) }),
  resign: (saved, level) => send(saved, level, "resign"),
  hint: (saved, level) => send(saved, level, "hint"),
  refresh: (saved, level) => send(saved, level),
};
