// #/puzzles lists them all. Under it are `daily` and `endless/LEVEL/GRADE`, which choose a puzzle and lead on to it, and
// the lasting addresses: PACK/path/N, PACK/lesson/N, PACK/daily/DATE, PACK/LEVEL/GRADE/SEED and PACK/sheet/….

import { wordStyles } from "../coach/words.js";
import { dayName, daysAgo, today } from "../games/calendar.js";
import { isDate } from "../games/storage.js";
import { getLevel } from "../rules/levels.js";
import { Refusal } from "../rules/refusal.js";
import { sentences, t } from "../rules/words.js";
import { damagedLink } from "../ui/navigation.js";
import { stylesheet } from "../ui/stylesheet.js";
import { lessonScreen } from "./lesson.js";
import { listScreen } from "./list.js";
import { dailyPuzzle, drawPuzzles, lessonPuzzle, openPacks, packNamed, pathOf } from "./packs.js";
import { entranceTo, isDone, newSeed, nextStop, pathLink, placeOf, wholeNumber, wholeSeed } from "./places.js";
import { sheetScreen } from "./sheet.js";
import { puzzleScreen, unfinished } from "./solving.js";
import { dailyFor, puzzleStreak } from "./streak.js";
import { titleOf } from "./topics.js";

/** @typedef {import("./packs.js").Pack} Pack */

/** @param {string[]} parts @param {AbortSignal} signal @returns {Promise<HTMLElement>} */
export async function screen(parts, signal) {
  const [packs] = await Promise.all([openPacks(), wordStyles(), stylesheet("puzzles.css", import.meta.url)]);
  signal.throwIfAborted();
  const chosen = choose(packs, parts);
  if (chosen) history.replaceState(null, "", placeOf(chosen));
  const [name, what, ...rest] = chosen?.split("/") ?? parts;
  if (!name) return listScreen(packs, signal);
  const pack = packNamed(packs, name);
  if (what === "lesson") return lessonScreen(pack, Number(rest[0]));
  if (what === "path") return pathScreen(pack, wholeNumber(rest[0]), signal);
  if (what === "daily") return dailyScreen(packs, pack, rest[0], signal);
  if (what === "sheet") return sheetScreen(pack, rest);
  return endlessScreen(pack, what, Number(rest[0]), wholeSeed(rest[1]), signal);
}

/**
 * The id of the puzzle that an address leads on to, so that a reload or midnight cannot change it.
 * @param {Pack[]} packs newest first @param {string[]} parts
 */
function choose(packs, [what, level = "", grade]) {
  if (what === "daily") return dailyFor(packs, today()).id;
  if (what !== "endless") return null;
  const starts = packs.map(({ name }) => `${name}/${level}/${grade}/`);
  return starts.map((start) => unfinished(start, getLevel(level))).find(Boolean) ?? starts[0] + newSeed();
}

/** @param {Pack} pack @param {number} number @param {AbortSignal} signal */
function pathScreen(pack, number, signal) {
  const stops = pathOf(pack);
  const stop = stops[number - 1];
  if (!stop) throw damagedLink();
  const { id, lesson, written } = stop;
  function next() {
    const following = nextStop(pack, number);
    if (!following) return { text: t("puzzles.all_puzzles"), href: placeOf() };
    return {
      text: following.first ? t("puzzles.next_lesson") : t("puzzles.next_puzzle"),
      href: entranceTo(pack, following),
    };
  }
  const progress = () => t("puzzles.path_progress", { done: stops.filter(isDone).length, all: stops.length });
  const link = pathLink(pack, number);
  const setting = { id, title: t("puzzles.puzzle", { number }), caption: titleOf(lesson.topic), link, next, progress };
  return puzzleScreen(lessonPuzzle(lesson, written), setting, signal);
}

/** @param {Pack[]} packs @param {Pack} pack @param {string} date @param {AbortSignal} signal */
function dailyScreen(packs, pack, date, signal) {
  if (!isDate(date)) throw damagedLink();
  // Tomorrow's is out already further east.
  if (daysAgo(date) < -1) {
    throw new Refusal("too_early", t("puzzles.puzzle_not_out", { date: dayName(date) }));
  }
  const puzzle = dailyPuzzle(pack, date);
  const setting = {
    id: `${pack.name}/daily/${date}`,
    title: t("puzzles.daily_puzzle"),
    caption: t("puzzles.daily_caption", { date: dayName(date), grade: puzzle.grade }),
    date,
    next: () =>
      date < today()
        ? { text: t("puzzles.todays_puzzle"), href: placeOf("daily") }
        : { text: t("puzzles.another_like_it"), href: placeOf(`endless/${puzzle.level.id}/${puzzle.grade}`) },
    progress: () =>
      sentences(t("puzzles.streak", { n: puzzleStreak(packs) }), date === today() && t("puzzles.new_puzzle_comes")),
  };
  return puzzleScreen(puzzle, setting, signal);
}

/** @param {Pack} pack @param {string} level @param {number} grade @param {string} seed @param {AbortSignal} signal */
function endlessScreen(pack, level, grade, seed, signal) {
  const [puzzle] = drawPuzzles(pack, level, grade, seed);
  const setting = {
    id: `${pack.name}/${level}/${grade}/${seed}`,
    title: puzzle.level.name,
    caption: t("puzzles.puzzle_grade", { grade }),
    next: () => ({ text: t("puzzles.another_puzzle"), href: placeOf(`endless/${level}/${grade}`) }),
  };
  return puzzleScreen(puzzle, setting, signal);
}
