// #/rooms/CODE/rounds/NUMBER: a round's secret and everybody's game, each with its review.

import { review } from "../../board/coaching.js";
import { coachTakes } from "../../coach/takes.js";
import { getLevel } from "../../rules/levels.js";
import { dotted, t } from "../../rules/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { earnedButton } from "../../ui/earned.js";
import { withModule } from "../../ui/on-demand.js";
import { inlineCode } from "../../ui/pegs.js";
import { readCode, readRows, request } from "../api.js";
import { roomHash, spacedCode } from "./codes.js";
import { serverFigures } from "./figures.js";
import { nameView } from "./parts.js";
import { clockTime, verdictOf } from "./words.js";

/** @typedef {import("../../rules/levels.js").Level} Level */
/** @typedef {import("../api.js").WrittenRow} WrittenRow */
/**
 * @typedef {object} RoundGame
 * @property {number} member_id
 * @property {string} name
 * @property {string} kind
 * @property {string} outcome
 * @property {string | null} cut_short
 * @property {string} secret
 * @property {WrittenRow[]} given
 * @property {WrittenRow[]} rows
 * @property {number} guesses
 * @property {number} seconds
 * @property {number | null} loss
 * @property {number | null} luck
 */

/** @param {Level} level @param {WrittenRow[]} rows @param {string} secret */
const rowList = (level, rows, secret) =>
  rows.length > 0 &&
  h(
    "ol.room-rows",
    readRows(level, rows).map((row, at) =>
      h("li", h("small", at + 1), inlineCode(level, row.guess), earnedButton(level, readCode(level, secret), row)),
    ),
  );

/** @param {RoundGame} game */
function resultLine({ outcome, cut_short, guesses, seconds }) {
  const why = t("room.why_stopped", { by: cut_short });
  return dotted(verdictOf(outcome, guesses), outcome === "resigned" ? why : clockTime(seconds));
}

/** @param {RoundGame} game */
function skillAndLuck({ loss, luck }) {
  if (loss === null || luck === null) return null;
  return h("small", t("room.skill_and_luck", { loss, unlucky: luck < 0, luck: Math.abs(luck) }));
}

/** @param {Level} level @param {import("./live-room.js").RoomView} room @param {RoundGame} game */
function gameCard(level, room, game) {
  const reviewable = !room.grade && game.rows.length > 0 && coachTakes(level);
  const options = { secret: readCode(level, game.secret), figures: serverFigures };
  const reviewButton =
    reviewable && button(t("board.review"), () => review(level, readRows(level, game.rows), options));
  if (reviewButton) set(reviewButton, { "aria-label": t("room.review_s_game", { name: game.name }) });
  return h(
    "article.card.stack",
    h("div", h("h2", nameView(game, game.member_id === room.member_id)), h("p.soft", resultLine(game))),
    room.pace === "own" && dealtView(level, game, "h3"),
    room.pace === "own" && game.rows.length > 0 && h("h3", t("room.the_guesses")),
    rowList(level, game.rows, game.secret),
    !room.grade && skillAndLuck(game),
    reviewButton,
  );
}

/** A puzzle's review is its steps. @param {import("../../coach/walkthrough.js").Solved} puzzle */
const howToSolve = (puzzle) =>
  button(t("room.how_solve"), () =>
    withModule("coach/walkthrough.js", ({ showWalkthrough }) => showWalkthrough(puzzle)),
  );

/** @param {Level} level @param {{ secret: string, given: WrittenRow[] }} dealt @param {"h2" | "h3"} heading */
const dealtView = (level, { secret, given }, heading) => [
  given.length > 0 && h(heading, t("room.the_puzzle")),
  rowList(level, given, secret),
  h(heading, t("room.the_secret")),
  inlineCode(level, readCode(level, secret)),
  given.length > 0 &&
    h("div.actions", howToSolve({ level, rows: readRows(level, given), secret: readCode(level, secret) })),
];

/** @param {string} path @param {string} [number] */
export async function roundScreen(path, number = "1") {
  /** @type {[import("./live-room.js").RoomView, { round: number, secret: string, given: WrittenRow[], games: RoundGame[] }]} */
  const [room, round] = await Promise.all([
    request("GET", path),
    request("GET", `${path}/rounds/${Number.parseInt(number, 10) || 1}`),
  ]);
  const level = getLevel(room.level);
  const to = (/** @type {string} */ text, /** @type {number} */ other) =>
    other >= 1 && other <= room.rounds_shown && linkButton(text, roomHash(room, "rounds", String(other)));
  return h(
    "div.screen.stack.room",
    h(
      "div",
      h("h1", t("match.round_of", { round: round.round, rounds: room.rounds })),
      h("p.soft", dotted(t("room.title", { code: spacedCode(room) }), level.title)),
    ),
    h(
      "div.actions",
      linkButton(t("page.back_room"), roomHash(room), "primary"),
      to(t("room.previous"), round.round - 1),
      to(t("room.next"), round.round + 1),
    ),
    room.pace === "live" && h("section.card.stack", dealtView(level, round, "h2")),
    !round.games.length && h("p.soft", t("room.nobody_finished_round")),
    h(
      "div.room-games",
      round.games.map((game) => gameCard(level, room, game)),
    ),
  );
}
