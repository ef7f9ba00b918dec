// The list of all puzzles: the path, today's, and endless play.

import { dayName, today, yesterday } from "../games/calendar.js";
import { onNewDay } from "../games/midnight.js";
import { PREFIX, solvedPuzzles } from "../games/solved-puzzles.js";
import { follow } from "../games/storage.js";
import { getLevel } from "../rules/levels.js";
import { figure, phrases, sentences, t } from "../rules/words.js";
import { figureTile, linkButton } from "../ui/controls.js";
import { fill, h, rich } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pathOf } from "./packs.js";
import { entranceTo, isDone, newSeed, nextStop, placeOf } from "./places.js";
import { dailyFor, puzzleStreak } from "./streak.js";
import { titleOf } from "./topics.js";

/** @typedef {import("./packs.js").Pack} Pack */

/** @param {import("../games/solved-puzzles.js").Solved[]} solved @param {number} streak @param {string} streakName */
export const puzzleTiles = (solved, streak, streakName) =>
  h(
    "div.tiles.three",
    figureTile(figure(solved.length), t("progress.solved")),
    figureTile(figure(solved.filter(({ hinted, wrong }) => !hinted && !wrong).length), t("puzzles.unaided")),
    figureTile(figure(streak), streakName),
  );

/** @param {Pack} pack */
function pathCard(pack) {
  const [stops, next] = [pathOf(pack), nextStop(pack)];
  const done = stops.filter(isDone).length;
  /** @param {(typeof stops)[number]} stop */
  const stopLink = (stop) =>
    h(
      `a.stop.${isDone(stop) ? "done" : ""}`,
      { href: placeOf(stop.id), "aria-current": stop.id === next?.id ? "step" : null },
      h("span.unseen", phrases(t("puzzles.puzzle", { number: stop.number }), isDone(stop) && t("puzzles.is_solved"))),
      h("span", { "aria-hidden": true }, stop.number),
      isDone(stop) && icon("tick"),
    );
  const lessons = pack.path.map((lesson, at) =>
    h(
      "li",
      h("a", { href: placeOf(`${pack.name}/lesson/${at + 1}`) }, `${at + 1}. ${titleOf(lesson.topic)}`),
      h("div.stops", stops.filter((stop) => stop.lesson === lesson).map(stopLink)),
    ),
  );
  return h(
    "section.card.stack",
    h("h2", t("puzzles.the_path")),
    h("p.soft", t("puzzles.learn_solve_them")),
    h(
      "label.progress",
      t("puzzles.solved_of", { done, all: stops.length }),
      h("progress", { value: done, max: stops.length }),
    ),
    next &&
      h(
        "div.actions",
        linkButton(done ? t("puzzles.carry_on") : t("puzzles.start"), entranceTo(pack, next), "primary"),
      ),
    h("details", h("summary", t("puzzles.all_lessons")), h("ol.lessons", lessons)),
  );
}

/** @param {Pack[]} packs */
function dailyCard(packs) {
  const date = today();
  const [{ state, puzzle }, last] = [dailyFor(packs, date), dailyFor(packs, yesterday())];
  const { level, grade } = puzzle;
  const over = ["won", "resigned"].includes(state ?? "");
  const news = over ? t("puzzles.daily_over", { won: state === "won" }) : t("puzzles.they_get_harder");
  return h(
    "section.card.stack",
    h("h2", t("puzzles.daily_puzzle")),
    h("p.soft", sentences(t("puzzles.daily_is", { date: dayName(date), name: level.name, grade }), news)),
    h(
      "div.actions",
      linkButton(
        over ? t("puzzles.see_todays_puzzle") : t("puzzles.solve_todays_puzzle"),
        placeOf("daily"),
        over ? "" : "primary",
      ),
      last.state === "begun" && linkButton(t("puzzles.finish_yesterdays"), placeOf(last.id)),
    ),
  );
}

/** @param {Pack} pack */
function endlessCard(pack) {
  const levels = Object.entries(pack.pools).map(([id, grades]) => {
    const { name } = getLevel(id);
    const links = grades.map((_, at) =>
      h(
        "a.stop",
        { href: placeOf(`endless/${id}/${at + 1}`) },
        rich("puzzles.level_and_grade", { name, grade: at + 1, unseen: h("span.unseen") }),
      ),
    );
    return h("li", h("span", name), h("div.stops", links));
  });
  const sheet = `${pack.name}/sheet/${Object.keys(pack.pools)[0]}/1/4/${newSeed()}`;
  return h(
    "section.card.stack",
    h("h2", t("puzzles.endless_puzzles")),
    h("p.soft", t("puzzles.choose_grade_grade")),
    h("ul.endless", levels),
    h("div.actions", linkButton(t("puzzles.print_a_sheet"), placeOf(sheet))),
  );
}

/** @param {Pack[]} packs newest first @param {AbortSignal} signal */
export function listScreen(packs, signal) {
  const [pack] = packs;
  const body = h("div.stack.puzzle-list");
  function draw() {
    const records = solvedPuzzles.all(PREFIX);
    const tiles = puzzleTiles(records, puzzleStreak(packs), t("puzzles.daily_streak"));
    tiles.classList.add("card");
    fill(body, records.length > 0 && tiles, pathCard(pack), dailyCard(packs), endlessCard(pack));
  }
  follow(PREFIX, draw, signal);
  onNewDay(draw, signal);
  draw();
  const about = t("puzzles.rows_already_played");
  return h("div.screen.narrow.stack", h("h1", t("puzzles.puzzles")), h("p", about), body);
}
