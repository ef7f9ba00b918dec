// #/daily/LEVEL: one code a day. Each date keeps its own game, so midnight changes only which of them is shown, and
// #/daily/LEVEL/DATE shows another day's. One that is begun after its day is `past`, and outside the streak.

import { verdict } from "../board/messages.js";
import { dayName, daysAgo, inTime, today } from "../games/calendar.js";
import { kindOf } from "../games/kind.js";
import { LiveGame } from "../games/live-game.js";
import { onNewDay } from "../games/midnight.js";
import { resultWith } from "../games/results.js";
import { newSaved, savedGames, viewOfSaved } from "../games/saved.js";
import { dailyStreak } from "../games/statistics.js";
import { follow, forget, isDate } from "../games/storage.js";
import { drawSecret } from "../rules/draw.js";
import { sentences, t } from "../rules/words.js";
import { levelAt, rememberLevel } from "../screens/address.js";
import { levelChoice } from "../screens/level-picker.js";
import { playScreen } from "../screens/play.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { playOnButton } from "./plain.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {{ date: string, rows: number, pegs: boolean, over: boolean, past: boolean }} Day how far a date's game has got */

/** @param {Level} level @param {string} date */
const idOf = (level, date) => `daily/${level.id}/${date}`;

/** @param {Day} day */
const inPlay = ({ rows, pegs, over }) => !over && (rows > 0 || pegs);
/** @param {Level} level */
const streakLine = (level) => t("daily.streak", { n: dailyStreak(level) });
/** @param {Level} level */
const randomCodeButton = (level) => playOnButton(level, t("daily.play_random_code"));

/** The level's stored games, latest first. @param {Level} level @returns {Day[]} */
function storedDays(level) {
  const days = savedGames(level)
    .all(`game/daily/${level.id}/`)
    .map((saved) => {
      const { rows, outcome } = viewOfSaved(level, saved);
      const over = Boolean(outcome || resultWith(saved.id));
      return {
        date: saved.id.slice(-10),
        rows: rows.length,
        pegs: saved.draft.some(Boolean),
        over,
        past: Boolean(saved.extra.past),
      };
    });
  return days.sort((one, other) => other.date.localeCompare(one.date));
}

/** Moves a game of format 1, whose key had no date, and forgets old games that there is no going back to. @param {Level} level @param {string} [asked] the date that is being opened */
function tidy(level, asked) {
  const undated = `game/daily/${level.id}`;
  const saved = savedGames(level).read(undated);
  if (saved && savedGames(level).write(`game/${saved.id}`, saved)) forget(undated);
  for (const { date, rows, over } of storedDays(level)) {
    if (date !== asked && daysAgo(date) > 1 && (over || !rows)) forget(`game/${idOf(level, date)}`);
  }
}

/** Today, unless midnight came in the middle of a game. @param {Day[]} days */
function usualDate(days) {
  const latest = days.find((day) => !day.past && daysAgo(day.date) >= 0 && (day.over || inPlay(day)));
  return latest && inPlay(latest) && daysAgo(latest.date) === 1 ? latest.date : today();
}

/** @param {Level} level @param {string} date */
function dailyKind(level, date) {
  const id = idOf(level, date);
  const days = storedDays(level);
  const unfinished = days.find((day) => day.date !== date && day.rows && !day.over);
  const past = days.find((day) => day.date === date)?.past ?? daysAgo(date) > 0;
  const late = () => past || !inTime(date, Boolean(resultWith(idOf(level, today()))));
  const linkTo = (/** @type {string} */ text, /** @type {string} */ day) => ({
    text,
    href: hashOf("daily", level.id, day),
  });
  return kindOf({
    name: "daily",
    level,
    key: `game/${id}`,
    fresh: () => newSaved(level, { id, secret: drawSecret(level, date), extra: { past } }),
    picksLevel: true,
    counted: true,
    bests: !past,
    date,
    late,
    caption: () => t("daily.daily", { date: dayName(date) }),
    prompt: () => (late() ? t("daily.code_too_late") : ""),
    resignCost: late() ? undefined : t("daily.ends_your_daily"),
    aside(game) {
      if (game.view.outcome) return null;
      if (date !== today()) return linkTo(t("daily.go_todays_code"), today());
      return unfinished && !game.begun
        ? linkTo(t("daily.finish", { date: dayName(unfinished.date) }), unfinished.date)
        : null;
    },
    ending: () => ({
      lines: [sentences(streakLine(level), date === today() && t("daily.midnight"))],
      next:
        date === today()
          ? randomCodeButton(level)
          : button(t("daily.play_todays_code"), () => go(hashOf("daily", level.id)), "primary"),
      link: past ? hashOf("daily", level.id, date) : hashOf("daily", level.id),
    }),
  });
}

/** For a day whose result came in an import, without its rows. @param {Level} level @param {string} date @param {import("../games/results.js").Result} result */
const playedScreen = (level, date, { won, guesses }) =>
  h(
    "div.screen.narrow.stack",
    h("h1", t("daily.daily", { date: dayName(date) })),
    levelChoice(level, (id) => go(hashOf("daily", id))),
    h(
      "div.card.stack",
      h("h2", won ? verdict("won", guesses) : t("daily.not_cracked")),
      h("p", sentences(t("daily.you_played_code"), streakLine(level), date === today() && t("daily.midnight"))),
      h("div.actions", randomCodeButton(level)),
    ),
  );

/** @param {string[]} parts @param {AbortSignal} signal */
export function screen([id, asked], signal) {
  const level = levelAt("daily", id, "dailyLevel");
  rememberLevel(level, "dailyLevel");
  tidy(level, asked);
  const days = storedDays(level);
  const isOut = isDate(asked) && (daysAgo(asked) >= 0 || days.some((day) => day.date === asked));
  const date = isOut ? asked : usualDate(days);
  const game = new LiveGame(dailyKind(level, date), signal);
  const playedElsewhere = () => (game.view.outcome ? null : resultWith(game.saved.id));
  const reopen = () => go(hashOf("daily", level.id));
  const result = playedElsewhere();

  onNewDay(() => {
    const day = storedDays(level).find((stored) => stored.date === date);
    if (game.saved.extra.past || (day && inPlay(day) && (day.rows || daysAgo(date) === 1))) game.tell(null);
    else reopen();
  }, signal);
  if (result) return playedScreen(level, date, result);
  follow(`result/${game.saved.id}`, () => playedElsewhere() && reopen(), signal);
  return playScreen(game, signal);
}
