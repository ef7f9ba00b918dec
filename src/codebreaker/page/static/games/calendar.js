// Daily codes go by the player's calendar. Dates are compared as dates, never as hours elapsed, so daylight saving
// cannot break a streak.

/** `YYYY-MM-DD` */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
export const dayNumber = (date) => Date.parse(date) / 86400000;

/** @param {unknown} value */
export const isDate = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && dayNumber(value) >= 0;

/** `25 December` @param {string} date */
export const dayName = (date) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
