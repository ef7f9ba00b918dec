// What rooms' screens say.

import { getLevel } from "../../rules/levels.js";
import { dotted, locale, t } from "../../rules/words.js";

/** @typedef {import("./live-room.js").RoomView} RoomView */
/** @typedef {import("./live-room.js").Member} Member */

/** `2:05`, `3 h 20 min` or `2 days` @param {number} seconds */
export function clockTime(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 48) return t("room.days", { n: Math.floor(hours / 24) });
  if (hours) return t("room.hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60 ? t("room.seconds", { n: seconds }) : t("room.minutes", { n: seconds / 60 });

/** @param {import("./live-room.js").Outline} room */
export const planOf = ({ level, rounds, grade, pace, seconds }) =>
  dotted(
    getLevel(level).title,
    grade ? t("room.puzzles", { n: rounds, grade }) : t("match.rounds", { n: rounds }),
    pace === "live" ? t("room.live") : t("room.own_pace"),
    seconds && t("room.time_a_round", { time: duration(seconds) }),
  );

/** @param {RoomView} room */
export function stageOf({ state, pace, round, rounds, rounds_counted }) {
  if (state === "closed") return rounds_counted ? t("room.final_results") : t("room.room_closed");
  if (pace === "own") return t("room.open_for_play");
  if (state === "playing") return t("match.round_of", { round, rounds });
  return round ? t("room.round_over", { round, rounds }) : t("room.waiting_to_start");
}

/** Whether a member has nothing left to do: in this round if it is live, or else in the room. @param {RoomView} room @param {Member} member */
export const isDone = (room, member) =>
  member.finished && member.round === (room.pace === "live" ? room.round : room.rounds);

/** @param {RoomView} room */
export function tally(room) {
  // Someone who finished and then left has still finished.
  const count = room.standings.filter((member) => member.status === "present" || isDone(room, member)).length;
  if (!count) return room.standings.length ? t("room.everybody_has_left") : t("room.nobody_joined_yet");
  if (room.state !== "playing") return t("room.joined", { n: count });
  const done = room.standings.filter((member) => isDone(room, member)).length;
  return t("room.done", { done, players: count });
}

/** @param {RoomView} room @param {Member} member */
export function progressOf(room, member) {
  if (member.status === "left") return isDone(room, member) ? t("room.finished_and_left") : t("room.left");
  if (room.state !== "playing") return "";
  const progress = member.finished ? t("room.finished") : t("room.guesses", { n: member.rows });
  if (room.pace === "live" || isDone(room, member)) return progress;
  return member.round ? t("room.in_round", { round: member.round, progress }) : t("room.not_started");
}

/** @param {RoomView} room */
export const closingOf = ({ closes_at }) =>
  t("room.closes", { when: new Date(closes_at).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" }) });

/** A game that the clock or the host ends is stored as resigned, so "stopped" covers all three. @param {string | null} outcome @param {number} count */
export function verdictOf(outcome, count) {
  if (outcome !== "resigned") return t("board.verdict", { outcome, n: count });
  return count ? t("room.stopped_after_guesses", { count }) : t("room.stopped_before_first");
}
