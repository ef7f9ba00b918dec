// The row being made, and what each gesture does to it. Each function returns a new value.

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {{ draft: import("../rules/game.js").Code, selected: number }} Draft */

/** @param {Level} level @returns {Draft} */
export const cleared = (level) => ({ draft: Array(level.pegs).fill(0), selected: 0 });

/** @param {Level} level @param {Draft} state @param {number} colour @returns {Draft} */
export function placed(level, { draft, selected }, colour) {
  const slot = level.edition.slotFirst ? selected : draft.indexOf(0);
  const next = draft.map((peg, at) => (at === slot ? colour : peg));
  const empty = [next.indexOf(0, slot), next.indexOf(0)].find((at) => at >= 0);
  return { draft: next, selected: empty ?? selected };
}

/** @param {Level} level @param {Draft} state @param {number} slot @param {boolean} twice @returns {Draft} */
export function tapped(level, { draft }, slot, twice) {
  const goes = (/** @type {number} */ at) => (level.edition.slotFirst ? twice && at === slot : at >= slot);
  return { draft: draft.map((peg, at) => (goes(at) ? 0 : peg)), selected: slot };
}

/** @param {Level} level @param {Draft} state @returns {Draft} */
export function removed(level, state) {
  const slot =
    level.edition.slotFirst && state.draft[state.selected] ? state.selected : state.draft.findLastIndex(Boolean);
  return slot < 0 ? state : tapped(level, state, slot, true);
}

/** @param {import("../rules/game.js").Code} code @returns {Draft} */
export const copied = (code) => ({ draft: [...code], selected: Math.max(0, code.indexOf(0)) });
