// Rows to read beside the coach's steps. They need `wordStyles`.

import { t } from "../rules/words.js";
import { h } from "../ui/dom.js";
import { showEarned } from "../ui/earned.js";
import { withModule } from "../ui/on-demand.js";
import { feedbackView, inlineCode, rowSentence } from "../ui/pegs.js";
import { lightsOn, ring } from "./pointing.js";

/**
 * @param {import("../rules/levels.js").Level} level @param {import("../rules/game.js").Row[]} rows
 * @param {import("./pointing.js").Light[]} lights @param {number[]} [numbers] of those to show, from 1, if not all
 * @param {number[]} [secret] with which a tap on a row shows what earned its feedback
 */
export function givenRows(level, rows, lights, numbers = rows.map((_, at) => at + 1), secret = undefined) {
  const lines = numbers.map((number) => {
    const [row, own] = [rows[number - 1], lightsOn(lights, number)];
    const seen = [
      h("span.soft", t("hints.row", { row: number })),
      inlineCode(level, row.guess),
      feedbackView(level, row),
    ];
    const line = h(
      "li",
      { "data-lit": own.length > 0 },
      h("span.unseen", rowSentence(level, row, number - 1)),
      h("div", { "aria-hidden": true }, seen),
      secret &&
        h("button.over", {
          "aria-label": t("earned.show"),
          onclick: () => withModule("ui/earned.js", () => showEarned(level, secret, row)),
        }),
    );
    ring(line, own);
    return line;
  });
  return h("ol.given", { "aria-label": t("board.rows") }, lines);
}
