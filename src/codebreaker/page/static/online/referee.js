// The server as a game's referee. Any request may be slow, or lost on its way there or back. So the page stores what it
// has asked, believes only what the server answers, and asks again until it hears.

import { cleared } from "../games/draft.js";
import { every } from "../games/timer.js";
import { writeCode } from "../rules/notation.js";
import { isRefusal, Refusal } from "../rules/refusal.js";
import { readView, request } from "./api.js";

/** @typedef {import("../games/saved.js").Saved} Saved */
/** @typedef {import("../games/saved.js").ServerGame} ServerGame */
/** @typedef {import("../rules/levels.js").Level} Level */

/** An answer that takes longer than this is worth a word to the player. */
export const SLOW_MS = 700;
const RETRY_MS = 3000;

/** A game in one of the server's replies. @param {Level} level @param {any} reply @returns {ServerGame} */
export const serverGame = (level, reply) => ({
  ...readView(level, reply),
  id: reply.game_id,
  ranked: reply.ranked,
  rankedPoints: reply.ranked_points ?? null,
  lapsed: Boolean(reply.lapsed),
  unanswered: false,
  resigning: false,
});

/** The clock on the board follows the server's, whatever the device's says. @param {any} reply */
export const startOf = (reply) => Date.now() - reply.elapsed * 1000;

/** What a reply changes. Replies can cross, and an older one changes nothing. @param {Level} level @param {Saved} saved @param {any} reply */
function heard(level, { server: known, hinted, draft }, reply) {
  const server = serverGame(level, reply);
  if (server.id !== known?.id || server.rows.length < known.rows.length) return null;
  if ((known.outcome && !server.outcome) || (known.secret && !server.secret) || (hinted && !reply.hinted)) return null;
  const added = server.rows.slice(known.rows.length);
  server.unanswered = known.unanswered && !added.length && !server.outcome;
  server.resigning = known.resigning && !server.outcome;
  const played = added.some((row) => String(row.guess) === String(draft));
  return { server, hinted: Boolean(reply.hinted), startedAt: startOf(reply), ...(played && cleared(level)) };
}

/** Makes a move, or with none just looks, and answers with the game. @param {string} id @param {string} [move] @param {object} [body] */
async function exchange(id, move, body) {
  const path = `games/${encodeURIComponent(id)}`;
  try {
    return await (move ? request("POST", `${path}/${move}`, body) : request("GET", path));
  } catch (error) {
    // The game has moved on without this tab, so show it as it stands. No row was spent.
    if (isRefusal(error, "wrong_row", "game_over")) return request("GET", path);
    throw error;
  }
}

/**
 * @param {import("../games/live-game.js").LiveGame} game @param {AbortSignal} signal
 * @param {() => void} [forgotten] is called if the server does not know the game; without it, the board says so
 * @returns {import("../games/referee.js").Referee}
 */
export function serverReferee(game, signal, forgotten) {
  /** The game whose last request is slow, or got no answer. @type {{ id: string, delay: "waiting" | "cut-off" } | null} */
  let stalled = null;
  let refreshing = false;

  const stall = () => (stalled && stalled.id === game.saved.server?.id ? stalled.delay : null);
  /** @param {Partial<ServerGame>} change */
  const mark = (change) => game.update(({ server }) => server && { server: { ...server, ...change } });

  /** @param {string} [move] @param {object} [body] */
  async function send(move, body) {
    const id = game.saved.server?.id;
    if (!id) return;
    const current = () => game.saved.server?.id === id;
    const slow = setTimeout(() => {
      if (!move || !current() || stall()) return;
      stalled = { id, delay: "waiting" };
      game.tell(null);
    }, SLOW_MS);
    try {
      const reply = await exchange(id, move, body);
      if (!current()) return;
      if (stall() === "cut-off" && !move && !reply.outcome) game.notice = { about: "reconnected" };
      if (move || stall() === "cut-off") stalled = null;
      game.update((saved) => heard(game.level, saved, reply));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!current()) return;
      stalled = error.code === "unreachable" ? { id, delay: "cut-off" } : null;
      if (error.code === "game_not_found" && forgotten) forgotten();
      else game.tell(stalled ? null : { about: "refused", sentence: error.message });
    } finally {
      clearTimeout(slow);
    }
  }

  const refresh = () => send(game.saved.server?.resigning ? "resign" : undefined);
  async function retry() {
    if (refreshing || !(stall() === "cut-off" || game.saved.server?.resigning)) return;
    refreshing = true;
    await refresh().finally(() => {
      refreshing = false;
    });
  }
  every(RETRY_MS, retry, signal);
  addEventListener("online", retry, { signal });

  return {
    delay: () => stall() && (game.saved.server?.resigning ? "resigning" : stall()),
    begin() {},
    async guess(code, row) {
      mark({ unanswered: true });
      await send("guesses", { row, guess: writeCode(game.level, code) });
      return String(game.view.rows[row - 1]?.guess) === String(code);
    },
    resign() {
      mark({ resigning: true });
      send("resign");
    },
    hint: () => send("hint"),
    refresh,
    leave: () => !game.saved.server?.unanswered,
  };
}
