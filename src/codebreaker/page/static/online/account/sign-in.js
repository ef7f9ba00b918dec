// Becoming, in this browser, the player whose code or recovery key is typed in.

import { changeSettings } from "../../games/settings.js";
import { isRefusal } from "../../rules/refusal.js";
import { sentences, t } from "../../rules/words.js";
import { field } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { request } from "../api.js";
import { lineForm } from "../forms.js";
import { isolated } from "../lists.js";

/** @typedef {import("../player.js").Person} Person */

/** What somebody who is leaving their player should know, if anything. @param {Person} me */
export const gamesInPlay = (me) => (me.open_games.length ? t("account.ranked_game_play") : "");

/** @param {string | null} name */
const named = (name) => (name === null ? t("account.nameless") : isolated(name));

/** Asks before leaving the browser's present player behind. @param {string} code @returns {Promise<Person | null>} */
async function signIn(code) {
  try {
    return await request("POST", "me/sign-in", { code });
  } catch (error) {
    if (!isRefusal(error, "another_player")) throw error;
  }
  const present = await request("GET", "me");
  const text = t("account.two_records", { name: named(present.name), key: present.has_recovery_key });
  const sure = await ask(
    t("account.change_player"),
    sentences(text, gamesInPlay(present)),
    t("account.change_player_2"),
    t("room.cancel"),
  );
  return sure ? request("POST", "me/sign-in", { code, replace: true }) : null;
}

/** @param {string} code from the address, if any @param {import("./screen.js").Done} done @param {"" | "primary"} look */
export function signInForm(code, done, look) {
  const typing = { autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };
  const input = h("input", { name: "code", value: code, required: true, ...typing });
  async function submit() {
    // A pasted link ends with its code.
    const player = await signIn(input.value.split("/").at(-1) ?? "");
    if (!player) return;
    changeSettings({ signedOut: false });
    done(t("account.you_signed", { name: named(player.name) }), player);
  }
  const advice = code ? t("account.go_only_if") : t("account.type_code_from");
  return [h("p", advice), lineForm(field(t("account.code_or_recovery"), input), t("account.sign_in"), submit, look)];
}
