// Ranked games that are off the board before the server has said how they ended. They are followed here until it does,
// so that the statistics record each as the leaderboard does.

import { LiveGame } from "../games/live-game.js";
import { recordResult, resultWith } from "../games/results.js";
import { savedGames } from "../games/saved.js";
import { forget, keysFrom } from "../games/storage.js";
import { plainKind } from "../kinds/plain.js";
import { LEVELS } from "../rules/levels.js";
import { isRefusal, sentenceOf } from "../rules/refusal.js";
import { hashOf } from "../ui/navigation.js";
import { request } from "./api.js";
import { serverGame, serverReferee } from "./referee.js";

/** @typedef {import("../rules/levels.js").Level} Level */

const LEFT = "game/left/";
/** No game lasts this long, so one that has no replay by then was erased with its player. */
const ERASED_AFTER_MS = 30 * 24 * 60 * 60 * 1000;
/** The keys of the games that are being followed. */
const followed = new Set();

/** @param {Level} level @param {string} id the server's */
const leftKey = (level, id = "") => `${LEFT}${level.id}/${id}`;
/** @param {Level} level */
const leftKeys = (level) => keysFrom(leftKey(level));

/** New game counts as a loss at once, but another device may have played on. @param {LiveGame} game */
function correctResult({ kind, saved, view }) {
  const result = saved.server && view.outcome && resultWith(saved.server.id);
  if (!result || (result.won === (view.outcome === "won") && result.guesses === view.rows.length)) return;
  forget(`result/${result.id}`);
  recordResult(kind, saved, view);
}

/** A game whose player is not signed in here becomes public when it ends. @param {LiveGame} game */
async function readReplay(game) {
  const replay = await request("GET", `replays/${game.saved.server?.id}`);
  game.update(({ server }) => (server?.id === replay.game_id ? { server: serverGame(game.level, replay) } : null));
}

/** @param {Level} level @param {string} key */
function followUp(level, key) {
  if (followed.has(key)) return;
  followed.add(key);
  const following = new AbortController();
  function stop(erased = false) {
    following.abort();
    followed.delete(key);
    correctResult(game);
    if (key.startsWith(LEFT) && (erased || game.view.outcome)) forget(key);
  }
  async function notOurs() {
    following.abort();
    try {
      await readReplay(game);
      stop();
    } catch (error) {
      sentenceOf(error);
      stop(isRefusal(error, "game_not_found") && Date.now() - (game.saved.startedAt ?? 0) > ERASED_AFTER_MS);
    }
  }
  const { signal } = following;
  const game = new LiveGame({ ...plainKind(level), key, referee: (it) => serverReferee(it, signal, notOurs) }, signal);
  game.addEventListener("change", () => game.state === "cut-off" || game.saved.server?.resigning || stop(), { signal });
  if (game.view.outcome) stop();
}

export function settleGames() {
  // A game on its board may have ended on another device, or by being left.
  const counting = location.hash.startsWith(hashOf("progress"));
  for (const level of LEVELS.filter(({ edition }) => edition.ranking)) {
    const { key } = plainKind(level);
    const held = savedGames(level).read(key)?.server;
    if (held && !held.outcome && (counting || held.unanswered || held.resigning)) followUp(level, key);
    for (const left of leftKeys(level)) if (savedGames(level).read(left)?.server) followUp(level, left);
  }
}

/** Keeps track of a game that is giving its place on the board to a new one. @param {LiveGame} game */
export function setAside({ level, saved }, resigning = Boolean(saved.server?.resigning)) {
  const key = leftKey(level, saved.server?.id);
  savedGames(level).write(key, { ...saved, server: saved.server && { ...saved.server, resigning } });
  followUp(level, key);
}

/** Takes back a game that was set aside, if this is one. @param {Level} level @param {string} id the server's */
export function takeBack(level, id) {
  const saved = savedGames(level).read(leftKey(level, id));
  forget(leftKey(level, id));
  return saved;
}

/** Until the server has heard of a resignation, it would offer that game to carry on. @param {Level} level @param {AbortSignal} [patience] */
export async function sendResignations(level, patience) {
  for (const key of leftKeys(level)) {
    const held = savedGames(level).read(key)?.server;
    if (!held?.resigning) continue;
    await request("POST", `games/${held.id}/resign`, undefined, patience).catch((error) => {
      if (!isRefusal(error, "game_not_found")) throw error;
    });
  }
}
