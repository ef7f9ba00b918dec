// This folder is the page's copy of the rules, for play with no network. A test holds it to Python's answers.

import { site } from "../site.js";
import { counted } from "./english.js";
import { Refusal } from "./refusal.js";

/**
 * @typedef {Omit<import("../site.js").LevelData, "edition">
 *   & { edition: import("../site.js").Edition, palette: import("../site.js").Colour[] }} Level
 */

/** @param {import("../site.js").LevelData} data @returns {Level} */
function withEdition(data) {
  const edition = site.editions[data.edition];
  return { ...data, edition, palette: edition.palette.slice(0, data.colours) };
}

export const LEVELS = site.levels.map(withEdition);

/** The level with this id, or the custom one that it spells. @param {string} id */
export function getLevel(id) {
  const text = id.trim().toLowerCase();
  const level = LEVELS.find((known) => known.id === text);
  if (level) return level;
  const match = /^(\d{1,6}) ?[x×] ?(\d{1,6})(?:-max(\d{1,6}))?(?:-rows(\d{1,6}))?$/.exec(text);
  if (!match) throw new Refusal("unknown_level", `There is no level “${id.slice(0, 40)}”.`);
  const [, pegs, colours, copies = pegs, rows = site.custom.rows] = match;
  return customLevel(Number(pegs), Number(colours), Number(copies), Number(rows));
}

/** @param {number} pegs @param {number} colours @param {number} copies @param {number} rows */
export function customLevel(pegs, colours, copies, rows) {
  for (const [noun, number] of Object.entries({ pegs, colours, rows })) {
    const [least, most] = site.custom.limits[noun];
    if (!(Number.isInteger(number) && number >= least && number <= most)) {
      throw new Refusal("impossible_level", `A custom level has ${least} to ${most} ${noun}, not ${number}.`);
    }
  }
  if (colours * copies < pegs) {
    throw new Refusal(
      "impossible_level",
      `${colours} colours with at most ${counted(copies, "copy", "copies")} of each cannot fill ${pegs} pegs; allow more colours or more copies.`,
    );
  }
  const id = `${pegs}x${colours}${copies < pegs ? `-max${copies}` : ""}${rows === site.custom.rows ? "" : `-rows${rows}`}`;
  return withEdition({
    id,
    name: id,
    title: `Custom · ${id}`,
    edition: site.custom.edition,
    pegs,
    colours,
    maxRows: rows,
    maxCopies: Math.min(copies, pegs),
    pointsFactor: 1,
    dimsUsedColours: false,
  });
}
