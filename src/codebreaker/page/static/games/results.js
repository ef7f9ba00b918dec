// Statistics are worked out from one small record for each finished game. Records have ids, so merging is a union.

import { getLevel } from "../rules/levels.js";
import { Refusal } from "../rules/refusal.js";
import { dayNumber, isDate, today } from "./calendar.js";
import { demand, FORMAT, isCount, keysFrom, read, store } from "./storage.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} level
 * @property {boolean} won
 * @property {number} guesses
 * @property {number} points 0 where they do not count as a best: after a hint, or with a secret that could be known
 * @property {number} endedAt in milliseconds
 * @property {string | null} date of a daily code
 */

const KIND = "codebreaker-statistics";

/** @param {any} value @returns {Result} */
function parseResult({ id, level, won, guesses, points, endedAt, date }) {
  demand(typeof id === "string" && id.length <= 500 && typeof won === "boolean" && (date === null || isDate(date)));
  demand(getLevel(level).id === level && guesses > 0 && isCount(guesses, getLevel(level).maxRows));
  demand(isCount(points, 99999) && Number.isFinite(endedAt));
  return { id, level, won, guesses, points, endedAt, date };
}

/** @param {string} id */
const resultWith = (id) => read(`result/${id}`, parseResult);

/**
 * Records a game once it has ended, unless it had no guess or was between two players.
 * @param {import("./saved.js").Place} place @param {import("./saved.js").Saved} saved
 * @param {import("../rules/game.js").View} view
 */
export function recordResult({ mode, level, tag }, { id, date, hinted }, { outcome, rows, points }) {
  if (!outcome || !rows.length || mode === "two-players" || resultWith(id)) return;
  const counts = !hinted && tag === undefined;
  const result = { id, level: level.id, won: outcome === "won", guesses: rows.length, endedAt: Date.now(), date };
  store(`result/${id}`, { ...result, points: counts ? points : 0 });
}

/** Oldest first. */
export const allResults = () =>
  keysFrom("result/")
    .flatMap((key) => read(key, parseResult) ?? [])
    .sort((one, other) => one.endedAt - other.endedAt);

/** @param {import("../rules/levels.js").Level} level @param {Result[]} everything */
export function statisticsOf(level, everything) {
  const results = everything.filter((result) => result.level === level.id);
  const wins = results.filter((result) => result.won);
  const histogram = Array(level.maxRows).fill(0);
  let streak = 0;
  let bestStreak = 0;
  let bestPoints = 0;
  for (const { won, guesses, points } of results) {
    if (won) histogram[guesses - 1] += 1;
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    bestPoints = Math.max(bestPoints, points);
  }
  return { games: results.length, wins: wins.length, streak, bestStreak, bestPoints, histogram };
}

/** The days running on which the daily code was found. Today's may still be to come. @param {{ id: string }} level */
export function dailyStreak(level) {
  const results = keysFrom(`result/daily/${level.id}/`).flatMap((key) => read(key, parseResult) ?? []);
  const won = new Map(results.map((result) => [dayNumber(result.date ?? ""), result.won]));
  const now = dayNumber(today());
  // Tomorrow's may be done already, by someone who has since travelled west.
  const last = [now + 1, now].find((day) => won.has(day)) ?? now - 1;
  let days = 0;
  while (won.get(last - days)) days += 1;
  return days;
}

export const exportResults = () => JSON.stringify({ kind: KIND, format: FORMAT, results: allResults() });

/** Adds the games of an export that are not here yet, or none if any is damaged. Returns how many. @param {string} text */
export function importResults(text) {
  /** @type {Result[]} */
  let results;
  let format = 0;
  try {
    const file = JSON.parse(text);
    demand(file.kind === KIND && Number.isInteger(file.format));
    format = file.format;
    demand(format === FORMAT);
    results = file.results.map(parseResult);
  } catch {
    const cause = format > FORMAT ? "is from a newer release" : "is damaged, or is not a statistics export";
    throw new Refusal("bad_import", `That file ${cause}, so nothing was imported.`);
  }
  let added = 0;
  for (const result of results) {
    if (resultWith(result.id)) continue;
    if (!store(`result/${result.id}`, result)) {
      throw new Refusal(
        "storage_full",
        `Storage is full or blocked, so the import stopped after ${added} of its games.`,
      );
    }
    added += 1;
  }
  return added;
}
