// What the screens in this folder share: their stylesheet, their tabs, and paging.

import { Refusal } from "../rules/refusal.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Adds a stylesheet once, and waits for it. The default is this folder's. @param {URL} [address] */
export function styled({ href } = new URL("online.css", import.meta.url)) {
  const loading =
    sheets.get(href) ??
    new Promise((onload, fail) => {
      const onerror = (/** @type {Event} */ event) => {
        sheets.delete(href);
        /** @type {Element} */ (event.target).remove();
        fail(new Refusal("not_loaded", "This needs the server; check your connection, or reload the page."));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/** @param {string} label @param {[text: string, href: string, current: boolean][]} choices */
export const tabs = (label, choices) =>
  h(
    "nav.tabs",
    { "aria-label": label },
    choices.map(([text, href, current]) => h("a", { href, "aria-current": current }, text)),
  );

/** A page number from an address; anything else is the first page. @param {string} [text] */
export const pageNumber = (text = "") => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : 1);

/** @param {{ page: number, has_more: boolean }} list @param {(page: string) => string} hashAt */
export const pager = ({ page, has_more }, hashAt) =>
  (page > 1 || has_more) &&
  h(
    "div.actions",
    page > 1 && linkButton("Previous", hashAt(String(page - 1))),
    has_more && linkButton("Next", hashAt(String(page + 1))),
  );

/** Someone's name, set apart so that its writing direction cannot spill over. @param {string | null} name @param {string | null} [model] */
export const byline = (name, model) =>
  h("span.byline", h("bdi", name ?? "Unnamed player"), model && h("small", h("bdi", model)));

/** @param {string} moment in ISO form */
export const dateOf = (moment) => new Date(moment).toLocaleDateString("en-GB", { dateStyle: "long" });
