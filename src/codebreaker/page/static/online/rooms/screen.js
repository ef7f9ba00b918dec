// #/rooms, #/rooms/CODE, and under that /play, /projector and /rounds/NUMBER.

import { kindOf } from "../../games/kind.js";
import { newSaved } from "../../games/saved.js";
import { getLevel } from "../../rules/levels.js";
import { t } from "../../rules/words.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { withModule } from "../../ui/on-demand.js";
import { stylesheet } from "../../ui/stylesheet.js";
import { request } from "../api.js";
import { rankTableStyles } from "../rank-table.js";
import { boardScreen, hasBeenOnBoard } from "./board.js";
import { roomHash, roomPath } from "./codes.js";
import { entranceScreen } from "./entrance.js";
import { hallScreen } from "./hall.js";
import { LiveRoom } from "./live-room.js";
import { follow } from "./parts.js";
import { projectorScreen } from "./projector.js";
import { roundScreen } from "./round.js";

const STYLES = ["rooms.css", "company.css", "projector.css"];

/** @param {LiveRoom} room @param {AbortSignal} signal */
function leadToEachRound(room, signal) {
  follow(room, signal, () => {
    const { game_id } = room.view;
    if (game_id && !hasBeenOnBoard(game_id)) go(roomHash(room.view, "play"));
  });
}

/** How to play has its place under a board, so a screen without one shows it in a dialog. @param {LiveRoom} room */
function showHelp({ view }) {
  const level = getLevel(view.level);
  const basics = { name: "rooms", level, key: "", fresh: () => newSaved(level) };
  const kind = kindOf({ ...basics, hints: false, puzzle: Boolean(view.grade) });
  withModule("screens/how-to-play.js", ({ explanation }) =>
    openDialog(t("menu.how_to_play"), h("div.how.stack", explanation(kind))),
  );
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([code, place, number], signal) {
  // Asking who this is gives a visitor the cookie that makes it safe to make a room again after a lost reply.
  const greeting = !code && request("GET", "me");
  await Promise.all([greeting, rankTableStyles(), ...STYLES.map((name) => stylesheet(name, import.meta.url))]);
  if (!code) return entranceScreen();
  const path = roomPath(code);
  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());
  signal.throwIfAborted();
  const room = await LiveRoom.open(path, following.signal);
  signal.throwIfAborted();
  addEventListener("help-in-room", () => showHelp(room), { signal });
  if (place === "projector") {
    // A host who plays too must not put their board on the wall.
    if (room.you && !room.view.host) leadToEachRound(room, signal);
    else following.abort();
    return projectorScreen(path, signal);
  }
  if (place === "rounds") {
    leadToEachRound(room, signal);
    return roundScreen(path, number);
  }
  const game = place === "play" && room.view.last_game;
  return game ? boardScreen(room, game, signal) : hallScreen(room, signal);
}
