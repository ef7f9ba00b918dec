// A puzzle on the board: a kind of game whose rows are given, and where only the answer may be played.

import { pointAt } from "../coach/pointing.js";
import { showWalkthrough } from "../coach/walkthrough.js";
import { today } from "../games/calendar.js";
import { addSlips } from "../games/deck.js";
import { kindOf } from "../games/kind.js";
import { LiveGame } from "../games/live-game.js";
import { onNewDay } from "../games/midnight.js";
import { newSaved, savedGames, viewOfSaved } from "../games/saved.js";
import { countsForStreak, PREFIX, recordSolved, solved } from "../games/solved-puzzles.js";
import { demand, follow, forget, isCount, keysFrom } from "../games/storage.js";
import { feedback } from "../rules/game.js";
import { Refusal } from "../rules/refusal.js";
import { dotted, t } from "../rules/words.js";
import { playScreen } from "../screens/play.js";
import { button, linkButton, tool } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go } from "../ui/navigation.js";
import { feedbackWords } from "../ui/pegs.js";
import { addressOf, share } from "../ui/share.js";
import { placeOf } from "./places.js";
import { secretRule } from "./words.js";

/** @typedef {import("./packs.js").Puzzle} Puzzle */
/**
 * What sets the path's puzzles, the daily one and the endless ones apart.
 * @typedef {object} Setting
 * @property {string} id
 * @property {string} title
 * @property {string} caption
 * @property {string} [date] of a daily puzzle, which can be played only once
 * @property {string} [link] to share, if not its address
 * @property {() => { text: string, href: string }} next
 * @property {() => string} [progress] a line for the result
 */

/** @param {string} id */
const keyOf = (id) => `game/puzzle/${id}`;

/** `seen` says that this is another try, after the answer was shown. @param {any} extra */
function parseExtra({ wrong, openedOn, seen }) {
  demand(isCount(wrong, Number.MAX_SAFE_INTEGER) && typeof openedOn === "string");
  return { wrong, openedOn, seen: Boolean(seen) };
}

/** Where a stored puzzle stands; null if it has not been touched. @param {string} id @param {Puzzle["level"]} level */
export function stateOf(id, level) {
  const saved = savedGames(level, parseExtra).read(keyOf(id));
  return saved && (viewOfSaved(level, saved).outcome ?? "begun");
}

/** Whether a daily puzzle was opened on its day, or before. @param {string} id @param {Puzzle["level"]} level @param {string} date */
export const openedBy = (id, level, date) => savedGames(level, parseExtra).read(keyOf(id))?.extra.openedOn <= date;

/**
 * The id of a puzzle with this start that was left unfinished. Solved ones are forgotten, as their records remain.
 * @param {string} start @param {Puzzle["level"]} level
 */
export function unfinished(start, level) {
  const ids = keysFrom(keyOf(start)).map((key) => key.slice(keyOf("").length));
  for (const id of ids) if (stateOf(id, level) === "won") forget(keyOf(id));
  return ids.find((id) => stateOf(id, level) === "begun");
}

/** The number of the first row that a full draft breaks, from 1; 0 for the answer. @param {Puzzle} puzzle @param {number[]} draft */
const rowBrokenBy = ({ level, rows }, draft) =>
  1 +
  rows.findIndex(({ guess, exact, misplaced }) => {
    const counts = feedback(level, draft, guess);
    return counts.exact !== exact || counts.misplaced !== misplaced;
  });

/** @param {import("../games/saved.js").Saved} saved */
function manner({ hinted, extra: { wrong, seen } }) {
  if (seen) return t("puzzles.solved_after_seeing");
  if (!hinted && !wrong) return t("puzzles.solved_first_time");
  return t("puzzles.solved_with", { hinted, wrong });
}

/** @param {Setting} setting @param {LiveGame} game */
function sharePuzzle({ id, title, caption, link = placeOf(id) }, game) {
  const result = game.view.outcome === "won" ? manner(game.saved) : t("puzzles.can_you_solve");
  share(t("puzzles.share_this_puzzle"), [dotted("Code Breaker", title, caption), result, addressOf(link)].join("\n"));
}

/** @param {Puzzle} puzzle @param {Setting} setting @param {LiveGame} game */
function ending(puzzle, setting, game) {
  const { date, next, progress } = setting;
  function again() {
    game.update(({ extra }) => ({ ...game.kind.fresh(), extra: { ...extra, wrong: 0, seen: true } }));
    go(location.hash);
  }
  const { text: label, href } = next();
  return {
    lines: [game.view.outcome === "won" && t("board.heard", { heading: manner(game.saved) }), progress?.()],
    next: linkButton(label, href, "primary"),
    more: h(
      "div.actions",
      button(t("puzzles.walkthrough"), () => showWalkthrough(puzzle)),
      button(t("board.share"), () => sharePuzzle(setting, game)),
      !date && button(t("puzzles.try_again"), again),
    ),
  };
}

/** @param {Puzzle} puzzle @param {Setting} setting @param {AbortSignal} signal */
export function puzzleScreen(puzzle, setting, signal) {
  const { level, grade, secret, rows } = puzzle;
  const { id, title, caption, date } = setting;
  const given = rows.map((row) => row.guess);
  /** The refused draft, for as long as the row that it breaks is lit. */
  let refused = "";

  function vet() {
    const { draft, extra } = game.saved;
    const number = rowBrokenBy(puzzle, draft);
    if (!number) return;
    if (refused !== String(draft)) game.update(() => ({ extra: { ...extra, wrong: extra.wrong + 1 } }));
    refused = String(draft);
    pointAt(screen, [{ row: number }]);
    const would = feedbackWords(level, feedback(level, draft, rows[number - 1].guess));
    throw new Refusal("wrong_answer", t("puzzles.breaks_row_if", { number, would }));
  }

  function record() {
    const { hinted, extra } = game.saved;
    if (game.view.outcome !== "won") return;
    const day = date && countsForStreak(date, extra.openedOn) ? date : null;
    recordSolved({ id, grade, hinted: hinted || extra.seen, wrong: extra.wrong, endedAt: Date.now(), date: day });
  }

  /** A puzzle that has just ended in a resignation, or after a wrong answer, comes back as practice. */
  function keepIfFailed() {
    const { outcome } = game.view;
    const failed = inPlay && outcome && (outcome !== "won" || game.saved.extra.wrong > 0);
    inPlay = !outcome;
    if (failed) addSlips([{ level: level.id, secret, guesses: given, played: null, mistake: "puzzle" }], Date.now());
  }

  /** The record outlasts the game, and may have come in an import. */
  function followRecord() {
    const first = solved(id);
    if (!first || game.view.outcome === "won" || game.saved.extra.seen) return;
    game.update(({ game: played, extra }) => ({
      game: { ...played, guesses: [...given, secret], resigned: false },
      hinted: first.hinted,
      extra: { ...extra, wrong: first.wrong },
    }));
  }

  const kind = kindOf({
    name: "puzzles",
    level,
    key: keyOf(id),
    fresh: () => newSaved(level, { id, secret, given, extra: { wrong: 0, openedOn: today(), seen: false } }),
    parseExtra,
    vet,
    hints: "steps",
    puzzle: true,
    recorded: true,
    tool: tool("send", t("board.share"), () => sharePuzzle(setting, game)),
    title,
    caption: () => caption,
    prompt: () => secretRule(level),
    inPlaceOfFigures: h("a.all-puzzles", { href: placeOf() }, t("puzzles.all_puzzles")),
    aside: () => (date && date < today() ? { text: t("puzzles.go_todays_puzzle"), href: placeOf("daily") } : null),
    resignCost: t(
      date && (date >= today() || openedBy(id, level, date)) ? "puzzles.answer_shown_day" : "puzzles.answer_shown",
    ),
    headline: ({ view }) => (view.outcome === "won" ? t("puzzles.solved") : t("puzzles.not_solved")),
    ending: () => ending(puzzle, setting, game),
  });
  const game = new LiveGame(kind, signal);
  // The day on which it was opened decides whether it counts, so that is stored before anything is touched.
  if (date && date >= today()) game.update(() => ({}));
  followRecord();
  follow(PREFIX + id, followRecord, signal);
  // Ahead of the board's own listener, so that the result can count this puzzle.
  game.addEventListener("change", record, { signal });
  let inPlay = !game.view.outcome;
  game.addEventListener("change", keepIfFailed, { signal });
  const screen = playScreen(game, signal);
  function putOutLight() {
    if (!refused || refused === String(game.saved.draft)) return;
    refused = "";
    pointAt(screen, []);
  }
  game.addEventListener("change", putOutLight, { signal });
  if (date) onNewDay(() => game.tell(null), signal);
  return screen;
}
