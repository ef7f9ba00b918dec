// The worked examples in How to play. The rules score them, and the reader can change the last.

import { codeEditor } from "../board/editor.js";
import { asSentence } from "../board/messages.js";
import { checkGuess, feedback } from "../rules/game.js";
import { sentenceOf } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { fill, h } from "../ui/dom.js";
import { earnedButton } from "../ui/earned.js";
import { feedbackWords, inlineCode, showsCounts } from "../ui/pegs.js";

/** @typedef {import("../rules/levels.js").Level} Level */

/** Legal guesses, each with what it shows. @param {Level} level @param {number[]} secret @returns {[number[], string][]} */
function lessons(level, secret) {
  const { strict, exactOnly, colours, pegs, edition } = level;
  const [first, second, ...rest] = secret;
  const swapped = t("help.two_colour_changed", { level });
  const swappedForNothing = t("help.two_colour_changed_places", { level });
  const once = t("help.each_peg_secret", { level });
  const counting = t("help.row_one_colour", { level });
  /** @type {[number[], string][]} */
  const found = [[[second, first, ...rest], exactOnly ? swappedForNothing : swapped]];
  if (!strict) found.push([secret.map(() => first), exactOnly ? counting : once]);
  else if (colours > pegs) found.push([[second, colours, ...rest], t("help.colour_secret_lacks", { level })]);
  if (edition.emptySlots) found.push([secret.map((peg, slot) => (slot % 2 ? 0 : peg)), t("help.empty_slots_earn")]);
  return found;
}

/** @param {Level} level */
export function examples(level) {
  const secret = Array.from({ length: level.pegs }, (_, slot) => (slot % level.colours) + 1);
  const secretLine = () => h("div.example", h("small", t("earned.secret")), inlineCode(level, secret));

  /** @param {number[]} guess @param {string} why */
  function scored(guess, why) {
    const counts = feedback(level, secret, guess);
    const sentence = h("p", !showsCounts(level) && h("b", asSentence(feedbackWords(level, counts))), ` ${why}`);
    return [
      h("small", t("earned.guess")),
      inlineCode(level, guess),
      earnedButton(level, secret, { guess, ...counts }),
      sentence,
    ];
  }

  /** @param {number[]} guess */
  function tried(guess) {
    try {
      checkGuess(level, guess);
      return scored(guess, "");
    } catch (error) {
      return [h("small", t("earned.guess")), inlineCode(level, guess), h("p.warn", sentenceOf(error))];
    }
  }

  const start = [...secret.slice(2), ...secret.slice(0, 2)].reverse();
  const outcome = h("div.example", { role: "status" }, tried(start));
  const editor = codeEditor(level, { start, change: (guess) => fill(outcome, tried(guess)) });
  const worked = lessons(level, secret).map(([guess, why]) => h("div.example", scored(guess, why)));
  const tip = h("small", t("help.tap_rows_feedback"));
  return [
    h("div.card.stack", h("h3", t("help.examples")), secretLine(), worked, tip),
    h("div.card.stack", h("h3", t("help.try_change_guess")), secretLine(), editor.element, outcome),
  ];
}
