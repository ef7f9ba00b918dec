// The panel of hints beside the board. It opens on where to look next, and closes when a row is played.

import { language, t } from "../rules/words.js";
import { button } from "../ui/controls.js";
import { afterFrame, h, set } from "../ui/dom.js";
import { focusStart } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { stylesheet } from "../ui/stylesheet.js";
import { thinkAhead } from "./client.js";
import { givesUpRanking } from "./consent.js";
import { hintView } from "./hint-view.js";
import { bestGuess, codesLeft, nextStep, refused } from "./hints.js";
import { pointAt } from "./pointing.js";
import { waitingView, wordStyles } from "./words.js";

/** @typedef {import("../games/live-game.js").LiveGame} LiveGame */
/** @typedef {import("./hints.js").Page} Page */
/** @typedef {{ light: (notes: import("../games/notes.js").Notes | null) => void, showKeypad: () => unknown }} NotesGrid */

const kinds = () =>
  new Map([
    [nextStep, t("hints.reasoning")],
    [codesLeft, t("hints.codes_left")],
    [bestGuess, t("hints.best_guess")],
  ]);

/** How to close the panel that each place holds. @type {WeakMap<HTMLElement, () => void>} */
const open = new WeakMap();
/** The hint that a change of language has just closed, and the key of its game. @type {{ key: string, kind: typeof nextStep } | null} */
let interrupted = null;

/** Has the coach think about each row as it is played. @param {LiveGame} game @param {AbortSignal} signal */
export function thinkAlong(game, signal) {
  if (game.kind.hints === "steps") return;
  let thought = "";
  function follow() {
    if (thought !== stageOf(game) && !signal.aborted) thinkAhead(game.level, game.view.rows);
    thought = stageOf(game);
  }
  game.addEventListener("change", () => afterFrame(follow), { signal });
  follow();
}

/** @param {LiveGame} game @param {HTMLElement} place @param {AbortSignal} signal @param {NotesGrid} [grid] */
export async function toggle(game, place, signal, grid) {
  await Promise.all([wordStyles(), stylesheet("panel.css", import.meta.url)]);
  const close = open.get(place);
  if (close) close();
  else if (!signal.aborted && !game.view.outcome) openPanel(game, place, signal, grid);
}

/** On a board that has been drawn afresh in another language. @param {LiveGame} game @param {HTMLElement} place @param {AbortSignal} signal @param {NotesGrid} [grid] */
export function resume(game, place, signal, grid) {
  const kind = interrupted?.key === game.kind.key && interrupted.kind;
  interrupted = null;
  if (kind && !signal.aborted && !game.view.outcome && !open.has(place)) openPanel(game, place, signal, grid, kind);
}

/** @param {LiveGame} game */
const stageOf = ({ saved, view }) => `${saved.id} ${view.rows.length} ${view.outcome}`;

/** @param {LiveGame} game @param {HTMLElement} place @param {AbortSignal} signal @param {NotesGrid} [grid] @param {typeof nextStep} [resumed] */
function openPanel(game, place, signal, grid, resumed) {
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const play = /** @type {HTMLElement} */ (place.closest(".play"));
  const [stage, spoken] = [stageOf(game), language];
  let [chosen, noted] = [nextStep, ""];
  /** Only the answer to the latest question is shown. */
  let asked = 0;

  const { answer, buttons, show } = hintView(light, take);
  const offered = game.kind.hints === true ? [...kinds()] : [];
  const tabs = new Map(offered.map(([kind, label]) => [kind, button(label, () => choose(kind))]));
  const closer = h("button.button.bare", { "aria-label": t("hints.close_hints"), onclick: close }, icon("close"));
  const element = h(
    "section.hints",
    { "aria-label": t("hints.hints"), onkeydown: ({ key }) => key === "Escape" && close() },
    tabs.size > 0 && h("div.kinds", [...tabs.values()], closer),
    answer,
    h("div.onward", !tabs.size && closer, buttons),
  );

  /** @param {typeof nextStep} kind */
  function choose(kind, pressed = true) {
    chosen = kind;
    for (const [other, tab] of tabs) set(tab, { "aria-pressed": other === kind });
    show({ body: [waitingView()], speech: "" });
    ask(pressed);
  }

  /** A hint is worked out first and paid for after, so one that fails or tells nothing costs nothing. @param {boolean} pressed */
  async function ask(pressed) {
    const question = ++asked;
    noted = JSON.stringify(game.saved.notes);
    const hint = await chosen(game).catch(refused);
    if (question !== asked || signal.aborted) return;
    const agreed = hint.free || !game.hintCostsRanking || (pressed && (await givesUpRanking(game, "hint")));
    if (question !== asked) return;
    const due = hint.free || (agreed && (await game.payForHint()));
    if (question !== asked) return;
    if (due) show(hint);
    else close();
  }

  /** @param {Partial<Page>} page */
  function light({ lights = [], notes }) {
    pointAt(play, lights);
    grid?.light(notes ?? null);
  }

  /** @param {NonNullable<Page["action"]>} action */
  async function take({ take, ends }) {
    await take();
    if (!ends) return;
    close();
    grid?.showKeypad();
    focusStart(play);
  }

  function follow() {
    if (stageOf(game) !== stage) close();
    else if (chosen === nextStep && JSON.stringify(game.saved.notes) !== noted) ask(false);
  }

  function close() {
    asked++;
    open.delete(place);
    game.removeEventListener("change", follow);
    light({});
    const hadFocus = element.contains(document.activeElement);
    element.remove();
    if (hadFocus) opener.offsetParent ? opener.focus() : focusStart(play);
  }

  function leave() {
    if (open.get(place) === close && language !== spoken) interrupted = { key: game.kind.key, kind: chosen };
  }

  open.set(place, close);
  signal.addEventListener("abort", leave);
  game.addEventListener("change", follow, { signal });
  place.prepend(element);
  if (!resumed) (tabs.get(nextStep) ?? answer).focus();
  choose(resumed ?? nextStep, !resumed);
}
