// A lesson of the path: one idea, and an example that the coach works through.

import { solutionView } from "../coach/walkthrough.js";
import { textView } from "../coach/words.js";
import { t } from "../rules/words.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { damagedLink } from "../ui/navigation.js";
import { colourName } from "../ui/pegs.js";
import { lessonPuzzle, pathOf } from "./packs.js";
import { placeOf } from "./places.js";
import { ideaOf, techniqueOf, titleOf } from "./topics.js";
import { feedbackRule, secretRule } from "./words.js";

/** A step may end on "the only colour left", so the reader must know which there were. @param {import("../rules/levels.js").Level} level */
function coloursInPlay(level) {
  const name = level.coloured ? t("lesson.colours_in_play") : t("lesson.digits_in_play");
  const items = level.palette.map((_, at) =>
    h("li", textView(level, [{ text: colourName(level, at + 1), colour: at + 1 }])),
  );
  return h("div.in-play", h("b.soft", { "aria-hidden": true }, name), h("ul", { "aria-label": name }, items));
}

/** @param {import("./packs.js").Pack} pack @param {number} chapter from 1 */
export function lessonScreen(pack, chapter) {
  const start = pathOf(pack).find((stop) => stop.chapter === chapter);
  if (!start) throw damagedLink();
  const { lesson } = start;
  const example = lessonPuzzle(lesson, lesson.example);
  const { topic } = lesson;
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", text));
  return h(
    "div.screen.narrow.stack",
    h(
      "h1.lesson",
      h("span.eyebrow", t("lesson.number", { chapter, lessons: pack.path.length })),
      " ",
      h("span", titleOf(topic)),
    ),
    chapter === 1 && paragraphs([t("lesson.the_secret"), feedbackRule(example.level), t("lesson.the_score")]),
    h("div.idea.stack", paragraphs(ideaOf(topic))),
    h(
      "div.card.stack",
      h("h2", t("lesson.an_example")),
      h("p.soft", secretRule(example.level)),
      coloursInPlay(example.level),
      solutionView(example, techniqueOf(topic)),
    ),
    chapter === 1 && h("p", t("lesson.the_controls")),
    h(
      "div.actions",
      linkButton(t("lesson.try_one"), placeOf(start.id), "primary"),
      linkButton(t("puzzles.all_puzzles"), placeOf()),
    ),
  );
}
