// A server may ask for a passphrase before it makes a room or a player.

import { isRefusal } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { serverForm } from "./forms.js";
import { forgetPassphrase, keepPassphrase, keptPassphrase } from "./kept-passphrase.js";

const LONGEST = 200;

/** `use` is refused if the passphrase is wrong. @param {string} why @param {(passphrase: string) => Promise<unknown>} use */
export function passphraseForm(why, use) {
  // Not a password field, in which Chinese and Japanese cannot be typed.
  const typing = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const input = h("input", { name: "passphrase", required: true, maxlength: LONGEST, dir: "auto", ...typing });
  const fields = [h("p", why), field(t("passphrase.passphrase"), input), h("small", t("passphrase.who_has_it"))];
  return serverForm(fields, t("passphrase.go_on"), async () => {
    const text = input.value;
    await use(text);
    keepPassphrase(text);
  });
}

/**
 * Makes a request with the passphrase that is kept, if any, and asks for one only if the server refuses that.
 * @template T
 * @param {string} why @param {(passphrase?: string) => Promise<T>} send
 * @returns {Promise<T | null>} null if the player closes the question
 */
export async function withPassphrase(why, send) {
  try {
    return await send(keptPassphrase());
  } catch (error) {
    if (!isRefusal(error, "passphrase_missing", "passphrase_wrong")) throw error;
  }
  forgetPassphrase();
  return new Promise((resolve) => {
    const form = passphraseForm(why, async (passphrase) => {
      resolve(await send(passphrase));
      dialog.close();
    });
    const dialog = openDialog(t("passphrase.passphrase"), form);
    dialog.addEventListener("close", () => resolve(null));
    form.querySelector("input")?.focus();
  });
}
