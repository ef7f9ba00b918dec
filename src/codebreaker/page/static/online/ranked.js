// The plain game of a level that has a leaderboard. With the Ranked switch on, the server holds its secret and clock.

import { prompt, say } from "../board/messages.js";
import { pageReferee } from "../games/referee.js";
import { newSaved } from "../games/saved.js";
import { changeSettings, settings } from "../games/settings.js";
import { plainKind } from "../kinds/plain.js";
import { sentenceOf } from "../rules/refusal.js";
import { sentences, t } from "../rules/words.js";
import { ask } from "../ui/dialog.js";
import { hashOf } from "../ui/navigation.js";
import { lookForGame } from "./carrying-on.js";
import { meanwhileBegun } from "./meanwhile.js";
import { openOnServer, wantsRanking, wantsServer } from "./opening.js";
import { withPassphrase } from "./passphrase.js";
import { becomePlayer, needsPassphrase, whoAmI } from "./player.js";
import { SLOW_MS, serverReferee } from "./referee.js";
import { setAside } from "./settling.js";
import { standingView } from "./standing.js";

/** @typedef {import("../games/live-game.js").LiveGame} LiveGame */

/** The game is not this browser's, as when it has been signed out. The draft is kept for a new one. @param {LiveGame} game */
function startAgain(game) {
  if (game.view.rows.length) {
    setAside(game);
    game.notice = { about: "forgotten" };
  }
  game.update(({ draft, selected, server }) => {
    if (server?.resigning) return newSaved(game.level);
    if (!server?.rows.length) return { server: null };
    return { ...newSaved(game.level), draft, selected, startedAt: draft.some(Boolean) ? Date.now() : null };
  });
}

/** The server's clock would start from nothing, so such a game cannot move there. @param {LiveGame} game */
const clockRuns = ({ level, saved }) => level.edition.clock && saved.startedAt !== null;

/** @param {LiveGame} game */
const keepInPage = (game) => game.update(({ extra }) => ({ server: null, extra: { ...extra, unranked: true } }));

/** Whichever of the page and the server holds the game. @param {LiveGame} game @param {AbortSignal} signal @returns {import("../games/referee.js").Referee} */
function referee(game, signal) {
  const page = pageReferee(game);
  const server = serverReferee(game, signal, () => startAgain(game));
  const holder = () => (game.saved.server ? server : page);
  /** @type {Promise<void> | null} */
  let opening = null;
  let slow = false;

  /** The player may have been at another device meanwhile. */
  async function refresh() {
    if (!game.view.outcome) await holder().refresh();
    if (!settings.ranked || settings.signedOut || signal.aborted) return;
    const needed = needsPassphrase;
    await lookForGame(game).catch(sentenceOf);
    if (needed !== needsPassphrase && !signal.aborted) game.tell(game.notice);
  }
  addEventListener("focus", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  let shown = game.saved.id;
  function refreshIfNew() {
    if (game.saved.id === shown) return;
    shown = game.saved.id;
    refresh();
  }
  game.addEventListener("change", refreshIfNew, { signal });
  if (game.view.outcome) refresh();

  function begin() {
    if (clockRuns(game) && !wantsRanking() && !game.saved.server && !game.saved.extra.unranked) keepInPage(game);
    opening ??= openOnServer(game).finally(() => {
      opening = null;
      slow = false;
    });
    return opening;
  }

  /** @param {number[]} code @param {number} row */
  async function guessOnceOpen(code, row) {
    const { id } = game.saved;
    const timer = setTimeout(() => {
      slow = true;
      game.tell(null);
    }, SLOW_MS);
    while (wantsServer(game) && game.saved.id === id) await begin();
    clearTimeout(timer);
    const stillDue = game.saved.id === id && !game.view.outcome && game.view.rows.length === row - 1;
    return stillDue && holder().guess(code, row);
  }

  return {
    delay: () => (slow && wantsServer(game) ? "waiting" : holder().delay()),
    begin,
    async guess(code, row) {
      // A game with no rows that the server has dropped is opened afresh, and the player need not know.
      return (await guessOnceOpen(code, row)) || (row === 1 && wantsServer(game) && guessOnceOpen(code, row));
    },
    resign: () => holder().resign(),
    hint: () => holder().hint(),
    refresh,
    leave() {
      if (game.saved.server) setAside(game, true);
      return holder().leave();
    },
  };
}

/** @param {LiveGame} game */
const isOn = (game) => game.saved.server?.ranked ?? wantsServer(game);

/** The switch always shows what this game is, so it can be moved only before the first row. @param {LiveGame} game @param {boolean} ranked */
async function set(game, ranked) {
  const fixed = () => game.begun || game.saved.hinted;
  if (ranked && settings.signedOut && !fixed()) {
    if (
      !(await ask(
        t("ranked.play_new_player"),
        t("ranked.browser_signed_out_ranked"),
        t("ranked.new_player"),
        t("room.cancel"),
      ))
    )
      return game.tell(null);
    changeSettings({ signedOut: false });
  }
  if (fixed()) return game.tell({ about: "ranking-fixed", ranked: isOn(game) });
  const tooLate = ranked && clockRuns(game);
  game.notice = tooLate ? { about: "clock-started" } : null;
  if (ranked && !tooLate) game.update(({ extra }) => ({ extra: { ...extra, unranked: false } }));
  else if (game.saved.startedAt !== null) keepInPage(game);
  changeSettings({ ranked });
  if (ranked && !tooLate) await askForPassphrase(game).catch(sentenceOf);
}

/** Only a player who moves the switch is asked. Any other plays unranked. @param {LiveGame} game */
async function askForPassphrase(game) {
  if (!(await whoAmI()).needs_passphrase) return;
  game.tell(null);
  await withPassphrase(t("passphrase.for_ranking"), becomePlayer);
  game.tell(null);
}

/** Whether games would be ranked if the browser had not been signed out. */
const heldBack = () => settings.ranked && settings.signedOut;

/** The usual line, and what the player should know before much is at stake. @param {LiveGame} game */
function promptOf(game) {
  const usual = say(prompt(game), game.level);
  if (heldBack() && !isOn(game)) return sentences(usual, t("ranked.you_were_signed"));
  return isOn(game) && game.view.rows.length < 2 ? sentences(usual, t("ranked.game_left_day")) : usual;
}

/** @param {LiveGame} game */
function aside({ level, state }) {
  const href = hashOf("offline", level.id);
  if (heldBack()) return { text: t("ranked.sign_in"), href: hashOf("account") };
  if (meanwhileBegun(level)) return { text: t("ranked.go_with_your"), href };
  return ["waiting", "cut-off", "resigning"].includes(state) ? { text: t("ranked.play_offline_game"), href } : null;
}

/** @param {import("../rules/levels.js").Level} level @returns {import("../games/kind.js").Kind} */
export function rankedKind(level) {
  const plain = plainKind(level);
  return {
    ...plain,
    referee,
    ranking: { isOn, set },
    caption: (game) => (isOn(game) ? t("ranked.ranked_game") : t("ranked.unranked_game")),
    prompt: promptOf,
    aside,
    ending: (game) => ({
      ...plain.ending?.(game),
      lines: [game.saved.server?.lapsed && t("ranked.day_passed_without")],
      more: game.begun && standingView(game),
    }),
  };
}
