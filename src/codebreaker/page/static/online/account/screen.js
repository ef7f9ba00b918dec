// #/account: the player's name, and the ways to carry it elsewhere. #/account/CODE comes with a code to sign in with.

import { changeSettings, settings } from "../../games/settings.js";
import { isRefusal } from "../../rules/refusal.js";
import { sentences, t } from "../../rules/words.js";
import { ask } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { hashOf } from "../../ui/navigation.js";
import { stylesheet } from "../../ui/stylesheet.js";
import { request } from "../api.js";
import { serverButton } from "../forms.js";
import { forgetPassphrase } from "../kept-passphrase.js";
import { passphraseForm } from "../passphrase.js";
import { becomePlayer, NOBODY, whoAmI } from "../player.js";
import { nameForm } from "../standing.js";
import { showRecoveryKey, showTransferCode } from "./codes.js";
import { gamesInPlay, signInForm } from "./sign-in.js";

/** @typedef {import("../player.js").Person} Person */
/** Draws the screen afresh, under a sentence that says what was done. @typedef {(news: string, me: Person) => void} Done */

/** @param {string} title @param {HTMLElement | HTMLElement[]} contents */
const section = (title, contents) => h("section.card.stack", { "aria-label": title }, h("h2", title), contents);

/** @param {Person} me @param {Done} done @param {AbortSignal} signal */
function carrying(me, done, signal) {
  async function newKey() {
    const cost = t("account.your_old_key");
    if (me.has_recovery_key && !(await ask(t("account.make_new_key"), cost, t("account.new_key"), t("room.cancel"))))
      return;
    const code = await showRecoveryKey(signal);
    if (!code) return;
    try {
      const now = await request("PUT", "me/recovery-key", { code });
      done(t("account.keep_your_recovery"), now);
    } catch (error) {
      if (!isRefusal(error, "unreachable")) throw error;
      done(t("account.your_new_key"), me);
    }
  }
  return [
    section(t("account.play_another_device"), [
      h("p", t("account.your_name_ranked")),
      h("div.actions", serverButton(t("account.show_a_code"), showTransferCode, "primary")),
      h("small", t("account.your_statistics_stay")),
    ]),
    section(t("account.recovery_key"), [
      h("p", me.has_recovery_key ? t("account.you_made_recovery") : t("account.clearing_browser_would")),
      h(
        "div.actions",
        serverButton(me.has_recovery_key ? t("account.make_new_key_2") : t("account.make_a_key"), newKey),
      ),
    ]),
  ];
}

/**
 * Returns a function that makes a request which leaves the browser nobody. If a reply is lost, it finds out whether the
 * request was carried out, then or at the next attempt.
 * @param {string} method @param {string} path
 */
function farewell(method, path) {
  let inDoubt = false;
  return async () => {
    try {
      await request(method, path);
    } catch (error) {
      inDoubt ||= isRefusal(error, "unreachable");
      if (!inDoubt || (await whoAmI()).known) throw error;
    }
    changeSettings({ signedOut: false });
    forgetPassphrase();
  };
}

/** @param {Person} me @param {Done} done */
function leaving(me, done) {
  /** @param {[title: string, text: string, yes: string]} question @param {() => Promise<unknown>} act @param {string} news @param {Person} after */
  const ifSure = (question, act, news, after) => async () => {
    if (!(await ask(...question, t("room.cancel")))) return;
    await act();
    done(news, after);
  };
  const wayBack = me.has_recovery_key ? t("account.come_back_use") : t("account.you_no_recovery");
  const here = ifSure(
    [t("account.sign_out_here"), sentences(wayBack, gamesInPlay(me)), t("account.sign_out")],
    farewell("POST", "me/sign-out"),
    t("account.you_signed_out"),
    NOBODY,
  );
  const elsewhere = ifSure(
    [t("account.sign_out_other"), t("account.only_browser_stays"), t("account.sign_them_out")],
    () => request("POST", "me/sign-out-elsewhere"),
    t("account.your_other_devices"),
    me,
  );
  const erase = ifSure(
    [t("account.delete_yourself"), t("account.your_name_ranked_games"), t("account.delete_me")],
    farewell("DELETE", "me"),
    t("account.you_deleted_from"),
    NOBODY,
  );
  return section(
    t("account.leave"),
    h(
      "div.actions",
      serverButton(t("account.sign_out_here_2"), here),
      serverButton(t("account.sign_out_other_devices"), elsewhere),
      serverButton(t("account.delete_me"), erase),
    ),
  );
}

/** @param {Person} me @param {string} code @param {Done} done @param {AbortSignal} signal */
function sections(me, code, done, signal) {
  const changing = me.known && !code;
  const signIn = section(
    changing ? t("account.sign_another_player") : t("account.sign_in"),
    signInForm(code, done, changing ? "" : "primary"),
  );
  if (!me.known && settings.signedOut) return [h("p", t("account.browser_signed_out")), signIn];
  const enrol = async (/** @type {string} */ passphrase) =>
    done(t("passphrase.accepted"), await becomePlayer(passphrase));
  const asking = me.needs_passphrase && passphraseForm(t("passphrase.for_ranking"), enrol);
  if (!me.known && asking) return [signIn, section(t("passphrase.new_here"), asking)];
  if (!me.known) return [signIn, h("p.soft", t("account.new_here_win"))];
  const saved = (/** @type {Person} */ now) => done(t("account.your_name_saved"), now);
  const name = h("div.card", asking || nameForm(t("account.your_name_leaderboards"), me.name ?? "", saved));
  return [code && signIn, name, ...carrying(me, done, signal), !code && signIn, leaving(me, done)];
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([code = ""], signal) {
  const [me] = await Promise.all([whoAmI(), stylesheet("account.css", import.meta.url)]);
  const holder = h("div.stack");
  /** @type {Done} */
  function done(sentence, now) {
    if (signal.aborted) return;
    history.replaceState(null, "", hashOf("account"));
    const news = h("p.news", { role: "status", tabindex: -1 }, sentence);
    fill(holder, news, sections(now, "", done, signal));
    news.focus();
  }
  fill(holder, sections(me, code, done, signal));
  return h("div.screen.narrow.stack.account", h("h1", t("account.your_name_devices")), holder);
}
