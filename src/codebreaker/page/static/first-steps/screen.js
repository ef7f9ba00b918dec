// #/first-steps/STAGE: a way in for beginners, with no coach and no statistics.

import { codeEditor } from "../board/editor.js";
import { say } from "../board/messages.js";
import { takeTrouble, watch } from "../games/storage.js";
import { checkGuess } from "../rules/game.js";
import { getLevel } from "../rules/levels.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { sentences, t } from "../rules/words.js";
import { button, linkButton, problemLine } from "../ui/controls.js";
import { announce, fill, h } from "../ui/dom.js";
import { earnedButton } from "../ui/earned.js";
import { badge, markedCode, markedStyles, markedWords, meaningOf } from "../ui/marked.js";
import { damagedLink, go, hashOf } from "../ui/navigation.js";
import { feedbackView, inlineCode, rowSentence } from "../ui/pegs.js";
import { stylesheet } from "../ui/stylesheet.js";
import { firstSteps, KEY, newAttempt, outcomeOf, rowsOf, STAGES } from "./stages.js";

/** @typedef {import("./stages.js").Stage} Stage */
/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {ReturnType<typeof rowsOf>[number]} MarkedRow */

/** @param {number} number */
const placeOf = (number) => hashOf("first-steps", String(number));

/** @param {Stage} stage */
const alwaysMarked = ({ marks }) => marks === "exact" || marks === "all";

/** @param {number} number of the stage that is open */
const stagesView = (number) =>
  h(
    "nav.stages",
    { "aria-label": t("first_steps.steps") },
    STAGES.map(({ name }, at) => {
      const about = {
        "aria-label": t("first_steps.step", { n: at + 1, title: t(`first_steps.${name}_title`) }),
        "aria-current": at + 1 === number ? "step" : null,
      };
      return h("a", { href: placeOf(at + 1), ...about }, at + 1);
    }),
  );

/** @param {Level} level @param {Stage} stage */
function keyView(level, stage) {
  /** @type {import("../games/credits.js").Credit[]} */
  const shown = stage.marks === "exact" ? ["exact", "wrong"] : ["exact", "misplaced", "absent"];
  const meaning = (/** @type {(typeof shown)[number]} */ credit) =>
    credit === "absent" ? t("first_steps.spare") : meaningOf(level, credit);
  const lines = shown.map((credit) => h("li", badge(credit), meaning(credit)));
  return alwaysMarked(stage) && h("ul.credits", lines);
}

/** @param {Level} level @param {Stage} stage @param {MarkedRow} row @param {number} index */
function sentenceFor(level, stage, row, index) {
  const marks = t("first_steps.row", { row: index + 1, marks: markedWords(level, row.guess, row.earned) });
  return sentences(stage.counts && rowSentence(level, row, index), alwaysMarked(stage) && marks);
}

/** @param {Level} level @param {Stage} stage @param {MarkedRow} row @param {number[] | null} secret once the game is over */
function rowView(level, stage, row, secret) {
  const marked = () => markedCode(level, row.guess, row.earned);
  const pegs = h("span", alwaysMarked(stage) ? marked() : inlineCode(level, row.guess));
  function showMarks() {
    fill(pegs, marked());
    announce(markedWords(level, row.guess, row.earned));
  }
  function counts() {
    if (secret) return earnedButton(level, secret, row);
    const view = feedbackView(level, row);
    if (stage.marks !== "asked") return view;
    return h(
      "button.button.earning",
      { type: "button", onclick: showMarks },
      view,
      h("span.unseen", t("first_steps.show_marks")),
    );
  }
  return h("li", pegs, stage.counts && counts());
}

/** @param {Level} level @param {number} number @param {boolean} won @param {number[]} secret @param {() => void} again */
function endingView(level, number, won, secret, again) {
  const last = number === STAGES.length;
  const onward = last
    ? [t("first_steps.full_game"), hashOf("play", "ladder-easy")]
    : [t("first_steps.next_step"), placeOf(number + 1)];
  return h(
    "section.stack",
    { tabindex: -1, "aria-label": t("board.result") },
    h("h2", won ? t("first_steps.won") : t("first_steps.lost")),
    !won && h("div.example", h("small", t("earned.secret")), inlineCode(level, secret)),
    won && last && h("p", t("first_steps.finished")),
    h(
      "div.actions",
      won && linkButton(onward[0], onward[1], "primary"),
      button(t("board.play_again"), again, won ? "" : "primary"),
    ),
  );
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([asked], signal) {
  await Promise.all([markedStyles(), stylesheet("first-steps.css", import.meta.url)]);
  signal.throwIfAborted();
  const stored = firstSteps.read(KEY);
  const number = asked ? Number(asked) : (stored?.stage ?? 1);
  const stage = STAGES[number - 1];
  if (!stage) throw damagedLink();
  history.replaceState(null, "", placeOf(number));
  const level = getLevel(stage.level);
  let attempt = stored?.stage === number ? stored : { ...newAttempt(stage), stage: number };

  const problem = problemLine();
  /** @param {Partial<typeof attempt>} changes */
  function keep(changes) {
    attempt = { ...attempt, ...changes };
    firstSteps.write(KEY, attempt);
    problem.say(say(takeTrouble(), level));
  }
  function again() {
    keep(newAttempt(stage));
    go(location.hash);
  }

  const editor = codeEditor(level, { start: attempt.draft, check, change: (draft) => keep({ draft }) });
  const playing = h("div.stack", editor.element, problem.element, button(t("check.check"), check, "primary"));
  const [rows, below] = [h("ol.played-rows", { "aria-label": t("board.rows") }), h("div")];
  function draw() {
    const outcome = outcomeOf(stage, attempt);
    const views = rowsOf(stage, attempt).map((row) => rowView(level, stage, row, outcome && attempt.secret));
    // Marks that were asked for stay until the game is over.
    if (outcome) fill(rows, views);
    else rows.append(...views.slice(rows.children.length));
    rows.hidden = !views.length;
    if (outcome) fill(below, endingView(level, number, outcome === "won", attempt.secret, again));
    else if (!playing.parentNode) fill(below, playing);
  }

  function check() {
    const { draft, guesses } = attempt;
    try {
      checkGuess(level, draft);
      const repeated = guesses.findIndex((guess) => String(guess) === String(draft));
      if (repeated >= 0) throw new Refusal("repeat", t("first_steps.repeat", { row: repeated + 1 }));
    } catch (error) {
      return problem.say(sentenceOf(error));
    }
    keep({ guesses: [...guesses, draft] });
    editor.set(draft.map(() => 0));
    draw();
    announce(sentenceFor(level, stage, rowsOf(stage, attempt)[guesses.length], guesses.length));
    below.querySelector("section")?.focus({ preventScroll: true });
    below.scrollIntoView({ block: "nearest" });
  }

  addEventListener("keydown", (event) => outcomeOf(stage, attempt) || editor.onkeydown(event), { signal });
  watch(KEY, () => firstSteps.read(KEY)?.stage === number && go(location.hash), signal);
  draw();
  return h(
    `div.screen.narrow.stack.first-steps.${stage.counts ? "counted" : ""}`,
    h("h1", h("span.eyebrow", t("first_steps.title")), h("span", t(`first_steps.${stage.name}_title`))),
    stagesView(number),
    h("p", t(`first_steps.${stage.name}_text`)),
    keyView(level, stage),
    h("div.card.stack", rows, below),
  );
}
