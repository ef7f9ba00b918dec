// What the screens in this folder share: their stylesheet, their tabs, and paging.

import { figure, locale, t } from "../rules/words.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { stylesheet } from "../ui/stylesheet.js";

export const styled = () => stylesheet("online.css", import.meta.url);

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
    page > 1 && linkButton(t("online.previous"), hashAt(String(page - 1))),
    has_more && linkButton(t("online.next"), hashAt(String(page + 1))),
  );

/** Someone's name, set apart so that its writing direction cannot spill over. @param {string | null} name @param {string | null} [model] */
export const byline = (name, model) =>
  h("span.byline", h("bdi", name ?? t("online.unnamed_player")), model && h("small", h("bdi", model)));

/** The same for a name within a sentence. @param {string | null} [name] */
export const isolated = (name) => `\u2068${name ?? ""}\u2069`;

/** `7,200.0` @param {number} mean */
export const meanFigure = (mean) => figure(mean, 1);

/** @param {string} moment in ISO form */
export const dateOf = (moment) => new Date(moment).toLocaleDateString(locale(), { dateStyle: "long" });
