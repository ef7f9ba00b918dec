// #/two-players/LEVEL: a match on one device. Each turn has two stages: one player is choosing a secret, and then the
// other is guessing it. The stage and the score are stored with the game, so every tab shows the same.

import { kindOf } from "../games/kind.js";
import { LiveGame } from "../games/live-game.js";
import { guesserOf, scoreOf } from "../games/match.js";
import { newSaved } from "../games/saved.js";
import { changeSettings, settings } from "../games/settings.js";
import { demand, isCount } from "../games/storage.js";
import { sentences, t } from "../rules/words.js";
import { levelAt, rememberLevel } from "../screens/address.js";
import { playScreen } from "../screens/play.js";
import { setSecretScreen } from "../screens/set-secret.js";
import { button, choice } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { stylesheet } from "../ui/stylesheet.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/**
 * @typedef {object} Match
 * @property {"choosing" | "guessing"} stage
 * @property {number[]} turns the earlier ones
 * @property {number[]} hinted which of those had a hint, from 0
 * @property {number} rounds
 */

const LENGTHS = [1, 3, 5];
const USUAL_LENGTH = 3;

/** @param {number} player */
const nameOf = (player) => t("match.player", { player: player + 1 });
/** @param {LiveGame} game */
const matchOf = (game) => /** @type {Match} */ (game.saved.extra);
/** @param {Match} match */
const roundName = ({ turns, rounds }) => t("match.round_of", { round: Math.floor(turns.length / 2) + 1, rounds });

/** `2–1` @param {number[]} wins */
const tally = (wins) => `${Math.max(...wins)}–${Math.min(...wins)}`;

/** Every turn that has ended. @param {LiveGame} game */
function turnsOf(game) {
  const { outcome, rows } = game.view;
  return outcome ? [...matchOf(game).turns, outcome === "won" ? rows.length : 0] : matchOf(game).turns;
}

/** The turns that had a hint. @param {LiveGame} game */
function hintedTurns(game) {
  const { hinted, turns } = matchOf(game);
  return game.saved.hinted ? [...hinted, turns.length] : hinted;
}

/** @param {LiveGame} game */
const scoreNow = (game) => scoreOf(turnsOf(game), matchOf(game).rounds);

/** Format 1 kept only the turns, of a match that had no end. @param {Level} level @param {any} extra @returns {Match} */
function parseMatch(
  level,
  { turns, hinted = [], stage = "guessing", rounds = Math.max(USUAL_LENGTH, (turns.length >> 1) + 1) },
) {
  demand(turns.every((/** @type {unknown} */ count) => isCount(count, level.maxRows)));
  demand(["choosing", "guessing"].includes(stage) && Number.isInteger(rounds) && turns.length < 2 * rounds);
  demand(hinted.every((/** @type {unknown} */ turn) => isCount(turn, turns.length - 1)));
  return { stage, turns, hinted, rounds };
}

/** @param {LiveGame} game */
function headline(game) {
  const { rounds, wins, leader, over } = scoreNow(game);
  const { whole, winner, guesses: counts } = rounds[rounds.length - 1];
  if (over)
    return leader === null
      ? t("match.drawn", { score: tally(wins) })
      : t("match.won", { player: nameOf(leader), score: tally(wins) });
  if (whole)
    return winner === null
      ? t("match.round_drawn", { round: rounds.length })
      : t("match.round_won", { player: nameOf(winner), round: rounds.length });
  if (!counts[1]) return t("match.did_not_crack", { player: nameOf(1) });
  return t("match.cracked", { player: nameOf(1), n: counts[1], hinted: game.saved.hinted });
}

/** @param {LiveGame} game */
function standing(game) {
  const { rounds, wins, leader } = scoreNow(game);
  if (!rounds.some((round) => round.whole)) return t("match.you_each_guess");
  return leader === null
    ? t("match.level_score", { score: tally(wins) })
    : t("match.leads", { player: nameOf(leader), score: tally(wins) });
}

/** @param {LiveGame} game */
function scoreboard(game) {
  const { rounds, wins } = scoreNow(game);
  const line = (/** @type {string} */ title, /** @type {HTMLElement[]} */ cells) =>
    h("tr", h("th", { scope: "row" }, title), cells);
  /** @param {number | undefined} count @param {number} round @param {number} player */
  function turnWords(count, round, player) {
    if (!count) return count === 0 ? t("match.not_cracked") : t("match.to_play");
    const hinted = hintedTurns(game).some((turn) => turn >> 1 === round && guesserOf(turn) === player);
    return t("match.turn", { n: count, hinted });
  }
  const lines = rounds.map(({ guesses: counts, winner }, round) =>
    line(
      t("match.round", { round: round + 1 }),
      counts.map((count, player) => h(`td.${player === winner ? "won" : ""}`, turnWords(count, round, player))),
    ),
  );
  const names = [0, 1].map((player) => h("th", { scope: "col" }, nameOf(player)));
  const totals = wins.map((count) => h("td", count));
  return h(
    "table.scoreboard",
    { "aria-label": t("match.score") },
    h("thead", h("tr", h("td"), names)),
    h("tbody", lines),
    h("tfoot", line(t("match.rounds_won"), totals)),
  );
}

/** @param {LiveGame} game */
function newMatchButton(game) {
  const { over } = scoreNow(game);
  async function start() {
    const { id } = game.saved;
    const sure = over || (await ask(t("match.start_new_match"), t("match.score_one_cleared"), t("match.new_match")));
    if (sure && game.saved.id === id) game.restart();
  }
  return button(t("match.new_match"), start, over ? "primary" : "");
}

/** @param {LiveGame} game @returns {import("../games/kind.js").Ending} */
function ending(game) {
  if (scoreNow(game).over) return { next: newMatchButton(game), more: scoreboard(game) };
  const extra = () => ({ ...matchOf(game), stage: "choosing", turns: turnsOf(game), hinted: hintedTurns(game) });
  const swap = () => game.update(() => game.view.outcome && newSaved(game.level, { extra: extra() }));
  return { next: button(t("match.swap_play"), swap, "primary"), more: scoreboard(game) };
}

/** @param {Level} level */
const matchKind = (level) =>
  kindOf({
    name: "two-players",
    level,
    key: `game/two-players/${level.id}`,
    fresh: () => newSaved(level, { extra: { stage: "choosing", turns: [], hinted: [], rounds: USUAL_LENGTH } }),
    parseExtra: (extra) => parseMatch(level, extra),
    picksLevel: true,
    caption(game) {
      const match = matchOf(game);
      return game.view.outcome
        ? roundName(match)
        : t("match.guessing", { player: nameOf(guesserOf(match.turns.length)) });
    },
    resignCost: t("match.secret_shown_turn"),
    headline,
    ending,
  });

/** @param {LiveGame} game @param {AbortSignal} signal */
function choosingScreen(game, signal) {
  const match = { ...matchOf(game), stage: "guessing" };
  if (!match.turns.length && LENGTHS.includes(settings.matchRounds)) match.rounds = settings.matchRounds;
  const [guesser, setter] = [0, 1].map((later) => nameOf(guesserOf(match.turns.length + later)));
  /** @type {[string, string][]} */
  const lengths = LENGTHS.map((rounds) => [String(rounds), t("match.rounds", { n: rounds })]);
  /** @param {string} rounds */
  function setLength(rounds) {
    match.rounds = Number(rounds);
    changeSettings({ matchRounds: match.rounds });
  }
  const { id } = game.saved;
  return setSecretScreen(game.level, signal, {
    name: "two-players",
    title: t("match.two_players"),
    text: sentences(standing(game), t("match.choose", { setter, guesser })),
    action: t("match.hide_pass", { guesser }),
    use: (secret) => game.update((saved) => (saved.id === id ? newSaved(game.level, { secret, extra: match }) : null)),
    ...(match.turns.length
      ? {
          more: h(
            "div.card.stack",
            h("h2", roundName(matchOf(game))),
            scoreboard(game),
            h("div.actions", newMatchButton(game)),
          ),
        }
      : { option: choice(t("match.match"), lengths, String(match.rounds), setLength) }),
  });
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([levelId], signal) {
  const level = levelAt("two-players", levelId, "matchLevel");
  rememberLevel(level, "matchLevel");
  await stylesheet("two-players.css", import.meta.url);
  signal.throwIfAborted();
  const game = new LiveGame(matchKind(level), signal);
  const { id } = game.saved;
  // Each stage of each turn is stored as a game of its own.
  game.addEventListener("change", () => game.saved.id !== id && go(location.hash), { signal });
  return matchOf(game).stage === "choosing" ? choosingScreen(game, signal) : playScreen(game, signal);
}
