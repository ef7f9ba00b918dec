// Pegs and feedback, drawn and spoken.

import { settings } from "../games/settings.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../rules/game.js").Code} Code */
/** @typedef {import("../rules/game.js").Feedback} Feedback */

/** @param {Level} level @param {number} colour */
export const colourName = (level, colour) => level.palette[colour - 1]?.name ?? "empty";

/** `red, empty, blue` @param {Level} level @param {Code} code */
export const codeWords = (level, code) => code.map((colour) => colourName(level, colour)).join(", ");

/** `1 exact, 2 misplaced` @param {Level} level @param {Feedback} feedback */
export const feedbackWords = ({ edition: { feedbackWords: words } }, { exact, misplaced }) =>
  `${exact} ${words[0]}, ${misplaced} ${words[1]}`;

/** @param {Level} level @param {import("../rules/game.js").Row} row @param {number} index from 0 */
export const rowSentence = (level, row, index) =>
  `Row ${index + 1}, ${codeWords(level, row.guess)}: ${feedbackWords(level, row)}.`;

/** A peg, or a hole for colour 0. @param {Level} level @param {number} colour */
export function peg(level, colour) {
  const { name, label } = level.palette[colour - 1] ?? {};
  return colour ? h(`span.peg.${name}`, { "aria-hidden": true }, label) : h("span.hole");
}

/** A code to read, not to touch. Add the class `inline` outside a row. @param {Level} level @param {Code} code */
export const codeView = (level, code) =>
  h(
    "span.code",
    { role: "img", "aria-label": codeWords(level, code) },
    code.map((colour, slot) => h("span.cell", { "--order": slot }, peg(level, colour))),
  );

/** @param {Level} level @param {Code} code */
export function inlineCode(level, code) {
  const view = codeView(level, code);
  view.classList.add("inline");
  view.style.setProperty("--pegs", String(code.length));
  return view;
}

/** @param {Level} level */
export const showsCounts = (level) =>
  settings.feedback === "counts" || (settings.feedback !== "pegs" && level.edition.feedbackStyle === "counts");

/** Feedback as the edition and the settings have it. @param {Level} level @param {Feedback} feedback */
export function feedbackView(level, feedback) {
  const spoken = { role: "img", "aria-label": feedbackWords(level, feedback) };
  const { exact, misplaced } = feedback;
  if (!showsCounts(level)) {
    const kinds = Array.from({ length: level.pegs }, (_, at) =>
      at < exact ? "exact" : at < exact + misplaced ? "misplaced" : "none",
    );
    return marks(level, kinds, spoken);
  }
  const lines = [exact, misplaced].map((count, order) =>
    h(`span.${count ? "some" : ""}`, h("b", count), ` ${level.edition.feedbackWords[order]} `),
  );
  return h("span.counts", spoken, lines);
}

/** Feedback pegs on their plate. @param {Level} level @param {string[]} kinds @param {import("../ui/dom.js").Attributes} [attributes] */
export const marks = (level, kinds, attributes) =>
  h(
    `span.marks.${level.edition.feedbackStyle === "solid-hollow" ? "hollow" : ""}`,
    {
      ...attributes,
      "--across": Math.ceil(kinds.length / 2),
      "--mark": `${kinds.length > 6 ? 8 : kinds.length > 4 ? 10 : 13}px`,
    },
    kinds.map((kind) => h(`i.mark.${kind}`)),
  );
