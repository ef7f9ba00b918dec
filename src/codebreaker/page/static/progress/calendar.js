// A month of daily codes and puzzles. Under it is the day that is picked, with the way to each.

import { dayName, shifted, today, weekday } from "../games/calendar.js";
import { getLevel } from "../rules/levels.js";
import { phrases, t } from "../rules/words.js";
import { h, redrawer } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { hashOf } from "../ui/navigation.js";

/** @typedef {import("./dailies.js").Day} Day */
/**
 * @typedef {object} Records
 * @property {import("../rules/levels.js").Level} level whose code is offered for a day
 * @property {(date: string) => Day} dayOf
 * @property {(date: string) => { href: string, state: string | null }} puzzleOf
 */

const FIRST_DAY = "2000-01-01";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} date */
const fullName = (date) => dayName(date, { weekday: "long", day: "numeric", month: "long" });

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;
/** @param {string} date */
const inRange = (date) => [FIRST_DAY, date, today()].sort()[1];

/** The weeks of a date's month, from Monday. @param {string} date */
function weeksOf(date) {
  const first = firstOfMonth(date);
  const monday = shifted(first, -weekday(first));
  const weeks = [0, 1, 2, 3, 4, 5].map((week) => [0, 1, 2, 3, 4, 5, 6].map((day) => shifted(monday, 7 * week + day)));
  return weeks.filter((week) => week.some((day) => firstOfMonth(day) === first));
}

/** @param {Day} day @returns {("cracked" | "missed" | "solved")[]} */
function marksOf({ codes, puzzle }) {
  const code = codes.some(({ won }) => won) ? "cracked" : "missed";
  return /** @type {const} */ ([code, "solved"]).filter((_, at) => (at ? puzzle : codes.length));
}

/** @param {string} name @param {string} state @param {string} href */
const entry = (name, state, href) => h("li", h("a", { href }, h("span", name), " ", h("b", state)));

/** @param {string} date @param {Records} records */
function dayView(date, { level, dayOf, puzzleOf }) {
  const [{ codes }, puzzle] = [dayOf(date), puzzleOf(date)];
  const lines = [...new Set([level.id, ...codes.map((result) => result.level)])].map((id) => {
    const result = codes.find((each) => each.level === id);
    const state = result ? t(result.won ? "progress.cracked_in" : "progress.not_cracked", { n: result.guesses }) : "";
    const name = t("progress.code_of", { title: getLevel(id).title });
    return entry(name, state || t("progress.play_it"), hashOf("daily", id, date));
  });
  const puzzleLine = entry(t("progress.puzzle"), t("progress.puzzle_state", { state: puzzle.state }), puzzle.href);
  return [h("h3", fullName(date)), h("ul", lines, puzzleLine), date < today() && h("small", t("progress.past"))];
}

/** @param {string | undefined} start the date that is picked at first @param {(date: string) => void} onPick */
export function calendarView(start, onPick) {
  let picked = inRange(start ?? today());
  /** @type {Records} */
  let records;
  const [title, month, detail] = [h("h2", { "aria-live": "polite" }), h("table"), h("div.picked")];
  const [drawTitle, drawMonth, drawDetail] = [title, month, detail].map(redrawer);

  /** @param {string} date */
  function pick(date) {
    picked = inRange(date);
    onPick(picked);
    draw(records);
  }

  /** @param {string} date */
  function cell(date) {
    const number = Number(date.slice(8));
    if (firstOfMonth(date) !== firstOfMonth(picked)) return h("td");
    if (date > today()) return h("td.soft", number);
    const marks = marksOf(records.dayOf(date));
    const attributes = {
      "aria-label": phrases(fullName(date), ...marks.map((mark) => t(`progress.mark_${mark}`))),
      "aria-pressed": date === picked,
      "aria-current": date === today() ? "date" : null,
      tabindex: date === picked ? 0 : -1,
      onclick: () => pick(date),
    };
    return h("td", h("button", attributes, number, h("span.day-marks", ...marks.map((mark) => h(`i.${mark}`)))));
  }

  function monthView() {
    const weeks = weeksOf(picked);
    const names = weeks[0].map((date) => h("th", { scope: "col" }, dayName(date, { weekday: "short" })));
    return [h("thead", h("tr", names)), h("tbody", ...weeks.map((week) => h("tr", week.map(cell))))];
  }

  /** @param {"earlier" | "later"} way @param {() => string} to */
  const turner = (way, to) =>
    h(
      `button.button.bare.${way}`,
      { "aria-label": t(`progress.${way}`), "data-repeats": true, onclick: () => pick(to()) },
      icon("down"),
    );
  const earlier = turner("earlier", () => shifted(firstOfMonth(picked), -1));
  const later = turner("later", () => firstOfMonth(shifted(firstOfMonth(picked), 31)));

  month.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pick(shifted(picked, ARROWS[event.key]));
  });

  /** @param {Records} now */
  function draw(now) {
    records = now;
    const hadFocus = month.contains(document.activeElement);
    const days = weeksOf(picked).flat();
    drawTitle(firstOfMonth(picked), () => dayName(picked, { month: "long", year: "numeric" }));
    drawMonth(JSON.stringify([picked, today(), days.map((date) => marksOf(now.dayOf(date)))]), monthView);
    const shown = [picked, today(), now.level.id, now.dayOf(picked).codes.length, now.puzzleOf(picked)];
    drawDetail(JSON.stringify(shown), () => dayView(picked, now));
    later.ariaDisabled = String(firstOfMonth(picked) === firstOfMonth(today()));
    if (hadFocus) /** @type {HTMLElement} */ (month.querySelector("[aria-pressed=true]")).focus();
  }

  const key = /** @type {const} */ (["cracked", "missed", "solved"]).map((mark) =>
    h("span.day-marks", h(`i.${mark}`), t(`progress.mark_${mark}`)),
  );
  const element = h(
    "section.card.calendar",
    { "aria-label": t("progress.calendar") },
    h("div.turning", earlier, title, later),
    month,
    h("p.key", { "aria-hidden": true }, key),
    detail,
  );
  return { element, draw };
}
