// The level's name, the figures and the game's tools.

import { dayName } from "../games/calendar.js";
import { settings } from "../games/settings.js";
import { secondsSinceStart } from "../games/sources.js";
import { toggle, tool } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../games/table.js").Table} Table */

/** In a game for two, player 1 sets the first secret. @param {number} turn from 0 */
export const guesserOf = (turn) => `Player ${2 - (turn % 2)}`;

/** @param {Table} table */
function occasion({ place, saved, level, ranked }) {
  if (saved.date) return `Daily · ${dayName(saved.date)}`;
  if (place.mode === "two-players") return `${guesserOf(saved.turns.length)} is guessing`;
  if (place.tag !== undefined) return place.mode === "seed" ? "Seeded game" : "Challenge";
  if (level.edition.ranking) return ranked ? "Ranked game" : "Unranked game";
  return "";
}

/** @param {Table} table @param {AbortSignal} signal @param {{ onHint: () => void, onPickLevel: () => void }} actions */
export function statusView(table, signal, { onHint, onPickLevel }) {
  const { level, place } = table;
  const eyebrow = h("span.eyebrow");
  const pick = { "aria-haspopup": "dialog", title: "Change level", onclick: onPickLevel };
  const heading = h("h1.heading", h("button.level-button", pick, eyebrow, " ", h("span", level.title), icon("down")));

  const [left, leftCaption, seconds, unit] = [h("b"), h("span.spare"), h("b"), h("span")];
  const figures = h(
    "div.figures",
    h("p.figure.left", left, " ", leftCaption, " left"),
    level.edition.clock && h("p.figure.clock", { role: "timer" }, seconds, " ", unit),
  );
  function tick() {
    const { outcome, elapsed } = table.view;
    const count = Math.floor(outcome ? elapsed : secondsSinceStart(table.saved));
    write(seconds, count);
    write(unit, count === 1 ? "second" : "seconds");
  }
  if (level.edition.clock) {
    const timer = setInterval(tick, 200);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {string} title @param {string} text @param {string} yes */
  const sure = async (title, text, yes) => !table.view.rows.length || table.view.outcome || ask(title, text, yes);
  const resign = tool("flag", "Resign", async () => {
    if (await sure("Resign this game?", "It counts as a loss, and the secret is shown.", "Resign")) table.resign();
  });
  const restart = tool("again", h("span", "New", h("span.spare", " game")), async () => {
    if (await sure("Start a new game?", "The game in play counts as a loss.", "New game")) table.restart();
  });
  const hint = tool("hint", "Hint", onHint);
  const ranked = table.rankable && toggle("Ranked", settings.ranked, (on) => table.setRanked(on));
  const restartable = place.mode === "play" || place.mode === "offline";

  return {
    heading,
    element: h("div.status", figures, h("div.tools", ranked, hint, resign, restartable && restart)),
    draw() {
      const count = level.maxRows - table.view.rows.length;
      write(eyebrow, occasion(table));
      write(left, count);
      write(leftCaption, count === 1 ? "guess" : "guesses");
      hint.hidden = resign.hidden = table.view.outcome !== null;
      if (ranked) /** @type {HTMLInputElement} */ (ranked.control).checked = settings.ranked;
      tick();
    },
  };
}
