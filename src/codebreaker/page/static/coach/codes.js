// The codes that some rows leave, and the check on a draft. A test holds both to Python's answers.

import { counted, figure } from "../rules/english.js";
import { copies, feedback, withinCap } from "../rules/game.js";
import { Refusal } from "../rules/refusal.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../rules/game.js").Row} Row */
/** @typedef {import("../rules/game.js").Code} Code */

const MOST_GUESSES = 8 ** 6;
/** The search looks at the clock after each batch of codes, and lets the page draw after each slice of time. */
const BATCH = 2048;
const SLICE_MS = 12;

/** @param {Level} level */
export function checkLimits({ id, colours, pegs }) {
  if (colours ** pegs <= MOST_GUESSES) return;
  const limit = `the coach takes at most ${figure(MOST_GUESSES)}, as on 6x8`;
  throw new Refusal("level_too_large", `Level ${id} has ${figure(colours ** pegs)} possible guesses; ${limit}.`);
}

/** Four bits a peg. @param {Code} code */
const packed = (code) => code.reduce((bits, colour) => (bits << 4) | colour, 0);

/** Unlike `feedback`, this makes no object for each code, which keeps the largest levels quick. @param {Level} level @param {Row[]} rows */
async function search({ pegs, colours, maxCopies }, rows) {
  const code = Array(pegs).fill(0);
  const tally = Array(colours + 1).fill(0);
  const tallies = rows.map(({ guess }) => tally.map((_, colour) => copies(guess, colour)));
  /** @param {Row} row @param {number} at */
  function fits({ guess, exact, misplaced }, at) {
    let same = 0;
    let shared = 0;
    for (let slot = 0; slot < pegs; slot++) if (code[slot] === guess[slot]) same++;
    for (let colour = 1; colour <= colours; colour++) shared += Math.min(tally[colour], tallies[at][colour]);
    return same === exact && shared === exact + misplaced;
  }
  /** Makes `code` the one with this number, and answers whether the cap allows it. @param {number} number */
  function become(number) {
    tally.fill(0);
    for (let slot = 0, rest = number; slot < pegs; slot++, rest = (rest / colours) | 0) {
      code[slot] = (rest % colours) + 1;
      if (++tally[code[slot]] > maxCopies) return false;
    }
    return true;
  }
  const found = [];
  for (let number = 0, end = colours ** pegs, began = performance.now(); number < end; number++) {
    if (become(number) && rows.every(fits)) found.push(packed(code));
    if (number % BATCH === 0 && performance.now() - began > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
  }
  return found;
}

/** The draft check asks about the same rows at every peg. @type {{ key: string, codes: Promise<number[]> } | undefined} */
let last;

/** @param {Level} level @param {Row[]} rows */
function codesLeft(level, rows) {
  checkLimits(level);
  const key = JSON.stringify([level.id, rows]);
  if (last?.key !== key) last = { key, codes: search(level, rows) };
  return last.codes;
}

/** @param {Level} level @param {Row[]} rows */
export async function countCodes(level, rows) {
  const count = (await codesLeft(level, rows)).length;
  return { count, text: `${counted(count, "code is", "codes are")} ${rows.length ? "left" : "possible"}.` };
}

/** Why a full code is not the secret, as a clause. @param {Level} level @param {Row[]} rows @param {Code} code */
function objection(level, rows, code) {
  for (const [at, row] of rows.entries()) {
    const wouldBe = feedback(code, row.guess);
    const kind = wouldBe.exact === row.exact ? "misplaced" : "exact";
    if (wouldBe[kind] !== row[kind]) return `row ${at + 1} would have had ${wouldBe[kind]} ${kind}, not ${row[kind]}`;
  }
  return withinCap(level, code) ? "" : `the secret has at most ${level.maxCopies} of any colour`;
}

/** @param {Level} level @param {Row[]} rows @param {Code} draft with at least one peg */
export async function checkDraft(level, rows, draft) {
  if (!draft.includes(0)) {
    const reason = objection(level, rows, draft);
    return { possible: !reason, text: reason ? `This can't be the secret: ${reason}.` : "This could be the secret." };
  }
  const [pegs, slots] = [packed(draft), packed(draft.map((colour) => colour && 15))];
  const count = (await codesLeft(level, rows)).filter((code) => (code & slots) === pegs).length;
  const text = count
    ? `These pegs could be right: ${counted(count, "code has", "codes have")} them.`
    : "This can't become the secret: no code left has these pegs in these slots.";
  return { possible: count > 0, text };
}
