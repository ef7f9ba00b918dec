// Rows under a header; see reading/headers.py.

import { COLUMNS, phrases } from "./tables.js";

/** @typedef {{ delimiter: string, columns: (string | undefined)[] }} Header */

/** @param {string} text @returns {Header | null} */
export function readHeader(text) {
  if (phrases.BARE_NUMBER.test(text)) return null;
  for (const delimiter of ["\t", ";", "|", ",", "  ", " "]) {
    const columns = columnsOf(cells(text, delimiter));
    const counts = columns.filter((column) => column === "exact" || column === "misplaced").sort();
    const inOne = columns.includes("feedback") && !counts.length && !phrases.MISPLACED_FIRST.test(text);
    const whole = String(counts) === "exact,misplaced" || inOne;
    if (columns.includes("guess") && whole && (delimiter !== " " || columns.every(Boolean)))
      return { delimiter, columns };
  }
  return null;
}

/** @param {import("./palettes.js").Level} level @param {Header} header @param {string} text */
export function rowUnder(level, { delimiter, columns }, text) {
  const unaligned = delimiter === "  " && cells(text, delimiter).length !== columns.length;
  const found = cells(text, unaligned ? " " : delimiter);
  if (found.length !== columns.length) return null;
  const under = (/** @type {string} */ kind) => found.filter((_, index) => columns[index] === kind);
  const gap = under("guess").length > 1 && level.edition.emptySlots ? "_" : "";
  const guess = under("guess").map((cell) => cell.replace(phrases.THOUSANDS, "$1$2") || gap);
  const counts = ["exact", "misplaced"].flatMap((kind) => under(kind).map((cell) => `${cell || "?"} ${kind}`));
  return `${guess.join(" ")}: ${(counts.length ? counts : under("feedback")).join(", ")}`;
}

/** @param {string} text @param {string} delimiter */
function cells(text, delimiter) {
  if (delimiter === " ") return text.match(/\S+/g) ?? [];
  if (delimiter === "  ") return text.trim().split(/\s{2,}/);
  const cell = new RegExp(`[${delimiter}] *(?:"((?:[^"]|"")*)"?)?([^${delimiter}]*)`, "g");
  const found = text ? [...(delimiter + text).matchAll(cell)] : [];
  return found.map(([, inQuotes = "", bare]) => (inQuotes.replaceAll('""', '"') + bare).trim());
}

/** @param {string[]} written */
function columnsOf(written) {
  const names = written.map((name) =>
    name
      .toLowerCase()
      .replace(/[ -/:-@[-\x60]+/g, " ")
      .trim(),
  );
  const columns = names
    .map((name) => (name === "b" && names.includes("a") ? "misplaced" : name))
    .map((name) => Object.keys(COLUMNS).find((kind) => COLUMNS[kind].test(name)));
  for (const kind of ["guess", "feedback"]) {
    const standIn = columns.lastIndexOf(`${kind} or count`);
    if (standIn >= 0 && !columns.includes(kind)) columns[standIn] = kind;
  }
  return columns;
}
