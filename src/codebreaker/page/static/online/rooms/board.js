// #/rooms/CODE/play: a room's game on the ordinary board, with the others' progress beside it.

import { review } from "../../board/coaching.js";
import { coachTakes } from "../../coach/takes.js";
import { kindOf } from "../../games/kind.js";
import { LiveGame } from "../../games/live-game.js";
import { newSaved } from "../../games/saved.js";
import { forget } from "../../games/storage.js";
import { getLevel } from "../../rules/levels.js";
import { dotted, sentences, t } from "../../rules/words.js";
import { playScreen } from "../../screens/play.js";
import { button, linkButton } from "../../ui/controls.js";
import { announce, h, write } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { request } from "../api.js";
import { serverButton } from "../forms.js";
import { isolated } from "../lists.js";
import { serverGame, serverReferee, startOf } from "../referee.js";
import { roomHash, roomPath, spacedCode } from "./codes.js";
import { serverFigures } from "./figures.js";
import { patience, rematchButton, roundButton } from "./hosting.js";
import { progressList } from "./members.js";
import { countdown, follow, part } from "./parts.js";
import { stageOf, tally, verdictOf } from "./words.js";

/** @typedef {import("./live-room.js").LiveRoom} LiveRoom */
/** @typedef {import("./live-room.js").RoomView} RoomView */

/** @param {string} by */
const whyCutShort = (by) => (by === "time" ? t("room.time_ran_out") : t("room.host_ended_round"));

/** The hall leads to each new game once, and after that lets the player stay. @type {Set<string>} */
const shownGames = new Set();
export const hasBeenOnBoard = (/** @type {string} */ gameId) => shownGames.has(gameId);
export const leaveOffBoard = (/** @type {string} */ gameId) => shownGames.add(gameId);

/** The draft and notes of one game are kept for each room. @param {RoomView} view */
const keyOf = (view) => `room/${view.code}`;
export const forgetBoard = (/** @type {RoomView} */ view) => forget(keyOf(view));

/** At their own pace, a player starts each round, and so its clock, when ready. @param {LiveRoom} room */
export function ownRoundButton(room) {
  const { pace, state, round, rounds, game_id } = room.view;
  if (pace !== "own" || state === "closed" || !room.you || game_id || round === rounds) return null;
  if (room.view.dealing) return h("p.soft", t("room.your_puzzle_being"));
  async function start() {
    // The board asks for the room anyway, so there is no call to do it here as well.
    const dealt = await request("POST", `${roomPath(room.view.code)}/next`, { round: round + 1 }, patience());
    if (!dealt.game_id) await room.refresh();
    else if (!hasBeenOnBoard(dealt.game_id)) go(roomHash(dealt, "play"));
  }
  return serverButton(t("room.start_round", { round: round + 1 }), start, "primary");
}

/** What a player whose game has ended is waiting for. @param {RoomView} view @param {boolean} knowsSecret */
function outlook(view, knowsSecret) {
  if (view.state === "closed") return view.rematch ? t("room.host_started_rematch") : t("room.there_no_more");
  if (view.pace === "own") return view.round === view.rounds ? t("room.you_played_every") : "";
  if (view.state === "playing") return knowsSecret ? t("room.others_still_playing") : t("room.secret_shows_when");
  return view.host ? "" : t("room.round_opens_here", { round: view.round + 1 });
}

/** The room's share of the result, which changes as the room moves on. @param {LiveRoom} room @param {LiveGame} game @param {AbortSignal} signal */
function endingView(room, game, signal) {
  const [line, next] = [h("span"), h("div.actions")];
  function buttons() {
    const { view } = room;
    const rematch = view.state === "closed" && (view.host || view.rematch) && rematchButton(room);
    const onward = rematch || (view.host && roundButton(room)) || ownRoundButton(room);
    // A review can give the secret away, and would blame the player for a puzzle's rows.
    const { rows, secret } = game.view;
    const reviewable = secret && game.begun && !view.grade && coachTakes(game.level);
    return [
      onward,
      linkButton(
        view.state === "closed" ? t("room.see_the_results") : t("room.standings"),
        roomHash(view),
        onward ? "" : "primary",
      ),
      reviewable && button(t("board.review"), () => review(game.level, rows, { secret, figures: serverFigures })),
    ];
  }
  const situation = () => [room.view.state, room.view.game_id, room.view.dealing, room.view.rematch, game.view.secret];
  const drawButtons = part(next, situation, buttons);
  function draw() {
    const cutShort = room.view.last_game?.cut_short;
    write(line, sentences(cutShort && whyCutShort(cutShort), outlook(room.view, Boolean(game.view.secret))));
    drawButtons();
  }
  game.addEventListener("change", draw, { signal });
  follow(room, signal, draw);
  return { lines: [line], next };
}

/** @param {LiveRoom} room @param {AbortSignal} signal */
function companyView(room, signal) {
  const [count, progress] = [h("span"), progressList()];
  follow(room, signal, () => {
    const { view, trouble } = room;
    write(count, trouble ? t("room.reconnecting") : view.state === "playing" ? tally(view) : stageOf(view));
    progress.draw({ ...view, standings: view.standings.filter(({ id }) => id !== view.member_id) });
  });
  const summary = h("a.title", { href: roomHash(room.view) }, count, " ", countdown(room, signal));
  return h("div.room-company", summary, progress.element);
}

/** @param {LiveRoom} room @param {NonNullable<RoomView["last_game"]>} dealt @param {AbortSignal} signal */
export async function boardScreen(room, { game_id: id, given }, signal) {
  const { round, rounds, grade, pace } = room.view;
  const level = getLevel(room.view.level);
  const reply = await request("GET", `games/${id}`);
  signal.throwIfAborted();
  const fresh = () => ({
    ...newSaved(level, { id, server: serverGame(level, reply) }),
    given,
    startedAt: startOf(reply),
  });
  const kind = kindOf({
    name: "rooms",
    level,
    key: keyOf(room.view),
    fresh,
    referee: serverReferee,
    hints: false,
    puzzle: given > 0,
    title: grade ? t("room.puzzle_of", { round, rounds }) : t("match.round_of", { round, rounds }),
    caption: () => dotted(t("room.title", { code: spacedCode(room.view) }), isolated(room.you?.name)),
    prompt: ({ begun }) => (given && !begun ? t("practice.task_only") : ""),
    resignCost: sentences(t("room.counts_loss_cant"), pace === "live" && t("room.secret_shows_when")),
    headline: ({ view }) => verdictOf(view.outcome, view.rows.length - given),
    ending: () => ending,
  });
  const game = new LiveGame(kind, signal);
  if (game.saved.id !== id) game.update(fresh);
  const ending = endingView(room, game, signal);
  shownGames.add(id);

  const player = room.view.member_id;
  let stage = stageOf(room.view);
  follow(room, signal, () => {
    const { view, you } = room;
    if (!you || you.id !== player) return go(roomHash(view));
    if (view.last_game?.game_id !== id) return go(roomHash(view, "play"));
    if (stage !== stageOf(view)) announce(stageOf(view));
    stage = stageOf(view);
    const behind = you.rows > game.view.rows.length - given || (you.finished && !game.view.outcome);
    if ((behind && !game.saved.server?.unanswered) || (view.rounds_shown >= round && !game.view.secret))
      game.referee.refresh();
  });
  return playScreen(game, signal, companyView(room, signal));
}
