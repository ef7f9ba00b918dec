// The rows so far, each with a button that corrects it.

import { fitFeedback } from "../board/fitting.js";
import { sentences, t } from "../rules/words.js";
import { h, redrawer, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { codeView, feedbackView, rowSentence, showsCounts } from "../ui/pegs.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../rules/game.js").Row} Row */

/** @param {Level} level @param {(index: number) => void} correct */
export function rowsView(level, correct) {
  const list = h("ol.rows", { "aria-label": t("board.rows") });
  const element = h("div.board", { "--pegs": level.pegs }, list);
  const [redraw, refit] = [redrawer(list), fitFeedback(element, level)];

  /** @param {Row} row @param {number} index @param {boolean} clashes */
  function rowView(row, index, clashes) {
    const gutter = h("span.gutter", h("span", index + 1), clashes && h("b", "!"));
    const seen = [gutter, codeView(level, row.guess), feedbackView(level, row)];
    for (const part of seen) set(part, { "aria-hidden": true });
    const action = {
      "aria-label": t("real_board.correct_row", { number: index + 1 }),
      title: t("real_board.correct_or_remove_row"),
    };
    return h(
      `li.row.${clashes ? "clash" : row.exact === level.pegs ? "winning" : ""}`,
      h("span.unseen", sentences(rowSentence(level, row, index), clashes && t("real_board.this_row_clashes"))),
      seen,
      h("button.correct", action, { onclick: () => correct(index) }, icon("pencil")),
    );
  }

  return {
    element,
    /** @param {number} index */
    focus: (index) => list.querySelectorAll("button")[index]?.focus(),
    /** @param {import("./saved.js").RealBoard} board @param {number[]} clashing rows, from 1 */
    draw({ rows, correction }, clashing) {
      refit();
      redraw(JSON.stringify([rows, clashing, showsCounts(level)]), () =>
        rows.map((row, at) => rowView(row, at, clashing.includes(at + 1))),
      );
      for (const [at, item] of [...list.children].entries()) item.classList.toggle("current", at === correction?.index);
      element.hidden = !rows.length;
    },
  };
}
