// Daily codes go by the player's calendar. Dates are compared as dates, never as hours elapsed, so daylight saving
// cannot break a streak.

import { locale } from "../rules/words.js";

const DAY_MS = 86400000;

/** `YYYY-MM-DD`, now or at this time in milliseconds. */
export function today(time = Date.now()) {
  const now = new Date(time);
  return dateOfDay(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** @param {string} date */
export const dayNumber = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day */
export const dateOfDay = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {string} date @param {number} days */
export const shifted = (date, days) => dateOfDay(dayNumber(date) + days);

export const yesterday = () => shifted(today(), -1);

/** Less than 0 for a day to come. @param {string} date */
export const daysAgo = (date) => dayNumber(today()) - dayNumber(date);

/** From 0 for Monday; day 0 was a Thursday. @param {string} date */
export const weekday = (date) => (dayNumber(date) + 3) % 7;

/**
 * The days running that were won. Today's may still be to come.
 * @param {{ date: string | null, won: boolean }[]} played @param {boolean} [unfinished] yesterday's is still in play
 */
export function daysRunning(played, unfinished = false) {
  const days = new Map(played.map(({ date, won }) => [dayNumber(date ?? ""), won]));
  const now = dayNumber(today());
  let last = unfinished && !days.has(now - 1) ? now - 2 : now - 1;
  // Tomorrow's may be done already, from a link or before travelling west. It counts once today's is done too.
  if (days.has(now)) last = days.has(now + 1) ? now + 1 : now;
  let count = 0;
  while (days.get(last - count)) count += 1;
  return count;
}

/**
 * Whether finishing this date's game now would count towards a streak. Midnight may come in the middle of one, so it
 * can be finished on the next day, though not after that day's own.
 * @param {string} date @param {boolean} todayDone
 */
export const inTime = (date, todayDone) => daysAgo(date) <= (todayDone ? 0 : 1);

/** `25 December`, or else these parts. @param {string} date @param {Intl.DateTimeFormatOptions} [parts] */
export const dayName = (date, parts = { day: "numeric", month: "long" }) =>
  new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
