// What Python tells the page, through a block of JSON in index.html (see level_data.py), and the way to the
// rest of this release.

import { Refusal } from "./rules/refusal.js";

/** @typedef {{ name: string, label: string }} Colour */
/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {Colour[]} palette
 * @property {"counts" | "black-white" | "solid-hollow"} feedbackStyle
 * @property {[string, string]} feedbackWords what it calls exact and misplaced, when it writes them out
 * @property {boolean} slotFirst pick a slot and then a colour, as against filling from left to right
 * @property {string} checkLabel
 * @property {string} removeLabel
 * @property {boolean} emptySlots
 * @property {boolean} clock
 * @property {"speed" | "rows" | null} points
 * @property {"best_win" | "mean_points" | null} ranking
 */
/**
 * @typedef {object} LevelData
 * @property {string} id
 * @property {string} name
 * @property {string} title
 * @property {string} edition
 * @property {number} pegs
 * @property {number} colours
 * @property {number} maxRows
 * @property {number} maxCopies
 * @property {number} pointsFactor
 * @property {boolean} dimsUsedColours
 */
/**
 * @typedef {object} Site
 * @property {Record<string, Edition>} editions
 * @property {LevelData[]} levels
 * @property {{ edition: string, limits: Record<string, [number, number]>, rows: number }} custom
 * @property {{ speedRow: number, row: number, exactPeg: number }} points
 * @property {number} longestSeed
 * @property {boolean} server false on an exported site
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** The address at which each module was found. @type {Map<string, string>} */
const addresses = new Map();
let failures = 0;

/**
 * Loads a module of this release on demand.
 * @param {string} path from this folder
 * @returns {Promise<any>}
 */
export async function load(path) {
  // A browser remembers a failed import for as long as the page lives, so the next attempt takes a new address.
  const address = addresses.get(path) ?? new URL(failures ? `${path}?${failures}` : path, import.meta.url).href;
  try {
    const module = await import(address);
    addresses.set(path, address);
    return module;
  } catch (cause) {
    failures += 1;
    throw new Refusal("not_loaded", "This needs the server; check your connection, or reload the page.", cause);
  }
}
