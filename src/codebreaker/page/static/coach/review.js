// The review of a finished game: the sum of skill and luck, the codes narrowing, and a verdict on each row.

import { sentenceOf } from "../rules/refusal.js";
import { figure, nearestWhole, sentences, t } from "../rules/words.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, rich, set } from "../ui/dom.js";
import { earnedButton } from "../ui/earned.js";
import { hashOf } from "../ui/navigation.js";
import { feedbackView, inlineCode } from "../ui/pegs.js";
import { stylesheet } from "../ui/stylesheet.js";
import * as coach from "./client.js";
import { textView, waitingView, wordStyles } from "./words.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("./client.js").Answer<"review">} Review */
/** @typedef {Review["rows"][number]} ReviewedRow */
/** @typedef {import("./engine/reviews.js").Figures} Figures */
/** Replays a row, given how many rows came before it. @typedef {(kept: number) => unknown} Retry */
/**
 * @typedef {object} Options
 * @property {Retry} [retry]
 * @property {number[] | null} [secret] with which a tap on feedback shows what earned it. A winning row gives it too
 * @property {(level: Level, rows: import("../rules/game.js").Row[]) => Promise<Figures | undefined>} [figures] in place of the page's own
 */

const ROWS_A_FRAME = 2;
const fortunes = () => [
  { sign: "+", name: t("review.bad_luck"), meaning: t("review.guesses_added_because") },
  { sign: "+", name: t("review.luck"), meaning: t("review.all_feedback_told") },
  { sign: "−", name: t("review.good_luck"), meaning: t("review.guesses_saved_because") },
];

/** @param {number} value */
const hundredths = (value) => nearestWhole(value * 100);

/** A number of guesses, without its sign. @param {number} value @param {boolean} estimated */
const amount = (value, estimated) => [
  estimated && h("span.about", { role: "img", "aria-label": t("review.about") }, "≈"),
  figure(Math.abs(value), 2),
];

/** @param {Review} review */
function sumView({ rows, par, parEstimated, loss, stillNeeded, stillEstimated }) {
  const used = rows.length;
  const lossEstimated = rows.some((row) => row.lossEstimated);
  const estimated = parEstimated || lossEstimated || stillEstimated;
  // Taken from the rounded figures, so that the sum which the reader sees adds up.
  const luck = (hundredths(par) + hundredths(loss) - hundredths(stillNeeded) - 100 * used) / 100;

  /** @param {string} sign @param {import("../ui/dom.js").Child[]} value @param {string} name @param {string} meaning */
  const term = (sign, value, name, meaning) =>
    h("li", h("b.term", h("span.sign", sign), " ", value), " ", h("p", h("b", name), " ", h("span.soft", meaning)));
  const fortune = fortunes()[Math.sign(luck) + 1];
  const terms = [
    term("", amount(par, parEstimated), t("review.par"), t("review.guesses_coach_needs")),
    term("+", amount(loss, lossEstimated), t("review.loss"), t("review.guesses_added_by")),
    term(fortune.sign, amount(luck, estimated), fortune.name, fortune.meaning),
    stillNeeded
      ? term(
          "=",
          amount(used + stillNeeded, stillEstimated),
          t("review.guesses_in_all"),
          t("review.played_and_more", { used, sure: stillNeeded === 1, more: stillNeeded }),
        )
      : term("=", [used], t("review.guesses", { n: used }), t("review.what_game_took")),
  ];
  return h(
    "section.stack",
    h("h3", t("review.skill_and_luck")),
    h("ol.sum", terms),
    estimated && h("small", t("review.estimate")),
  );
}

/** @param {Review} review */
function headline({ rows, par, parEstimated, stillNeeded }) {
  const result = t("review.result", { won: !stillNeeded, n: rows.length });
  // A row that won is not held up as the one to mend, whatever its odds were.
  const improvable = (stillNeeded ? rows : rows.slice(0, -1)).filter((row) => row.grade !== "best");
  const [costliest] = improvable.sort((one, other) => other.loss - one.loss);
  const lesson = costliest
    ? t("review.costliest", { row: rows.indexOf(costliest) + 1 })
    : rows.every((row) => row.grade === "best") && t("review.no_guess_could");
  return h("p.headline", h("b", result), " ", sentences(t("review.par_is", { estimated: parEstimated, par }), lesson));
}

/** @param {ReviewedRow} row */
const gradeView = ({ grade, guess, exact }) =>
  exact === guess.length
    ? h("span.grade.best", t("review.won"))
    : h(`span.grade.${grade}`, rich("review.grade", { grade, unseen: h("span.unseen") }));

/** Each guess divides the codes, so the scale is logarithmic: halving them always takes off the same length. @param {Review} review */
function chartView({ rows }) {
  const start = rows[0].codesBefore;
  const share = (/** @type {number} */ count) => Math.log(count) / Math.log(start);
  /** @param {string} label @param {number} before @param {number} after @param {ReviewedRow} [row] */
  const line = (label, before, after, row) =>
    h(
      "li",
      h("span.soft", label, h("span.unseen", ": ")),
      h("span.funnel", { "--before": share(before), "--after": share(after) }, h("i.before"), h("i.after")),
      h("b", rich("review.codes_after", { n: after, unseen: h("span.unseen") })),
      row && gradeView(row),
    );
  return h(
    "section.stack",
    h("h3", t("review.codes_left")),
    h(
      "ol.narrowing",
      { "aria-label": t("review.codes_left_after") },
      line(t("review.start"), start, start),
      rows.map((row, at) => line(t("hints.row", { row: at + 1 }), row.codesBefore, row.codesAfter, row)),
    ),
    h("small", { "aria-hidden": true }, t("review.bars_faint_ends")),
  );
}

/** @param {Level} level @param {ReviewedRow} row @param {number} at @param {number[] | null} secret @param {Retry} [retry] */
function rowView(level, row, at, secret, retry) {
  /** @param {string} name @param {(import("../ui/dom.js").Child | import("../ui/dom.js").Child[])[]} value */
  const fact = (name, ...value) => h("div", h("dt", name), h("dd", ...value));
  const luck = hundredths(row.luck);
  const arrow = h("span", { role: "img", "aria-label": t("review.down_to") }, "→");
  const again = retry && row.mistake && row.exact < level.pegs && button(t("review.try_again_from"), () => retry(at));
  if (again) set(again, { "aria-describedby": `reviewed-${at}` });
  return h(
    "li",
    h("div.title", h("h4", { id: `reviewed-${at}` }, t("hints.row", { row: at + 1 })), gradeView(row)),
    h("div.played", inlineCode(level, row.guess), secret ? earnedButton(level, secret, row) : feedbackView(level, row)),
    h(
      "div.verdict",
      h("p", textView(level, row.verdict)),
      row.contradiction && h("p.soft", textView(level, row.contradiction)),
    ),
    h(
      "div.facts",
      h(
        "dl",
        fact(t("review.codes"), `${figure(row.codesBefore)} `, arrow, ` ${figure(row.codesAfter)}`),
        fact(t("review.loss"), amount(row.loss, row.lossEstimated)),
        fact(
          t("review.luck"),
          amount(row.luck, row.estimated),
          luck !== 0 && ` ${luck > 0 ? t("review.good") : t("review.bad")}`,
        ),
      ),
      again,
    ),
  );
}

/** The rows are many pegs to lay out, so they come a few at a time. @param {Level} level @param {Review} review @param {Options} options */
function rowsView(level, { rows }, { retry, secret: told }) {
  const list = h("ol.reviewed", { "aria-label": t("rules.rows", { n: rows.length }), "aria-busy": true });
  const secret = told ?? rows.find(({ exact }) => exact === level.pegs)?.guess ?? null;
  function add() {
    const from = list.children.length;
    list.append(
      ...rows.slice(from, from + ROWS_A_FRAME).map((row, at) => rowView(level, row, from + at, secret, retry)),
    );
    if (list.children.length < rows.length) requestAnimationFrame(add);
    else set(list, { "aria-busy": null });
  }
  requestAnimationFrame(add);
  return list;
}

/** @param {Level} level @param {Review} review @param {Options} options */
const reviewView = (level, review, options) => [
  headline(review),
  h("div.columns", chartView(review), sumView(review)),
  h(
    "section.stack",
    h("div.title", h("h3", t("review.row_by_row")), h("small", t("review.loss_luck_guesses"))),
    rowsView(level, review, options),
  ),
  options.retry &&
    review.rows.some(({ grade, exact }) => ["weak", "wasted"].includes(grade) && exact < level.pegs) &&
    h("div.actions", linkButton(t("practice.from_review"), hashOf("practice"))),
];

/** @param {Level} level @param {import("../rules/game.js").Row[]} rows at least one @param {Options} options */
export async function showReview(level, rows, options) {
  await Promise.all([wordStyles(), stylesheet("review.css", import.meta.url)]);
  // A second tap may have come while the styles were on their way.
  if (document.querySelector("dialog[open] .review")) return;
  const body = h("div.review.stack", { tabindex: -1 });
  openDialog(t("review.review"), body).classList.add("wide");
  async function ask() {
    if (body.contains(document.activeElement)) body.focus();
    fill(body, waitingView());
    try {
      fill(body, reviewView(level, await coach.review(level, rows, await options.figures?.(level, rows)), options));
      // The page's voice is silent behind a dialog, so the focus brings a screen reader to the result.
      const first = /** @type {HTMLElement} */ (body.firstElementChild);
      first.tabIndex = -1;
      first.focus({ preventScroll: true });
    } catch (error) {
      fill(
        body,
        h("p.warn", { role: "alert" }, sentenceOf(error)),
        h("div.actions", button(t("review.try_again"), ask)),
      );
    }
  }
  await ask();
}
