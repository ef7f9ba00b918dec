// The one thing to do next.

import { cardPlace } from "../practice/places.js";
import { entranceTo, nextStop, placeOf } from "../puzzles/places.js";
import { t } from "../rules/words.js";
import { hashOf } from "../ui/navigation.js";

/**
 * What would be lost by waiting comes first, and then what teaches.
 * @param {object} state
 * @param {import("../games/deck.js").Card[]} state.due
 * @param {boolean} state.newcomer has finished no game or puzzle, and is not through the first steps
 * @param {boolean} state.codeWaits today's
 * @param {boolean} state.puzzleWaits today's
 * @param {import("../puzzles/packs.js").Pack} state.pack
 * @returns {[text: string, label: string, href: string]}
 */
export function nextThing({ due, newcomer, codeWaits, puzzleWaits, pack }) {
  const n = due.length;
  if (n) return [t("progress.next_cards", { n }), t("practice.start", { n }), cardPlace(due[0])];
  if (newcomer) return [t("progress.next_first_steps"), t("first_steps.title"), hashOf("first-steps")];
  if (codeWaits) return [t("progress.next_code"), t("daily.play_todays_code"), hashOf("daily")];
  if (puzzleWaits) return [t("progress.next_puzzle"), t("progress.solve_puzzle"), placeOf("daily")];
  const stop = nextStop(pack);
  if (stop) return [t("progress.next_path"), t("progress.open_path"), entranceTo(pack, stop)];
  return [t("progress.next_game"), t("progress.play"), hashOf("play")];
}
