// The board has two sources of games behind one interface: the page, here, and the server, in online/ranked.js.

import { load } from "../site.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {(saved: Saved, level: Level) => Promise<Partial<Saved>>} Move answers with what is to change */
/** @typedef {{ guess: Move, resign: Move, hint: Move, refresh: Move }} Source */

/** Never negative, even if the device's clock is put back. @param {Saved} saved */
export const secondsSinceStart = ({ startedAt, game }) =>
  Math.max(game.elapsed, startedAt === null ? 0 : (Date.now() - startedAt) / 1000);

/** @type {Source} */
const pageSource = {
  guess: async (saved) => ({
    game: { ...saved.game, guesses: [...saved.game.guesses, saved.draft], elapsed: secondsSinceStart(saved) },
  }),
  resign: async ({ game }) => ({ game: { ...game, resigned: true } }),
  hint: async () => ({ hinted: true }),
  refresh: async () => ({}),
};

/** @returns {Promise<typeof import("../online/ranked.js")>} */
export const loadRanked = () => load("online/ranked.js");

/** @param {Saved} saved @returns {Promise<Source>} */
export const sourceOf = async (saved) => (saved.server ? (await loadRanked()).serverSource : pageSource);
