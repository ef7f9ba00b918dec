// Which screen each address shows.

import { challengeSecret } from "../games/challenge.js";
import { settings } from "../games/settings.js";
import { Table } from "../games/table.js";
import { getLevel, LEVELS } from "../rules/levels.js";
import { passes, Refusal } from "../rules/refusal.js";
import { load, site } from "../site.js";
import { playScreen } from "./play.js";
import { challengeScreen, twoPlayersScreen } from "./set-secret.js";
import { statisticsScreen } from "./statistics.js";

/** Screens that need the server. Each module exports `screen(parts, signal)`, given the parts after its name. */
const ONLINE = new Map([
  ["leaderboards", "online/leaderboards.js"],
  ["replay", "online/replay.js"],
  ["reviews", "online/reviews.js"],
  ["assist", "coach/online/assist.js"],
]);

const lastLevel = () => (passes(() => getLevel(settings.level)) ? getLevel(settings.level) : LEVELS[0]);

/**
 * @param {string[]} parts of the address
 * @param {AbortSignal} signal aborted when the player leaves the screen
 * @returns {HTMLElement | Promise<HTMLElement>}
 */
export function screenAt([name, ...rest], signal) {
  const path = ONLINE.get(name);
  if (path && !site.server)
    throw new Refusal("no_server", "This copy of the game has no server, which that page needs.");
  if (path) return load(path).then((module) => module.screen(rest, signal));

  const level = rest[0] ? getLevel(rest[0]) : lastLevel();
  const tag = rest.slice(1).join("/");
  const board = (/** @type {Omit<import("../games/saved.js").Place, "level">} */ place) =>
    playScreen(new Table({ ...place, level }, signal), signal);
  switch (name) {
    case "":
      return board({ mode: "play" });
    case "play":
    case "offline":
    case "daily":
      return board({ mode: name });
    case "seed":
      return board({ mode: name, tag: tag.normalize("NFC") });
    case "challenge": {
      // A link at the end of a sentence may have picked up its punctuation.
      const token = tag.toLowerCase().replace(/[\s.,!?)/]{1,4}$/, "");
      if (rest.length < 2) return challengeScreen(level, signal);
      return board({ mode: name, tag: token, secret: challengeSecret(level, token) });
    }
    case "two-players":
      return twoPlayersScreen(level, signal);
    case "statistics":
      return statisticsScreen(level);
    default:
      throw new Refusal("damaged_link", "This link is damaged or cut short; ask for it again.");
  }
}
