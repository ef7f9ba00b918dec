// Reading a game or a puzzle as people paste it; see reading/pasted.py. In the page no level is ever insisted on.

import { getLevel } from "../rules/levels.js";
import { boardsFor, inItsWords, pegsOf, readersOf, rowPieces, withRepeats } from "./boards.js";
import { entriesOf, rowsOf } from "./entries.js";
import { withPalette } from "./palettes.js";

/** @typedef {import("./palettes.js").Level} Level */
/** @typedef {(level: Level, rows: import("../rules/game.js").Row[]) => { count: number, first: number[] }} Search */
/** @typedef {ReturnType<typeof readPasted>} Reading */

export const RULES = "rules";

/** @param {Level} level */
export const rulesOf = (level) => `${level.id} ${pegsOf(level)}`.trim();

/** @param {string} rules as `rulesOf` writes them */
function levelOf(rules) {
  const [id, ...pegs] = rules.split(" ");
  return withPalette(getLevel(id), pegs.join(" "));
}

/** @param {import("./lines.js").Line[]} lines @param {Level} home @param {import("./entries.js").Answers} answers @param {Search} search */
export function readPasted(lines, home, answers, search) {
  /** @param {Level} level */
  function choice(level) {
    const { count, first } = search(level, rowsOf(entriesOf(level, lines, answers)));
    return {
      level,
      count,
      first: first.map((colour) => level.palette[colour - 1].name).join(level.coloured ? " " : ""),
    };
  }
  /** @param {Level[]} levels */
  const distinct = (levels) => [...new Map(levels.map((level) => [rulesOf(level), level])).values()].map(choice);

  const homes = [home, getLevel("classic")];
  const found = readersOf(lines, homes).map((level) =>
    boardsFor(level, entriesOf(level, lines, answers), homes.includes(level)),
  );
  const likely = distinct(found.flatMap((boards) => boards.likely));
  const fewest = rowPieces(likely[0].level, lines).length;
  const fallbacks = distinct(
    found.flatMap((boards) => boards.fallbacks).filter((level) => rowPieces(level, lines).length >= fewest),
  );
  const [fitting, rescue] = [likely.filter(({ count }) => count), fallbacks.find(({ count }) => count)];
  let [taken, doubt] = [fitting[0] ?? likely[0], ""];
  if (new Set(fitting.map(({ count, first }) => `${count} ${first}`)).size > 1) doubt = "differ";
  else if (!fitting.length && rescue && found[0].yields && rescue.level.exactOnly === taken.level.exactOnly)
    taken = rescue;
  else if (!fitting.length && rescue) doubt = "none_fit";
  if (entriesOf(taken.level, lines, answers).some(({ meaning }) => meaning === "rules")) {
    const { level } = taken;
    doubt = "said";
    if (level.colours >= level.pegs) fallbacks.push(choice(withRepeats(level, level.maxCopies === 1)));
  }
  const answer = answers.get(RULES);
  if (answer) [taken, doubt] = [choice(levelOf(answer)), ""];
  const choices = new Map([taken, ...fitting, ...likely, ...fallbacks].map((one) => [rulesOf(one.level), one]));
  const level = inItsWords(taken.level, home, lines);
  const entries = entriesOf(level, lines, answers);
  return { level, entries, choices: [...choices.values()], doubt, rows: rowsOf(entries) };
}
