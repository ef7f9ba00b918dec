// The host's controls.

import { isRefusal, sentenceOf } from "../../rules/refusal.js";
import { t } from "../../rules/words.js";
import { button, field, linkButton } from "../../ui/controls.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { go } from "../../ui/navigation.js";
import { nameInput, serverButton, serverForm } from "../forms.js";
import { withPassphrase } from "../passphrase.js";
import { roomHash } from "./codes.js";
import { openRoster } from "./roster.js";

/** @typedef {import("./live-room.js").LiveRoom} LiveRoom */

/** Making puzzles can take the server a while. */
export const patience = () => AbortSignal.timeout(60_000);

/** The one thing that moves a live room on just now: starting a round, or ending it. @param {LiveRoom} room */
export function roundButton(room) {
  const { pace, state, round } = room.view;
  if (pace === "own" || state === "closed") return null;
  // Each names its round, so that a late press in a second tab cannot touch the next one.
  if (state === "waiting")
    return serverButton(
      t("room.start_round", { round: round + 1 }),
      () => room.send("POST", "next", { round: round + 1 }),
      "primary",
    );
  return serverButton(t("room.end_the_round"), async () => {
    const text = t("room.everyone_stops_now");
    if (await ask(t("room.end_round", { round }), text, t("room.end_the_round"), t("room.cancel")))
      await room.send("POST", "end", { round });
  });
}

/** The host opens the rematch, and members follow. @param {LiveRoom} room @param {string[]} place in the new room */
export function rematchButton(room, ...place) {
  /** @param {string} why */
  function askForName(why) {
    const input = nameInput(room.you?.name);
    const form = serverForm([h("p", why), field(t("room.your_name"), input)], t("room.join"), async () => {
      const following = await room.send("POST", "rematch", { name: input.value });
      dialog.close();
      go(roomHash(following, ...place));
    });
    const dialog = openDialog(t("room.join_the_rematch"), form);
    input.focus();
  }
  async function join() {
    try {
      const following = await withPassphrase(t("passphrase.for_rooms"), (passphrase) =>
        room.send("POST", "rematch", { passphrase }, patience()),
      );
      if (following) go(roomHash(following, ...place));
    } catch (error) {
      if (!isRefusal(error, "name_taken")) throw error;
      askForName(sentenceOf(error));
    }
  }
  return serverButton(room.view.rematch ? t("room.join_the_rematch") : t("room.rematch"), join, "primary");
}

/** Excel splits a CSV by the custom of its region, which the browser's language is the best guide to. @param {string} code */
function sheetAddress(code) {
  const { language } = navigator;
  const decimal = (0.5).toLocaleString(language).includes(",") ? "," : ".";
  const separator = decimal === "," || /-(CH|LI)\b/.test(language) ? ";" : ",";
  const query = new URLSearchParams({ separator, decimal, utc_offset: String(-new Date().getTimezoneOffset()) });
  return `api/v1/rooms/${code}/results.csv?${query}`;
}

/** @param {LiveRoom} room */
export function hostControls(room) {
  const { view } = room;
  const open = view.state !== "closed";
  const lock = () => room.send(view.locked ? "DELETE" : "PUT", "lock");
  async function close() {
    const text = t("room.everyone_stops_now_standings");
    if (await ask(t("room.close_the_room"), text, t("room.close_the_room_2"), t("room.cancel")))
      await room.send("POST", "close");
  }
  return h(
    "div.actions",
    linkButton(t("room.projector_view"), roomHash(view, "projector")),
    button(t("room.manage_players"), () => openRoster(room)),
    open && serverButton(view.locked ? t("room.unlock_the_room") : t("room.lock_the_room"), lock),
    h("a.button", { href: sheetAddress(view.code), download: "" }, t("room.save_results_csv")),
    open && serverButton(t("room.close_the_room_2"), close),
  );
}
