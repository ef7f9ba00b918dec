// What the coach makes of a real board: advice, the answer, the repairs for a clash, or a win.

import * as coach from "../coach/client.js";
import { fact, say } from "../coach/engine/wording.js";
import { walkthroughView } from "../coach/walkthrough.js";
import { textView, waitingView, written } from "../coach/words.js";
import { LIMITS } from "../reading/tables.js";
import { writeCode } from "../rules/notation.js";
import { sentenceOf } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { codeView, codeWords, feedbackView, inlineCode, rowSentence } from "../ui/pegs.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../rules/game.js").Row} Row */
/** @typedef {import("./saved.js").RealBoard} RealBoard */
/**
 * What is known of the rows so far. The count comes first, and then the advice or what is wrong.
 * @typedef {object} Known
 * @property {Awaited<ReturnType<typeof coach.count>>} [left]
 * @property {Awaited<ReturnType<typeof coach.advice>>} [best]
 * @property {Awaited<ReturnType<typeof coach.steps>>} [steps]
 * @property {Awaited<ReturnType<typeof coach.diagnose>>} [wrong]
 * @property {string} [refusal]
 */
/**
 * @typedef {object} FindingActions
 * @property {(guess: number[]) => void} use
 * @property {(rows: Row[], said: string) => void} mend
 * @property {(lights: import("../coach/pointing.js").Light[]) => void} light
 * @property {(rows: Row[]) => unknown} review
 */

const LIKELIEST_REPAIRS = 3;

/** Asks the coach, and yields what is known each time that it grows. @param {Level} level @param {Row[]} rows @returns {AsyncGenerator<Known>} */
export async function* consult(level, rows) {
  try {
    const left = await coach.count(level, rows);
    yield { left };
    if (!left.count) yield { left, wrong: await coach.diagnose(level, rows) };
    else if (!winningRows(level, rows, { left })) {
      const [steps, best] = await Promise.all([coach.steps(level, rows), coach.advice(level, rows)]);
      yield { left, steps, best };
    }
  } catch (error) {
    yield { refusal: sentenceOf(error) };
  }
}

/** The rows up to the one that won, if one did and no other is against it. @param {Level} level @param {Row[]} rows @param {Known} known */
export function winningRows(level, rows, { left }) {
  const won = rows.findIndex((row) => row.exact === level.pegs);
  return won >= 0 && left?.count !== 0 ? rows.slice(0, won + 1) : null;
}

/** @param {Level} level @param {RealBoard} board @param {Known} known */
export function headlineOf(level, { rows, pasted }, known) {
  const { left, best, refusal } = known;
  const won = winningRows(level, rows, known);
  if (won) return t("review.result", { won: true, n: won.length });
  if (!left) return refusal ? t("real_board.coach_not_here") : t("real_board.counting");
  if (!left.count) return t("real_board.check_marked_rows");
  if (!pasted) return written(left.text);
  if (left.count > 1) return t("real_board.many_answers", { n: left.count });
  const answer = best?.guess && (level.coloured ? codeWords(level, best.guess) : writeCode(level, best.guess));
  return answer ? t("real_board.the_answer_is", { answer }) : t("real_board.these_rows_one");
}

/** Returns a function that draws what goes under the headline. @param {Level} level @param {FindingActions} actions */
export function findingsView(level, actions) {
  /** The sections that the player has opened or shut, which stay so from one row to the next. @type {Map<string, boolean>} */
  const chosen = new Map();

  /** @param {string} title @param {boolean} open unless the player has chosen @param {HTMLElement} content */
  function fold(title, open, content) {
    const onclick = () => chosen.set(title, !details.open);
    /** @type {HTMLDetailsElement} */
    const details = h("details", { open: chosen.get(title) ?? open }, h("summary", { onclick }, title), content);
    return details;
  }

  /** @param {NonNullable<Known["steps"]>} steps @param {Row[]} played */
  function stepsView(steps, played) {
    if (!steps.length) return h("p.soft", say(level, fact("nothing_worth_noting")));
    return walkthroughView(level, played, steps, { light: actions.light });
  }

  /** @param {RealBoard} board @param {NonNullable<Known["best"]>} best @param {NonNullable<Known["steps"]>} steps */
  function advice({ rows, guesser, pasted }, { guess, text, codes }, steps) {
    const why = textView(level, text);
    const offer = guess ? [codeView(level, guess), button(t("hints.put_my_row"), () => actions.use(guess))] : [];
    const best = h("div.advised", { "--pegs": level.pegs }, offer, h("p", why));
    const answered = pasted && codes.length === 1;
    const left = codes.map((code) => h("li", inlineCode(level, code)));
    return [
      rows.length === LIMITS.rows && h("p.warn", t("real_board.most_rows", { n: LIMITS.rows })),
      pasted && codes.length > 1 && fold(t("real_board.the_answers"), true, h("ul.codes-left", left)),
      guesser === "computer" && h("p", h("b", t("real_board.why_this_guess")), " ", why),
      guesser === "person" && !answered && fold(t("hints.best_guess"), !pasted, best),
      rows.length > 0 && fold(t("real_board.step_by_step"), pasted, stepsView(steps, rows)),
      !pasted && codes.length > 1 && fold(t("real_board.every_code_left"), false, h("ul.codes-left", left)),
    ];
  }

  /** @param {Row[]} rows @param {NonNullable<Known["wrong"]>} wrong */
  function mending(rows, { text, repairs, habit }) {
    /** @param {import("../coach/client.js").Text} words @param {HTMLElement} change @param {() => void} onclick */
    const offer = (words, change, onclick) =>
      h(
        "li",
        h(
          "button",
          { type: "button", onclick },
          h("span", textView(level, words)),
          change,
          h("b", t("real_board.apply")),
        ),
      );
    const items = repairs.map(({ row: number, exact, misplaced, text: words }) => {
      const [before, after] = [rows[number - 1], { guess: rows[number - 1].guess, exact, misplaced }];
      const change = h(
        "span.change",
        { "aria-hidden": true },
        feedbackView(level, before),
        "→",
        feedbackView(level, after),
      );
      return offer(words, change, () =>
        actions.mend(rows.with(number - 1, after), rowSentence(level, after, number - 1)),
      );
    });
    if (habit) {
      const apply = () => actions.mend(habit.rows, t("real_board.rows_corrected"));
      items.unshift(offer(habit.text, h("span.change", t("real_board.every_row")), apply));
    }
    const task = items.length ? t("real_board.any_one_these") : t("real_board.correct_or_remove");
    return [
      h("p", textView(level, text)),
      h("p.soft", task),
      items.length > 0 && h("ol.repairs", { "aria-label": t("real_board.repairs") }, items.slice(0, LIKELIEST_REPAIRS)),
    ];
  }

  return (/** @type {RealBoard} */ board, /** @type {Known} */ known) => {
    const won = winningRows(level, board.rows, known);
    if (won) {
      const review = button(t("board.review"), () => actions.review(won), "primary");
      return [
        h("p.soft", t("real_board.secret_is", { code: codeWords(level, won[won.length - 1].guess) })),
        h("div.actions", review),
      ];
    }
    if (known.wrong) return mending(board.rows, known.wrong);
    if (known.best && known.steps) return advice(board, known.best, known.steps);
    return [!known.refusal && waitingView()];
  };
}
