import { today } from "./calendar.js";
import { every } from "./timer.js";

const LOOK_AT_THE_DATE_MS = 1000;

/** Calls `listener` when the date changes, but not from under a dialog. @param {() => void} listener @param {AbortSignal} signal */
export function onNewDay(listener, signal) {
  let seen = today();
  function look() {
    if (seen === today() || document.querySelector("dialog[open]")) return;
    seen = today();
    listener();
  }
  every(LOOK_AT_THE_DATE_MS, look, signal);
}
