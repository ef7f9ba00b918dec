// Small pieces that several of rooms' screens use.

import { every } from "../../games/timer.js";
import { t } from "../../rules/words.js";
import { h, redrawer, write } from "../../ui/dom.js";
import { focusStart } from "../../ui/focus.js";
import { clockTime } from "./words.js";

/** @typedef {import("../../ui/dom.js").Child} Child */
/** @typedef {import("./live-room.js").LiveRoom} LiveRoom */

/** A name, set apart so that its writing direction cannot spill over. @param {{ name: string, kind: string }} member */
export const nameView = ({ name, kind }, you = false) =>
  h(
    "span.room-name",
    h("bdi", name),
    kind === "agents" && [" ", h("small.room-tag", t("room.agent"))],
    you && [" ", h("small.room-tag.you", t("leaderboards.you"))],
  );

/**
 * A part of a screen that is drawn again only when what it shows has changed, so that typing and focus in it last.
 * @param {HTMLElement} element @param {() => unknown} shows @param {() => Child | Child[]} draw
 */
export function part(element, shows, draw) {
  const redraw = redrawer(element);
  return () => {
    const hadFocus = element.contains(document.activeElement);
    redraw(JSON.stringify(shows()), draw);
    element.hidden = !element.childNodes.length;
    if (hadFocus && !element.contains(document.activeElement)) {
      // Not to another button, where a second press of Enter would do something unmeant.
      const around = /** @type {HTMLElement | null} */ (element.closest("[tabindex]:not([hidden])"));
      if (around) around.focus({ preventScroll: true });
      else focusStart(document.body);
    }
  };
}

/** Draws now, and whenever the room changes. @param {LiveRoom} room @param {AbortSignal} signal @param {(() => unknown)[]} draws */
export function follow(room, signal, ...draws) {
  for (const draw of draws) {
    room.addEventListener("change", draw, { signal });
    draw();
  }
}

/** The time left in the round; hidden where there is no limit. @param {LiveRoom} room @param {AbortSignal} signal */
export function countdown(room, signal) {
  const element = h("span.room-clock", { role: "timer" });
  function tick() {
    const left = room.secondsLeft;
    element.hidden = left === null;
    element.classList.toggle("warn", left !== null && left <= 10);
    write(element, t("room.time_left", { time: clockTime(Math.ceil(left ?? 0)) }));
  }
  every(250, tick, signal);
  follow(room, signal, tick);
  return element;
}

/** Says so while the room may be out of date. @param {LiveRoom} room @param {AbortSignal} signal */
export function troubleLine(room, signal) {
  const element = h("p.warn.problem", { role: "status" });
  follow(room, signal, () => write(element, room.trouble));
  return element;
}
