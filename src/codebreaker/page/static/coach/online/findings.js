// What the coach makes of a real board: advice, the repairs for a clash, or the secret.

import { codeWords, feedbackView, inlineCode } from "../../board/pegs.js";
import { readCode } from "../../online/api.js";
import { guesses } from "../../rules/english.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { bestGuessView, deductionsView, markProof } from "./advice.js";

/** @typedef {import("./advice.js").Position} Position */
/** @typedef {import("./asking.js").Hint} Hint */

const LIKELIEST_REPAIRS = 4;

/** A section that stays open or shut from one row to the next. @param {Set<string>} open @param {string} title @param {HTMLElement} content */
function fold(open, title, content) {
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { open: open.has(title), ontoggle: () => (details.open ? open.add(title) : open.delete(title)) },
    h("summary", title),
    content,
  );
  return details;
}

/** @param {Position} position @param {Hint} hint @param {Set<string>} open the titles of the open sections @param {boolean} guessing whether the person makes the guesses */
export function adviceView(position, hint, open, guessing) {
  const { level, rows, board } = position;
  const deductions = fold(open, "Deductions", deductionsView(position, hint).element);
  deductions.addEventListener("toggle", () => {
    if (deductions.open) deductions.querySelector("button")?.click();
    else markProof(board, []);
  });
  const codes = (hint.codes ?? []).map((code) => h("li", inlineCode(level, readCode(level, code))));
  return [
    guessing
      ? fold(open, "Best guess", bestGuessView(position, hint).element)
      : h("p", h("b", "Why this guess? "), hint.why),
    rows.length > 0 && deductions,
    codes.length > 1 && fold(open, "Every code left", h("ul.codes-left", codes)),
  ];
}

/** @param {Position} position @param {Hint} hint @param {(repair: import("./asking.js").Repair) => void} apply */
export function repairsView({ level, rows }, { message, repairs = [] }, apply) {
  const items = repairs.map((repair) => {
    const change = h(
      "span.change",
      { "aria-hidden": true },
      feedbackView(level, rows[repair.row - 1]),
      "→",
      feedbackView(level, repair),
    );
    const label = [h("span", repair.text), change, h("b", "Apply")];
    return h("li", h("button", { type: "button", onclick: () => apply(repair) }, label));
  });
  const rest = items.splice(LIKELIEST_REPAIRS);
  return [
    h(
      "p",
      message.replace(/^No code fits: (.)/, (_, first) => first.toUpperCase()),
    ),
    items.length
      ? h("p.soft", "Check the marked rows against your board. Any one of these changes mends it, likeliest first.")
      : h("p.soft", "Check the marked rows against your board, and correct or remove them."),
    items.length > 0 && h("ol.repairs", { "aria-label": "Repairs" }, items),
    rest.length > 0 && h("details", h("summary", `${rest.length} less likely`), h("ol.repairs", rest)),
  ];
}

/** @param {import("../../rules/levels.js").Level} level @param {import("../../rules/game.js").Row[]} rows up to the winning one @param {() => unknown} review */
export const solvedView = (level, rows, review) => ({
  text: `Cracked in ${guesses(rows.length)}.`,
  body: [
    h("p.soft", `The secret is ${codeWords(level, rows[rows.length - 1].guess)}.`),
    h("div.actions", button("Review", review, "primary")),
  ],
});
