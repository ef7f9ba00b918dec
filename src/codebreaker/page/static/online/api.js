// Talking to the server. Everything in this folder is loaded on demand, and is absent from an exported site.

import { changeSettings } from "../games/settings.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { isKey, t } from "../rules/words.js";
import { forgetPassphrase } from "./kept-passphrase.js";

const TIMEOUT_MS = 8000;

/**
 * A refusal of the server's, in the page's language. One that the page never provokes has no message of its own.
 * @param {{ code: string, message: string, details?: object }} error @param {number} wait in seconds
 */
function worded({ code, message, details }, wait) {
  const key = `refusal.${code}`;
  return isKey(key)
    ? t(key, { case: "", name: "", n: 0, grade: 0, wait, ...details })
    : t("refusal.other", { message });
}

/**
 * Answers with the reply's JSON. A refusal is thrown with the server's code; silence, or a server or proxy
 * in trouble, has the code "unreachable".
 * @param {string} method @param {string} path under /api/v1/ @param {object} [body]
 * @param {AbortSignal} [patience] gives the request up
 * @returns {Promise<any>}
 */
export async function request(method, path, body, patience = AbortSignal.timeout(TIMEOUT_MS)) {
  let [code, sentence] = ["unreachable", t("refusal.unreachable")];
  try {
    const response = await fetch(`api/v1/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: body && { "Content-Type": "application/json" },
      cache: "no-store",
      signal: patience,
    });
    const reply = response.status === 204 ? null : await response.json();
    if (response.ok) return reply;
    sentence = worded(reply.error, Number(response.headers.get("Retry-After")));
    if (response.status < 500) code = reply.error.code;
  } catch {
    // No reply, or one from something other than the server.
  }
  if (code === "signed_out") await acceptSignOut();
  throw new Refusal(code, sentence);
}

/** The browser was signed out from elsewhere. The server says so for as long as it is sent the old cookie. */
export async function acceptSignOut() {
  changeSettings({ signedOut: true });
  forgetPassphrase();
  await request("POST", "me/sign-out").catch(sentenceOf);
}

/** A code as the server writes it: the level's labels run together. @param {import("../rules/levels.js").Level} level @param {string} text */
export function readCode(level, text) {
  const labels = level.palette.map((colour) => colour.label);
  return (text.match(new RegExp(`${labels.join("|")}|_`, "g")) ?? []).map((label) => labels.indexOf(label) + 1);
}

/** @typedef {{ guess: string, exact: number, misplaced: number | null }} WrittenRow */

/** @param {import("../rules/levels.js").Level} level @param {WrittenRow[]} rows */
export const readRows = (level, rows) =>
  rows.map(({ guess, exact, misplaced }) => ({ guess: readCode(level, guess), exact, misplaced }));

/** A game or a replay from the server. @param {import("../rules/levels.js").Level} level @param {any} game @returns {import("../rules/game.js").View} */
export const readView = (level, { rows, outcome, points, secret, elapsed }) => ({
  rows: readRows(level, rows),
  outcome,
  points,
  secret: secret && readCode(level, secret),
  elapsed,
});
